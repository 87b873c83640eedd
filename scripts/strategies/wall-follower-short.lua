-- task: escape
-- The wall follower without turning back: returning false does that for it.
-- The call that resumes is the very one that the walker would have gone back to.

TURNS = { 90, 0, -90 }

function search(row, col, angle)
  maze.visit(row, col)
  if maze.is_goal(row, col) then return true end
  for _, turn in ipairs(TURNS) do
    local next_row, next_col = maze.neighbor(row, col, angle + turn)
    if maze.is_outside(next_row, next_col) then
      maze.visit(next_row, next_col)
      return true
    end
    if not maze.is_wall(next_row, next_col) then
      if turn ~= 0 then maze.face(angle + turn) end
      if search(next_row, next_col, angle + turn) then return true end
    end
  end
  return false
end

return search(maze.start())
