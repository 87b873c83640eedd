-- task: even-cells

function even(row, col)
  if not maze.is_free(row, col) then return 0 end
  maze.visit(row, col)
  maze.mark(row, col, "e")
  return 1 + odd(row + 1, col) + odd(row - 1, col) + odd(row, col + 1) + odd(row, col - 1)
end

function odd(row, col)
  if not maze.is_free(row, col) then return 0 end
  maze.visit(row, col)
  maze.mark(row, col, "o")
  return even(row + 1, col) + even(row - 1, col) + even(row, col + 1) + even(row, col - 1)
end

return even(maze.start())
