-- task: area
-- area with an accumulator: each call is given the count so far, to add to.
-- The sum grows on the way down, so nothing waits for the last call: a tail call.

function area(row, col, count)
  if not maze.is_free(row, col) then return count end
  maze.visit(row, col)
  maze.mark(row, col, ".")
  count = area(row + 1, col, count + 1)
  count = area(row - 1, col, count)
  count = area(row, col + 1, count)
  return area(row, col - 1, count)
end

local row, col = maze.start()
return area(row, col, 0)
