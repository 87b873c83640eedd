-- task: find

ORDER = { maze.DOWN, maze.UP, maze.RIGHT, maze.LEFT }

function find_path(start_row, start_col)
  local stack = { { row = start_row, col = start_col, tried = 0 } }
  while #stack > 0 do
    local top = stack[#stack] -- the call that is running
    if maze.is_goal(top.row, top.col) then return true end
    top.tried = top.tried + 1
    if top.tried > #ORDER then
      maze.mark(top.row, top.col, ".")
      table.remove(stack)
    else
      maze.mark(top.row, top.col, ORDER[top.tried])
      local row, col = maze.neighbor(top.row, top.col, ORDER[top.tried])
      if maze.is_free(row, col) then
        maze.visit(row, col)
        table.insert(stack, { row = row, col = col, tried = 0 })
      end
    end
  end
  return false
end

return find_path(maze.start())
