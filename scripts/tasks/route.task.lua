local function reaches_goal(row, col)
  if not maze.is_free(row, col) then return false end
  maze.mark(row, col)
  return maze.is_goal(row, col) or reaches_goal(row + 1, col) or reaches_goal(row, col + 1)
    or reaches_goal(row - 1, col) or reaches_goal(row, col - 1)
end

-- Returns the row and the column of an item, or nothing if it is no cell.
local function cell_of(item)
  if type(item) ~= "table" then return end
  local row, col = item.row or item[1], item.col or item[2]
  if type(row) == "number" and type(col) == "number" and row % 1 == 0 and col % 1 == 0 then return row, col end
end

-- Returns what is wrong with a route, or nil.
local function flaw(route)
  local rows, cols = maze.size()
  local last_row, last_col = maze.start()
  local used = {}
  for i = 1, #route do
    local row, col = cell_of(route[i])
    if not row then return ("item %d is not a cell such as { 2, 3 } or { row = 2, col = 3 }"):format(i) end
    local apart, wrong = math.abs(row - last_row) + math.abs(col - last_col), nil
    if row < 0 or row >= rows or col < 0 or col >= cols then wrong = "is off the grid"
    elseif maze.is_wall(row, col) then wrong = "is a wall"
    elseif used[row * cols + col] then wrong = "is item " .. used[row * cols + col] .. " again"
    elseif i == 1 and apart > 0 then wrong = "is not G"
    elseif i > 1 and apart > 1 then wrong = ("is not next to (%d,%d)"):format(last_row, last_col)
    elseif i == #route and not maze.is_goal(row, col) then wrong = "is the last, and is not H"
    end
    if wrong then return ("item %d, (%.14g,%.14g), %s"):format(i, row, col, wrong) end
    used[row * cols + col], last_row, last_col = i, row, col
  end
end

return {
  format = 1,
  title = "A route",
  brief = "Return any path from G to H, both included, as a list of cells such as { 2, 3 } or { row = 2, col = 3 }, "
    .. "with no cell twice. A cell may have further fields. If there is no way, return nil, false or {}.",
  example = {
    "G # ",
    "    ",
    " ##H",
  },
  starter = [[
-- Returns the list of the cells from this one to H, or nil if there is no way.
function route(row, col)
end

return route(maze.start())
]],
  hints = {
    "From H, the route is a list of one cell: { { row, col } }.",
    "If a neighbour has a route, put this cell in front of it: table.insert(rest, 1, { row, col }).",
  },
  want = function() return reaches_goal(maze.start()) end,
  verify = function(route, there_is_a_way)
    local gave_up = not route or type(route) == "table" and next(route) == nil
    if not there_is_a_way then return gave_up, "there is no way to H" end
    if gave_up then return false, "there is a way to H" end
    if type(route) ~= "table" or #route == 0 then return false, "that is not a list of cells" end
    local why = flaw(route)
    return not why, why
  end,
}
