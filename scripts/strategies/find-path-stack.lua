-- task: find
-- find-path with no recursion: a table holds what the open calls would.
-- To call is to push a frame, and to return false is to pop one.

ORDER = { maze.DOWN, maze.UP, maze.RIGHT, maze.LEFT }

function find_path(row, col)
  local stack = { { row = row, col = col, tried = 0 } }
  while #stack > 0 do
    local top = stack[#stack]
    if maze.is_goal(top.row, top.col) then return true end
    top.tried = top.tried + 1
    if top.tried > #ORDER then
      maze.mark(top.row, top.col, ".")
      table.remove(stack)
    else
      maze.mark(top.row, top.col, ORDER[top.tried])
      row, col = maze.neighbor(top.row, top.col, ORDER[top.tried])
      if maze.is_free(row, col) then
        maze.visit(row, col)
        table.insert(stack, { row = row, col = col, tried = 0 })
      end
    end
  end
  return false
end

return find_path(maze.start())
