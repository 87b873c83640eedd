-- task: area

function explore(row, col)
  if not maze.is_free(row, col) then return end
  maze.visit(row, col)
  maze.mark(row, col, ".")
  coroutine.yield(row, col)
  for angle = 0, 270, 90 do
    explore(maze.neighbor(row, col, angle))
  end
end

function explore_all() explore(maze.start()) end

local count = 0
for _ in coroutine.wrap(explore_all) do
  count = count + 1
end
return count
