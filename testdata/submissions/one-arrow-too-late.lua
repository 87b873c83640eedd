-- task: find
local function find(r, c)
  if not maze.is_free(r, c) then return false end
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  maze.mark(r, c, maze.RIGHT)
  for angle = 0, 270, 90 do
    if find(maze.neighbor(r, c, angle)) then return true end
    maze.mark(r, c, angle)
  end
  maze.mark(r, c, ".")
  return false
end
return find(maze.start())
