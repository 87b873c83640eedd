-- task: find
local function find(r, c)
  if not maze.is_free(r, c) then return false end
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  for angle = 0, 270, 90 do
    maze.mark(r, c, angle)
    find(maze.neighbor(r, c, angle))
  end
  return true
end
return find(maze.start())
