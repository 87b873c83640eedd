-- task: explore

PREDICTION = 123454321

function walk(row, col)
  maze.visit(row, col)
  io.write(col)
  if maze.is_goal(row, col) then return end
  walk(row, col + 1)
  maze.visit(row, col)
  io.write(col)
end

walk(maze.start())
return tonumber(PREDICTION)
