-- task: find
local function open(r, c) return maze.is_free(r, c) end
local function find(r, c)
  if not open(r, c) then return false end
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  maze.mark(r, c)
  if find(r + 1, c) or find(r - 1, c) or find(r, c + 1) then return true end
  find(r, c - 1)
  return false
end
return find(maze.start())
