-- task: find
-- find-path as a generator: the recursion yields cells, and a loop tests them.
-- The search knows no goal. To stop it, the loop just does not resume it.

ORDER = { maze.DOWN, maze.UP, maze.RIGHT, maze.LEFT }

function explore(row, col)
  if not maze.is_free(row, col) then return end
  maze.visit(row, col)
  coroutine.yield(row, col)
  for _, angle in ipairs(ORDER) do
    maze.mark(row, col, angle)
    explore(maze.neighbor(row, col, angle))
  end
  maze.mark(row, col, ".")
end

function explore_all() explore(maze.start()) end

for row, col in coroutine.wrap(explore_all) do
  if maze.is_goal(row, col) then return true end
end
return false
