-- task: find
local function find(r, c)
  if not maze.is_free(r, c) then return false end
  maze.visit(r, c)
  maze.mark(r, c)
  return maze.isgoal(r, c) or find(r + 1, c) or find(r - 1, c) or find(r, c + 1) or find(r, c - 1)
end
return find(maze.start())
