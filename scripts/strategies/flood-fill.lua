-- task: explore
-- Flood fill counts the cells in reach: this one, plus what four calls count.
-- With no goal to stop at, every call is made and every result is used.

function fill(row, col)
  if not maze.is_free(row, col) then return 0 end
  maze.visit(row, col)
  maze.mark(row, col, "~")
  return 1 + fill(row + 1, col) + fill(row - 1, col)
           + fill(row, col + 1) + fill(row, col - 1)
end

return fill(maze.start())
