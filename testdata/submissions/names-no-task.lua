while not maze.is_outside(maze.position()) do
  maze.turn(-90)
  while maze.is_wall(maze.ahead()) do maze.turn(90) end
  maze.forward()
end
