-- task: find
local function explore()
  local r, c = maze.position()
  if maze.is_goal(r, c) then return true end
  for _ = 1, 4 do
    maze.mark(r, c, maze.heading())
    if maze.is_free(maze.ahead()) then
      maze.forward()
      if explore() then return true end
      maze.turn(180)
      maze.forward()
      maze.turn(180)
    end
    maze.turn(90)
  end
  maze.mark(r, c, ".")
  return false
end
return explore()
