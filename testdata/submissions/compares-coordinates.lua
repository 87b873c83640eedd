-- task: find
local goal_r, goal_c = maze.goal()
local queue = { { maze.start() } }
for _, cell in ipairs(queue) do
  local r, c = cell[1], cell[2]
  if r == goal_r and c == goal_c then return true end
  if maze.is_free(r, c) then
    maze.visit(r, c)
    maze.mark(r, c)
    for angle = 0, 270, 90 do table.insert(queue, { maze.neighbor(r, c, angle) }) end
  end
end
return false
