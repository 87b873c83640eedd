-- task: find

ORDER = { maze.DOWN, maze.UP, maze.RIGHT, maze.LEFT }

function find_path(row, col)
  if not maze.is_free(row, col) then return false end
  maze.visit(row, col)
  if maze.is_goal(row, col) then return true end
  for _, angle in ipairs(ORDER) do
    maze.mark(row, col, angle)
    if find_path(maze.neighbor(row, col, angle)) then return true end
  end
  maze.mark(row, col, ".")
  return false
end

return find_path(maze.start())
