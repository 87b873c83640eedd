-- task: explore
-- Flood fill with its neighbours as data: a loop makes one call for each step.
-- Add { 1, 1 } and the other diagonals to STEPS, and the fill leaks at corners.

STEPS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

function fill(row, col)
  if not maze.is_free(row, col) then return 0 end
  maze.visit(row, col)
  maze.mark(row, col, "~")
  local cells = 1
  for _, step in ipairs(STEPS) do
    cells = cells + fill(row + step[1], col + step[2])
  end
  return cells
end

return fill(maze.start())
