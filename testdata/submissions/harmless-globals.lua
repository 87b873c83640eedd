-- task: find
function find(r, c)
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  for angle = 0, 270, 90 do
    y, x = maze.neighbor(r, c, angle)
    maze.mark(r, c, angle)
    if maze.is_free(y, x) and find(y, x) then return true end
  end
  maze.mark(r, c, ".")
  return false
end
return find(maze.start())
