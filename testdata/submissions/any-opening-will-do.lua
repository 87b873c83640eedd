-- task: escape
local function leave(r, c)
  if maze.is_outside(r, c) then
    maze.visit(r, c)
    return true
  end
  if not maze.is_free(r, c) then return false end
  maze.visit(r, c)
  maze.mark(r, c)
  return leave(r + 1, c) or leave(r - 1, c) or leave(r, c + 1) or leave(r, c - 1)
end
return leave(maze.start())
