-- task: find
local function search(r, c, left, best)
  local key = r .. "," .. c
  if left < 0 or maze.is_outside(r, c) or maze.is_wall(r, c) or (best[key] or -1) >= left then return false end
  best[key] = left
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  for angle = 0, 270, 90 do
    local y, x = maze.neighbor(r, c, angle)
    if search(y, x, left - 1, best) then return true end
  end
  return false
end
local rows, cols = maze.size()
local r, c = maze.start()
for limit = 0, rows * cols do
  if search(r, c, limit, {}) then return true end
end
return false
