-- task: find
local function step(r, c)
  maze.visit(r, c)
  maze.mark(r, c)
end
local function find(r, c, depth)
  if maze.is_wall(r, c) or maze.is_outside(r, c) then return false end
  step(r, c)
  if maze.is_goal(r, c) then return true end
  for angle = 0, 270, 90 do
    local y, x = maze.neighbor(r, c, angle)
    if find(y, x, depth + 1) then return true end
  end
  return false
end
local r, c = maze.start()
return find(r, c, 0)
