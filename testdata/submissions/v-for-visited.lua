-- task: find
local function find(r, c)
  if maze.is_outside(r, c) or maze.is_wall(r, c) or maze.get(r, c) == "v" then return false end
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  maze.mark(r, c, "v")
  return find(r, c + 1) or find(r + 1, c) or find(r, c - 1) or find(r - 1, c)
end
return find(maze.start())
