-- task: find
local function find(r, c)
  if not maze.is_free(r, c) then return end
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  maze.mark(r, c)
  for angle = 0, 270, 90 do find(maze.neighbor(r, c, angle)) end
end
return find(maze.start())
