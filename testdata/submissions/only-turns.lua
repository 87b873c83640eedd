-- task: escape
repeat if maze.is_wall(maze.ahead()) then maze.turn(90) end until maze.is_outside(maze.position())
return true
