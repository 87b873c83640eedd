-- task: find
-- find-path that looks before it calls: the same map from far fewer calls.
-- The price is that every caller must make sure that the cell is free.

ORDER = { maze.DOWN, maze.UP, maze.RIGHT, maze.LEFT }

function find_path(row, col)
  maze.visit(row, col)
  if maze.is_goal(row, col) then return true end
  for _, angle in ipairs(ORDER) do
    local next_row, next_col = maze.neighbor(row, col, angle)
    if maze.is_free(next_row, next_col) then
      maze.mark(row, col, angle)
      if find_path(next_row, next_col) then return true end
    end
  end
  maze.mark(row, col, ".")
  return false
end

return find_path(maze.start())
