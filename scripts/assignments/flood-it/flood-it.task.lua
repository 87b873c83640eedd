local COLOURS = { "b", "r", "y" }

local function any_colour() return COLOURS[math.random(#COLOURS)] end

-- Marks and counts the cells that are joined to one, and are flooded already or of a colour.
local function flood(flooded, seen, wanted, row, col)
  local key = row * 1000 + col
  if seen[key] or not flooded[key] and maze.tile(row, col) ~= wanted then return 0 end
  seen[key], flooded[key] = true, true
  local count = 1
  for angle = 0, 270, 90 do count = count + flood(flooded, seen, wanted, maze.neighbor(row, col, angle)) end
  return count
end

return {
  format = 1,
  title = "Flood It",
  brief = "Each cell has a colour, maze.tile(row, col). The flood is the top left cell, and all of its colour "
    .. "that join it at their sides. A move paints the whole flood, which may then grow. Return how many cells "
    .. "it holds after the moves in the list maze.input().",
  markers = false,
  example = { "rrby", "ybbr", "yrry", input = { "b", "r" } },
  make = function(rows, cols)
    local grid, moves, common = {}, {}, any_colour()
    local share, count = math.random(0, 2) / 4, math.random(0, 5) -- more of one colour floods further
    if rows >= 19 and cols >= 19 then
      share, count = 0.85, 1
    elseif math.random(6) > 1 then
      rows, cols = math.min(rows, 6), math.min(cols, 6)
    end
    local function colour() return math.random() < share and common or any_colour() end
    for row = 1, rows do grid[row] = ("."):rep(cols):gsub(".", colour) end
    for i = 1, count do moves[i] = any_colour() end
    if share == 0.85 then moves[1] = common == "b" and "r" or "b" end
    return grid, moves
  end,
  answer = function()
    local flooded = {}
    local count = flood(flooded, {}, maze.tile(0, 0), 0, 0)
    for _, move in ipairs(maze.input()) do count = flood(flooded, {}, move, 0, 0) end
    return count
  end,
}
