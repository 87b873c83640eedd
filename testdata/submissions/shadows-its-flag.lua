-- task: find
local found = false
local function find(r, c)
  if found or not maze.is_free(r, c) then return end
  maze.visit(r, c)
  if maze.is_goal(r, c) then
    local found = true
    return
  end
  maze.mark(r, c)
  for angle = 0, 270, 90 do find(maze.neighbor(r, c, angle)) end
end
find(maze.start())
return found
