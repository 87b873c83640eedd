-- task: find
local function find(r, c)
  if maze.is_outside(r, c) or maze.is_wall(r, c) then return false end
  maze.mark(r, c)
  if not maze.is_free(r, c) then return false end
  maze.visit(r, c)
  return maze.is_goal(r, c) or find(r + 1, c) or find(r - 1, c) or find(r, c + 1) or find(r, c - 1)
end
return find(maze.start())
