-- task: explore
-- Loops copy and print the grid, and the recursion sees only one number.
local rows, cols = maze.size()
local open, width = {}, cols + 2
for row = 0, rows - 1 do
  for col = 0, cols - 1 do open[row * width + col] = maze.is_free(row, col) end
end
local function fill(i)
  open[i] = false
  local total = 1
  for _, step in ipairs({ 1, -1, width, -width }) do
    if open[i + step] then total = total + fill(i + step) end
  end
  return total
end
local row, col = maze.start()
local total = fill(row * width + col)
for r = 0, rows - 1 do
  local line = ""
  for c = 0, cols - 1 do line = line .. (open[r * width + c] and " " or "#") end
  print(line)
end
return total
