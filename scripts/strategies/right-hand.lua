-- task: escape
-- Keep your right hand on the wall: try right, straight on, left, then back.
-- Only the signs in TURNS differ from wall-follower, yet the trail is another.

TURNS = { -90, 0, 90, 180 }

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
