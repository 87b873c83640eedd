-- task: escape
while not maze.is_outside(maze.position()) do
  if maze.is_wall(maze.ahead()) then maze.turn(90) end
end
return true
