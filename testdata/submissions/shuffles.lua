-- task: find
local function shuffled()
  local angles = { 0, 90, 180, -90 }
  for i = 4, 2, -1 do
    local j = math.random(i)
    angles[i], angles[j] = angles[j], angles[i]
  end
  return angles
end
local function find(r, c)
  if not maze.is_free(r, c) then return false end
  maze.visit(r, c)
  if maze.is_goal(r, c) then return "found" end
  for _, angle in ipairs(shuffled()) do
    maze.mark(r, c, angle)
    local result = find(maze.neighbor(r, c, angle))
    if result then return result end
  end
  maze.mark(r, c, ".")
  return false
end
return find(maze.start())
