-- task: find
local found = false
local function flood(r, c)
  if not maze.is_free(r, c) then return end
  maze.visit(r, c)
  found = found or maze.is_goal(r, c)
  maze.mark(r, c, "+")
  for angle = 0, 270, 90 do flood(maze.neighbor(r, c, angle)) end
end
flood(maze.start())
return found
