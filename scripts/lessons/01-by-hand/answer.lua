-- task: find

maze.forward()
maze.forward()
maze.turn(-90)
maze.forward()
maze.forward()
maze.turn(90)
maze.forward()
maze.forward()

return maze.is_goal(maze.position())
