-- task: explore

-- Takes one step along the corridor, round a bend if there is one.
function step()
  if not maze.is_wall(maze.ahead(90)) then maze.turn(90) end
  if maze.is_wall(maze.ahead()) then maze.turn(-90) end
  maze.forward()
end

function distance()
  if maze.is_goal(maze.position()) then return 0 end
  step()
  return 1 + distance()
end

return distance()
