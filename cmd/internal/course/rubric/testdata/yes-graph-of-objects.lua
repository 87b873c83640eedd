-- task: explore
local rows, cols = maze.size()
local nodes = {}
for row = -1, rows do
  nodes[row] = {}
  for col = 0, cols - 1 do
    if maze.is_free(row, col) then nodes[row][col] = { edges = {} } end
  end
end
for row = 0, rows - 1 do
  for col, node in pairs(nodes[row]) do
    for angle = 0, 270, 90 do
      local r, c = maze.neighbor(row, col, angle)
      if nodes[r][c] then table.insert(node.edges, nodes[r][c]) end
    end
  end
end
local function size(stack, total)
  local node = table.remove(stack)
  if not node then return total end
  if node.seen then return size(stack, total) end
  node.seen = true
  for _, other in ipairs(node.edges) do table.insert(stack, other) end
  return size(stack, total + 1)
end
local row, col = maze.start()
return size({ nodes[row][col] }, 0)
