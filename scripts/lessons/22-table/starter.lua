-- task: lattice
-- Lesson 22: From a memo to a table
--
-- In lesson 16, the recursion went from G towards H, and the memo was filled on
-- the way back. The first entries to be stored were those next to H.
--
-- If you know in which order the entries are needed, two loops can fill them
-- with no recursion at all. This is called working bottom-up, or dynamic
-- programming. The rule for an entry stays the same:
--
--     the ways from a cell = those from its right + those from below it
--
-- A for loop counts down if its step is -1: for i = 5, 1, -1 do ... end
--
-- TO DO: write the rule in place of the 0. Then mend the two loops, so that the
-- entries which a cell needs are filled before it is.

local top, left = maze.start()
local bottom, right = maze.goal()
local table_of_ways = {}

local function key(row, col) return row .. "," .. col end

-- Returns a cell's entry. A wall has none, and nor has a cell below or past H.
local function ways(row, col) return table_of_ways[key(row, col)] or 0 end

for row = top, bottom do
  for col = left, right do
    if maze.is_goal(row, col) then
      table_of_ways[key(row, col)] = 1
    elseif not maze.is_wall(row, col) then
      table_of_ways[key(row, col)] = 0
    end
    maze.label(row, col, ways(row, col)) -- to see in play
  end
end
return ways(top, left)
