-- task: escape
local function search(r, c, angle)
  maze.visit(r, c)
  for _, turn in ipairs({ 90, 0, -90, -180 }) do
    local y, x = maze.neighbor(r, c, angle + turn)
    if maze.is_outside(y, x) then return true end
    if not maze.is_wall(y, x) and search(y, x, angle + turn) then return true end
  end
  return false
end
return search(maze.start())
