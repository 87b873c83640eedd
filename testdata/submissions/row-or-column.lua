-- task: find
local goal_r, goal_c = maze.goal()
local function find(r, c)
  if not maze.is_free(r, c) then return false end
  maze.visit(r, c)
  if r == goal_r or c == goal_c then return true end
  maze.mark(r, c)
  return find(r + 1, c) or find(r - 1, c) or find(r, c + 1) or find(r, c - 1)
end
return find(maze.start())
