-- Opens a random path from the first cell to the last.
local function clear_a_path(cells, rows, cols)
  local downs, rights, at = rows - 1, cols - 1, 1
  while downs + rights > 0 do
    if math.random(downs + rights) <= downs then
      downs, at = downs - 1, at + cols
    else
      rights, at = rights - 1, at + 1
    end
    cells[at] = " "
  end
end

-- Returns a maze with many cells to reach but one path, which is quick even with no memo.
local function comb(rows, cols)
  local grid, teeth = { "G" .. (" "):rep(cols - 1) }, (" #"):rep(cols):sub(1, cols - 2) .. "#"
  for row = 2, rows do grid[row] = teeth .. (row < rows and " " or "H") end
  return grid
end

return {
  format = 1,
  title = "Lattice paths",
  brief = "Return how many paths lead from G to H going only right and down. A memo makes the larger grids quick.",
  example = {
    "G   ",
    "    ",
    " #  ",
    "   H",
  },
  starter = [[
function ways(row, col)
  -- How many paths go on from a wall, or from off the grid? And from H?

  -- Otherwise a path goes on to the right, or down.
end

return ways(maze.start())
]],
  hints = {
    "Add up what two calls return. No marks are needed, since a path can never come back.",
    "Draw the tree of calls. How often is one cell worked out?",
    "Keep each cell's result in a table, under a key such as row .. ',' .. col, and look there first.",
  },

  make = function(rows, cols)
    if rows >= 19 and cols >= 19 then return comb(rows, cols) end
    local walls = math.random(0, 3) / 10
    if rows + cols >= 12 and math.random(16) == 1 then
      rows, cols, walls = math.random(19, 21), math.random(19, 21), 0.02 -- too many to count so
    elseif rows * cols >= 50 then
      walls = 0.5
    end
    local cells = {}
    for i = 1, rows * cols do cells[i] = math.random() < walls and "#" or " " end
    local start, goal = 1, #cells
    if walls >= 0.5 then
      clear_a_path(cells, rows, cols)
    elseif walls == 0.02 and math.random(3) == 1 then
      cells[goal - 1], cells[goal - cols] = "#", "#" -- a count of 0 is worth keeping too
    elseif #cells < 50 and math.random(3) == 1 then -- anywhere, even with H above G or to its left
      start = math.random(#cells - 1)
      goal = math.random(start + 1, #cells)
      if math.random(6) == 1 then start, goal = goal, start end
    end
    cells[start], cells[goal] = "G", "H"
    local grid = {}
    for row = 1, rows do grid[row] = table.concat(cells, "", (row - 1) * cols + 1, row * cols) end
    return grid
  end,

  answer = function()
    local top, left = maze.start()
    local bottom, right = maze.goal()
    local ways = { [left] = 1 } -- to each column of the row that has been reached
    for row = top, bottom do
      for col = left, right do
        ways[col] = maze.is_wall(row, col) and 0 or (ways[col] or 0) + (ways[col - 1] or 0)
      end
    end
    return bottom >= top and ways[right] or 0
  end,
}
