-- task: find
local grid, rows, cols = {}, maze.size()
for r = 0, rows - 1 do
  grid[r] = {}
  for c = 0, cols - 1 do grid[r][c] = maze.get(r, c) end
end
local function find(r, c)
  local here = grid[r] and grid[r][c]
  if here ~= " " and here ~= "H" then return false end
  maze.visit(r, c)
  grid[r][c] = "seen"
  return here == "H" or find(r - 1, c) or find(r + 1, c) or find(r, c - 1) or find(r, c + 1)
end
return find(maze.start())
