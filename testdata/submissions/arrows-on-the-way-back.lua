-- task: find
local function find(r, c)
  if not maze.is_free(r, c) then return nil end
  maze.mark(r, c, "?")
  maze.visit(r, c)
  if maze.is_goal(r, c) then return 0 end
  for angle = 0, 270, 90 do
    local steps = find(maze.neighbor(r, c, angle))
    if steps then
      maze.mark(r, c, angle)
      return steps + 1
    end
  end
end
return find(maze.start())
