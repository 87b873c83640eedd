-- task: explore
-- Lesson 20: A continuation
--
-- In lesson 3, each call waited for the next one and then added 1. "Then add 1,
-- and pass that on" is work that is still to do. You can wrap such work in a
-- function, and hand it to the next call in place of waiting. That function is
-- a continuation.
--
-- So distance(done) does not return the distance to its caller. It gives the
-- distance to the function done. Here is the same idea for a list's length:
--
--     function length(list, done)
--       if list == nil then return done(0) end
--       return length(list.next, function(rest) return done(1 + rest) end)
--     end
--
-- TO DO: distance hands on its own continuation unchanged, so no step is ever
-- counted. Give the next call a new one, which counts this call's step.

-- Takes one step along the corridor, round a bend if there is one.
function step()
  if not maze.is_wall(maze.ahead(90)) then maze.turn(90) end
  if maze.is_wall(maze.ahead()) then maze.turn(-90) end
  maze.forward()
end

function distance(done)
  if maze.is_goal(maze.position()) then return done(0) end
  step()
  return distance(done)
end

return distance(function(steps) return steps end)
