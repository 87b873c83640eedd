-- task: lattice

local top, left = maze.start()
local bottom, right = maze.goal()
local table_of_ways = {}

local function key(row, col) return row .. "," .. col end

-- Returns a cell's entry. A wall has none, and nor has a cell below or past H.
local function ways(row, col) return table_of_ways[key(row, col)] or 0 end

for row = bottom, top, -1 do
  for col = right, left, -1 do
    if maze.is_goal(row, col) then
      table_of_ways[key(row, col)] = 1
    elseif not maze.is_wall(row, col) then
      table_of_ways[key(row, col)] = ways(row, col + 1) + ways(row + 1, col)
    end
    maze.label(row, col, ways(row, col)) -- to see in play
  end
end
return ways(top, left)
