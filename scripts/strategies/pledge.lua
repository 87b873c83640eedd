-- task: escape
-- Pledge's rule gets away from an island: let go when the turns add up to 0.
-- Until then, keep your left hand on the wall. After that, go straight on.
-- It finds a way out from anywhere, which may be the way that it came in.

function walk(turned)
  if maze.is_outside(maze.position()) then return true end
  if maze.is_goal(maze.position()) then return true end
  local first = 90
  if turned == 0 then first = 0 end
  for turn = first, first - 270, -90 do
    if not maze.is_wall(maze.ahead(turn)) then
      maze.turn(turn)
      maze.forward()
      return walk(turned + turn)
    end
  end
  return false
end

return walk(0)
