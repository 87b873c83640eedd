-- task: explore
-- Count every path to the goal, unmarking each cell so other paths can use it.
-- A mark means "on the path so far". The work explodes in an open room.

function count(row, col)
  if not maze.is_free(row, col) then return 0 end
  maze.visit(row, col)
  if maze.is_goal(row, col) then return 1 end
  maze.mark(row, col)
  local paths = count(row + 1, col) + count(row - 1, col)
              + count(row, col + 1) + count(row, col - 1)
  maze.unmark(row, col)
  return paths
end

return count(maze.start())
