-- task: find
local ORDER = { 0, 90, 180, -90 }
local i
calls = 0
local function find(r, c)
  calls = calls + 1
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  i = 0
  repeat
    i = i + 1
    y, x = maze.neighbor(r, c, ORDER[i])
    maze.mark(r, c, ORDER[i])
    if maze.is_free(y, x) and find(y, x) then return true end
  until i == 4
  maze.mark(r, c, ".")
  return false
end
return find(maze.start())
