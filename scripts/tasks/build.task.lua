local function room(rows, cols)
  local grid = { ("#"):rep(cols) }
  for row = 2, rows - 1 do grid[row] = "#" .. (" "):rep(cols - 2) .. "#" end
  grid[rows] = grid[1]
  return grid
end

local function is_open(row, col) return not maze.is_outside(row, col) and not maze.is_wall(row, col) end

-- Adds the cells that are joined to one to a set, and returns a cell on a loop if there is one.
local function spread(reached, row, col, back)
  local key = row * 1000 + col
  if reached[key] then return row, col end
  reached[key] = true
  for angle = 0, 270, 90 do
    local next_row, next_col = maze.neighbor(row, col, angle)
    if angle ~= back and is_open(next_row, next_col) then
      local loop_row, loop_col = spread(reached, next_row, next_col, (angle + 180) % 360)
      if loop_row then return loop_row, loop_col end
    end
  end
end

return {
  format = 1,
  title = "Build a maze",
  brief = "Turn the empty room into a maze with exactly one path between any two open cells, by maze.build(row, col) "
    .. "and maze.carve(row, col). The room's sides are odd. At least a third of its floor must stay open.",
  markers = false,
  builds = true,
  example = room(9, 15),
  starter = [[
-- Makes a maze of the part of the room from (top, left) to (bottom, right).
function divide(top, left, bottom, right)
  -- A part that is one cell wide or high is a maze already.

  -- Otherwise build a wall across it with one gap, and divide both sides.
end

local rows, cols = maze.size()
divide(1, 1, rows - 2, cols - 2)
]],
  hints = {
    "Build walls only on even rows and columns, and leave gaps only on odd ones. Then no wall can block a gap.",
    "top + 2 * math.random((bottom - top) / 2) - 1 is an even row between top and bottom.",
  },

  make = function(rows, cols)
    return room(math.max(3, rows - (rows + 1) % 2), math.max(3, cols - (cols + 1) % 2))
  end,
  admits = function()
    local rows, cols = maze.size()
    for row = 0, rows - 1 do
      for col = 0, cols - 1 do
        if maze.is_wall(row, col) ~= (row % (rows - 1) == 0 or col % (cols - 1) == 0) then return false end
      end
    end
    return rows % 2 == 1 and cols % 2 == 1 and rows > 1 and cols > 1 and cols < 1000
  end,

  verify = function()
    local reached, open, first, rows, cols = {}, 0, nil, maze.size()
    for row = 0, rows - 1 do
      for col = 0, cols - 1 do
        if not maze.is_wall(row, col) then
          open = open + 1
          if not first then
            first = ("(%d,%d)"):format(row, col)
            local loop_row, loop_col = spread(reached, row, col)
            if loop_row then return false, ("there is a loop through (%d,%d)"):format(loop_row, loop_col) end
          elseif not reached[row * 1000 + col] then
            return false, ("no path joins %s and (%d,%d)"):format(first, row, col)
          end
        end
      end
    end
    return 3 * open >= (rows - 2) * (cols - 2), "more than two thirds of the floor is wall"
  end,
}
