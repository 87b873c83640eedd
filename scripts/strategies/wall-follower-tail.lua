-- task: escape
-- The wall follower as a tail call: one step, then the rest of the walk.
-- The walker knows its own place and heading, so the call needs no arguments.
-- Nothing is left to do when it returns, so this recursion is really a loop.

TURNS = { 90, 0, -90, -180 }

function walk()
  if maze.is_outside(maze.position()) then return true end
  if maze.is_goal(maze.position()) then return true end
  for _, turn in ipairs(TURNS) do
    if not maze.is_wall(maze.ahead(turn)) then
      maze.turn(turn)
      maze.forward()
      return walk()
    end
  end
  return false
end

return walk()
