-- task: find
found = false
function find(r, c)
  if not maze.is_free(r, c) then return end
  maze.visit(r, c)
  found = true
  if found and maze.is_goal(r, c) then return end
  maze.mark(r, c)
  for angle = 0, 270, 90 do find(maze.neighbor(r, c, angle)) end
end
find(maze.start())
return found
