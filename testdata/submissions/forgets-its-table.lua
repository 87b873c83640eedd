-- task: find
local on_path = {}
local function find(r, c)
  local key = r .. "," .. c
  if on_path[key] or not maze.is_free(r, c) then return false end
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  on_path[key] = true
  local found = find(r + 1, c) or find(r - 1, c) or find(r, c + 1) or find(r, c - 1)
  on_path[key] = nil
  return found
end
return find(maze.start())
