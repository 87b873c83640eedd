-- task: find
local function find(r, c)
  if not maze.is_free(r, c) then return 0 end
  maze.visit(r, c)
  if maze.is_goal(r, c) then return 1 end
  maze.mark(r, c)
  for angle = 0, 270, 90 do
    if find(maze.neighbor(r, c, angle)) == 1 then return 1 end
  end
  return 0
end
return find(maze.start())
