-- task: find
local function find(r, c)
  if maze.get(r, c) == "H" then return true end
  if maze.get(r, c) ~= " " then return false end
  return find(r + 1, c) or find(r - 1, c) or find(r, c + 1) or find(r, c - 1)
end
return find(maze.start())
