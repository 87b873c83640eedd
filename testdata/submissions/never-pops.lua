-- task: find
local stack = { { maze.start() } }
while #stack > 0 do
  local r, c = unpack(stack[#stack])
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  maze.mark(r, c)
  for angle = 0, 270, 90 do
    local y, x = maze.neighbor(r, c, angle)
    if maze.is_free(y, x) then
      table.insert(stack, { y, x })
      break
    end
  end
end
return false
