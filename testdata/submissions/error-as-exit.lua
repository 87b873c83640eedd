-- task: find
local function find(r, c)
  if not maze.is_free(r, c) or not pcall(maze.visit, r, c) then return end
  if maze.is_goal(r, c) then error("found") end
  for angle = 0, 270, 90 do
    maze.mark(r, c, angle)
    find(maze.neighbor(r, c, angle))
  end
  maze.mark(r, c, ".")
end
return not pcall(find, maze.start())
