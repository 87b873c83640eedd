-- task: find
local queue = { { maze.start() } }
while #queue > 0 do
  local r, c = unpack(table.remove(queue, 1))
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  for angle = 0, 270, 90 do
    local y, x = maze.neighbor(r, c, angle)
    if maze.is_free(y, x) then table.insert(queue, { y, x }) end
  end
end
return false
