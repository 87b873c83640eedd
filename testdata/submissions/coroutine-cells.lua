-- task: find
local function walk(r, c)
  if not maze.is_free(r, c) then return end
  maze.mark(r, c, "-")
  coroutine.yield(r, c)
  for angle = 0, 270, 90 do walk(maze.neighbor(r, c, angle)) end
end
for r, c in coroutine.wrap(function() walk(maze.start()) end) do
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
end
return false
