-- task: find
-- find-path by mutual recursion: two functions call each other, with no loop.
-- One deals with a cell, and the other with the directions still to try.

ORDER = { maze.DOWN, maze.UP, maze.RIGHT, maze.LEFT }

function find_path(row, col)
  if not maze.is_free(row, col) then return false end
  maze.visit(row, col)
  return maze.is_goal(row, col) or try_from(row, col, 1)
end

function try_from(row, col, i)
  if i > #ORDER then
    maze.mark(row, col, ".")
    return false
  end
  maze.mark(row, col, ORDER[i])
  if find_path(maze.neighbor(row, col, ORDER[i])) then return true end
  return try_from(row, col, i + 1)
end

return find_path(maze.start())
