-- task: find
found = false
function search(r, c)
  if found or not maze.is_free(r, c) then return end
  maze.visit(r, c)
  if maze.is_goal(r, c) then
    found = true
    return
  end
  maze.mark(r, c, ".")
  search(r + 1, c)
  search(r - 1, c)
  search(r, c + 1)
  search(r, c - 1)
  if found then maze.mark(r, c, "*") end
end
search(maze.start())
return found
