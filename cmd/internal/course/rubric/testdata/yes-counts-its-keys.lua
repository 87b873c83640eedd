-- task: explore
local function visit(seen, row, col)
  local key = row * 1000 + col
  if maze.is_free(row, col) and not rawget(seen, key) then
    rawset(seen, key, true)
    for angle = 0, 270, 90 do pcall(visit, seen, maze.neighbor(row, col, angle)) end
  end
end
local seen, total = {}, 0
visit(seen, maze.start())
for _ in next, seen do total = total + 1 end
return total
