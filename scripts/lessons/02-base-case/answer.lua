-- task: find

function walk()
  if maze.is_goal(maze.position()) then return true end
  maze.forward()
  return walk()
end

return walk()
