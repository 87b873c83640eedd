-- task: escape
local rows, cols = maze.size()
repeat
  maze.turn(90)
  while maze.is_wall(maze.ahead()) do maze.turn(-90) end
  maze.forward()
  local r, c = maze.position()
until r == 0 or c == 0 or r == rows - 1 or c == cols - 1
