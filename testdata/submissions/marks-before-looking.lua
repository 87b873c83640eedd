-- task: find
local function find(r, c)
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  for angle = 0, 270, 90 do
    local y, x = maze.neighbor(r, c, angle)
    local new = maze.is_free(y, x)
    if not maze.is_outside(y, x) then maze.mark(y, x) end
    if new and find(y, x) then return true end
  end
  return false
end
return find(maze.start())
