-- task: find
-- find-path that first tries the directions that lead towards the goal.
-- A good guess saves visits, but does not promise the shortest path.

function nearest_first(row, col)
  local goal_row, goal_col = maze.goal()
  local down, right = goal_row - row, goal_col - col
  local best = down > 0 and maze.DOWN or maze.UP
  local second = right > 0 and maze.RIGHT or maze.LEFT
  if math.abs(right) > math.abs(down) then best, second = second, best end
  return { best, second, second + 180, best + 180 }
end

function find_path(row, col)
  if not maze.is_free(row, col) then return false end
  maze.visit(row, col)
  if maze.is_goal(row, col) then return true end
  for _, angle in ipairs(nearest_first(row, col)) do
    maze.mark(row, col, angle)
    if find_path(maze.neighbor(row, col, angle)) then return true end
  end
  maze.mark(row, col, ".")
  return false
end

return find_path(maze.start())
