-- task: find
local function find(r, c)
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  maze.mark(r, c)
  for angle = 0, 270, 90 do
    if maze.is_free(maze.neighbor(r, c, angle)) and find(r, c) then return true end
  end
  return false
end
return find(maze.start())
