-- task: find
local stack = { { maze.start() } }
while #stack > 0 do
  local r, c = unpack(table.remove(stack))
  if maze.is_free(r, c) then
    maze.mark(r, c, "x")
    maze.visit(r, c)
    if maze.is_goal(r, c) then return true end
    for angle = 0, 270, 90 do table.insert(stack, { maze.neighbor(r, c, angle) }) end
  end
end
return false
