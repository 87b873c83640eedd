-- task: escape
repeat
  maze.turn(90)
  while maze.is_wall(maze.ahead()) do maze.turn(-90) end
  maze.forward()
until maze.is_outside(maze.position())
