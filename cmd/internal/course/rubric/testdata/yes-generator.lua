-- task: explore
local function cells(row, col)
  if not maze.is_free(row, col) then return end
  maze.mark(row, col)
  coroutine.yield()
  for angle = 0, 270, 90 do cells(maze.neighbor(row, col, angle)) end
end
local search, total = coroutine.create(cells), -1
repeat
  coroutine.resume(search, maze.start())
  total = total + 1
until coroutine.status(search) == "dead"
return total
