-- task: escape
local sr, sc = maze.start()
local function leave(r, c)
  if not maze.is_free(r, c) then return false end
  maze.visit(r, c)
  maze.mark(r, c)
  for angle = 0, 270, 90 do
    local y, x = maze.neighbor(r, c, angle)
    if maze.is_outside(y, x) and (r ~= sr or c ~= sc) then
      maze.visit(y, x)
      return true
    end
    if leave(y, x) then return true end
  end
  return false
end
return leave(sr, sc)
