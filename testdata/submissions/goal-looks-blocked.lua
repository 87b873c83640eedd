-- task: find
local function find(r, c)
  if maze.get(r, c) ~= " " then return false end
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  maze.mark(r, c)
  return find(r + 1, c) or find(r - 1, c) or find(r, c + 1) or find(r, c - 1)
end
return find(maze.start())
