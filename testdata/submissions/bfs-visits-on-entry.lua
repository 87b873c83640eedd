-- task: find
local function search(r, c)
  local queue = { { r, c, 0 } }
  maze.mark(r, c, "o")
  while #queue > 0 do
    local cell = table.remove(queue, 1)
    if maze.is_goal(cell[1], cell[2]) then return cell[3] end
    for angle = 0, 270, 90 do
      local y, x = maze.neighbor(cell[1], cell[2], angle)
      if maze.is_free(y, x) then
        maze.mark(y, x, "o")
        maze.visit(y, x)
        table.insert(queue, { y, x, cell[3] + 1 })
      end
    end
  end
  return false
end
return search(maze.start())
