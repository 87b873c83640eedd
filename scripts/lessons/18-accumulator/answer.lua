-- task: explore

-- Takes one step along the corridor, round a bend if there is one.
function step()
  if not maze.is_wall(maze.ahead(90)) then maze.turn(90) end
  if maze.is_wall(maze.ahead()) then maze.turn(-90) end
  maze.forward()
end

function distance(so_far)
  if maze.is_goal(maze.position()) then return so_far end
  step()
  return distance(so_far + 1)
end

return distance(0)
