-- task: even-cells
-- Lesson 19: Mutual recursion
--
-- Gretel drops a pebble where she starts, and on every second cell from there.
-- How many pebbles does she need for all the cells that she can reach?
--
--     #######
--     #eoeoe#      e is an even number of steps from her start, and gets a
--     #o#o###      pebble. o is an odd number, and gets none. She needs 3.
--     #######
--
-- The neighbours of an even cell are odd, and those of an odd cell are even. So
-- let there be a function for each kind. Neither calls itself, but each calls
-- the other: that is mutual recursion.
--
-- TO DO: finish odd. Use no counter.

-- Each returns the pebbles on this cell, and on all the new cells beyond it.
function even(row, col)
  if not maze.is_free(row, col) then return 0 end
  maze.visit(row, col)
  maze.mark(row, col, "e")
  return 1 + odd(row + 1, col) + odd(row - 1, col) + odd(row, col + 1) + odd(row, col - 1)
end

function odd(row, col)
  if not maze.is_free(row, col) then return 0 end
  return 0 -- A free cell gets no pebble. But what about the cells beyond it?
end

return even(maze.start())
