-- task: find
local function find(r, c)
  if not maze.is_free(r, c) then return false end
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  maze.mark(r, c)
  return find(r + 1, c) and find(r - 1, c) and find(r, c + 1) and find(r, c - 1)
end
return find(maze.start())
