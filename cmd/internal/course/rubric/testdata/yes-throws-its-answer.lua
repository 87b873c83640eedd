-- task: explore
local function drain(stack, total)
  local cell = table.remove(stack)
  if not cell then error({ total = total }) end
  if not maze.is_free(cell[1], cell[2]) then drain(stack, total) end
  maze.mark(cell[1], cell[2])
  for angle = 0, 270, 90 do table.insert(stack, { maze.neighbor(cell[1], cell[2], angle) }) end
  drain(stack, total + 1)
end
local _, thrown = pcall(drain, { { maze.start() } }, 0)
return thrown.total
