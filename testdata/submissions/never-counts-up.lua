-- task: find
local function find(r, c)
  if not maze.is_free(r, c) then return false end
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  local angle, tries = 0, 0
  while angle < 360 do
    maze.mark(r, c, angle)
    if find(maze.neighbor(r, c, angle)) then return true end
    tries = tries + 90
  end
  return false
end
return find(maze.start())
