-- task: find
-- A queue in place of the stack visits near cells first: the path is shortest.
-- Each entry remembers where it came from, so the path is drawn backwards.

ORDER = { maze.DOWN, maze.UP, maze.RIGHT, maze.LEFT }

function draw_path(cell)
  while cell.from do
    maze.mark(cell.from.row, cell.from.col, cell.angle)
    cell = cell.from
  end
  return true
end

function search(row, col)
  local queue = { { row = row, col = col } }
  maze.mark(row, col, ".")
  for _, cell in ipairs(queue) do -- the queue grows as the loop goes
    maze.visit(cell.row, cell.col)
    if maze.is_goal(cell.row, cell.col) then return draw_path(cell) end
    for _, angle in ipairs(ORDER) do
      row, col = maze.neighbor(cell.row, cell.col, angle)
      if maze.is_free(row, col) then
        maze.mark(row, col, ".")
        table.insert(queue, { row = row, col = col, from = cell, angle = angle })
      end
    end
  end
  return false
end

return search(maze.start())
