-- task: find
local function find(r, c)
  if not maze.is_free(r, c) then return false end
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  maze.mark(r, c, "*")
  local down, up, right, left = find(r + 1, c), find(r - 1, c), find(r, c + 1), find(r, c - 1)
  return down or up or right or left
end
print(find(maze.start()) and "found" or "not found")
