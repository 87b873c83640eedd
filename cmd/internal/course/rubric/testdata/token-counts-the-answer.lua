-- task: explore
local function area()
  local stack, total = { { maze.start() } }, 0
  while #stack > 0 do
    local row, col = unpack(table.remove(stack))
    if maze.is_free(row, col) then
      maze.mark(row, col)
      total = total + 1
      for angle = 0, 270, 90 do stack[#stack + 1] = { maze.neighbor(row, col, angle) } end
    end
  end
  return total
end
local function count(n)
  if n == 0 then return 0 end
  return 1 + count(n - 1)
end
return count(area())
