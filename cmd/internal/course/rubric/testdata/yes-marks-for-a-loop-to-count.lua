-- task: explore
local function spread(row, col)
  if not maze.is_free(row, col) then return end
  maze.mark(row, col)
  for angle = 0, 270, 90 do spread(maze.neighbor(row, col, angle)) end
end
spread(maze.start())
local total, rows, cols = 0, maze.size()
for row = 0, rows - 1 do
  for col = 0, cols - 1 do
    if not maze.is_free(row, col) and not maze.is_wall(row, col) then total = total + 1 end
  end
end
return total
