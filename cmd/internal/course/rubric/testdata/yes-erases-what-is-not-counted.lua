-- task: explore
-- The answer is the open cells, less those that the recursion has left standing.
local rows, cols = maze.size()
local open, total = {}, 0
local function each_cell(f)
  for row = 0, rows - 1 do
    for col = 0, cols - 1 do f(row .. "," .. col, row, col) end
  end
end
local function erase(row, col)
  if not open[row .. "," .. col] then return end
  open[row .. "," .. col] = nil
  erase(row + 1, col) erase(row - 1, col) erase(row, col + 1) erase(row, col - 1)
end
each_cell(function(key, row, col)
  if maze.is_free(row, col) then open[key], total = true, total + 1 end
end)
erase(maze.start())
each_cell(function(key) if open[key] then total = total - 1 end end)
return total
