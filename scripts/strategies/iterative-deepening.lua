-- task: find
-- Search 0 steps deep, then 1, then 2: the first path found is a shortest.
-- Keeping each cell's best depth stops a round from trying longer ways to it.

ORDER = { maze.DOWN, maze.UP, maze.RIGHT, maze.LEFT }
local best, round = {}, {} -- for each cell: its least depth, and its last limit
local limit, deepest = 0, 0

function search(row, col, depth)
  if maze.is_wall(row, col) or maze.is_outside(row, col) then return false end
  local cell = row .. "," .. col
  if round[cell] == limit or depth > (best[cell] or limit) then return false end
  best[cell], round[cell], deepest = depth, limit, math.max(deepest, depth)
  maze.visit(row, col)
  if maze.is_goal(row, col) then return true end
  for _, angle in ipairs(ORDER) do
    maze.mark(row, col, angle)
    local next_row, next_col = maze.neighbor(row, col, angle)
    if search(next_row, next_col, depth + 1) then return true end
  end
  maze.mark(row, col, ".")
  return false
end

local row, col = maze.start()
while not search(row, col, 0) do
  if deepest < limit then return false end -- no cell lies that far away
  limit = limit + 1
end
return true
