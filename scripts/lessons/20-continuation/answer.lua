-- task: explore

-- Takes one step along the corridor, round a bend if there is one.
function step()
  if not maze.is_wall(maze.ahead(90)) then maze.turn(90) end
  if maze.is_wall(maze.ahead()) then maze.turn(-90) end
  maze.forward()
end

function distance(done)
  if maze.is_goal(maze.position()) then return done(0) end
  step()
  return distance(function(rest) return done(1 + rest) end)
end

return distance(function(steps) return steps end)
