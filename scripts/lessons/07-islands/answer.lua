-- task: escape

TURNS = { 90, 0, -90, -180 }

function search(row, col, angle)
  maze.visit(row, col)
  if maze.is_outside(row, col) then return true end
  if not maze.is_free(row, col) then return false end
  maze.mark(row, col)
  for _, turn in ipairs(TURNS) do
    local next_row, next_col = maze.neighbor(row, col, angle + turn)
    if not maze.is_wall(next_row, next_col) then
      if search(next_row, next_col, angle + turn) then return true end
    end
  end
  return false
end

return search(maze.start())
