-- task: escape
local function search(r, c, angle)
  maze.visit(r, c)
  if maze.is_outside(r, c) then return true end
  for _, turn in ipairs({ 90, 0, -90 }) do
    local y, x = maze.neighbor(r, c, angle + turn)
    if not maze.is_wall(y, x) then search(y, x, angle + turn) end
  end
  return false
end
return search(maze.start())
