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
local function relay(times, answer)
  if times == 0 then return answer end
  return relay(times - 1, answer)
end
return relay(5, area())
