-- task: find
local function find(r, c)
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  maze.mark(r, c, ".")
  for angle = 0, 270, 90 do
    local y, x = maze.neighbor(r, c, angle)
    if maze.is_free(y, x) then
      local found = find(y, x)
      maze.visit(r, c)
      if found then return true end
    end
  end
  return false
end
find(maze.start())
