-- task: find
function find(r, c)
  if not maze.is_free(r, c) then return false end
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  maze.mark(r, c)
  down = find(r + 1, c)
  up = find(r - 1, c)
  right = find(r, c + 1)
  left = find(r, c - 1)
  return down or up or right or left
end
return find(maze.start())
