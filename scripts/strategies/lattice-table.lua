-- task: lattice
-- lattice from the bottom up: two loops fill the table that the memo would.
-- They begin at H, so the two entries that a cell needs are always there.

local top, left = maze.start()
local bottom, right = maze.goal()
local below = {} -- the paths from each column of the row below

for row = bottom, top, -1 do
  local ways = {}
  for col = right, left, -1 do
    if maze.is_goal(row, col) then
      ways[col] = 1
    elseif not maze.is_wall(row, col) then
      ways[col] = (ways[col + 1] or 0) + (below[col] or 0)
    end
    maze.label(row, col, ways[col])
  end
  below = ways
end
return below[left] or 0
