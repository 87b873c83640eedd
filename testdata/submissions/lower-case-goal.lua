-- task: find
local function can_enter(r, c)
  local here = maze.get(r, c)
  return here ~= nil and here ~= "#" and maze.is_free(r, c)
end
local function step(r, c)
  maze.visit(r, c)
  maze.mark(r, c)
  return true
end
local function find(r, c)
  if not (can_enter(r, c) and step(r, c)) then return false end
  if maze.get(r, c) == "h" then return true end
  return find(r + 1, c) or find(r - 1, c) or find(r, c + 1) or find(r, c - 1)
end
return find(maze.start())
