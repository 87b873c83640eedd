-- task: explore
function fill(r, c)
  if not maze.is_free(r, c) then return 0 end
  maze.mark(r, c)
  return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1)
end
