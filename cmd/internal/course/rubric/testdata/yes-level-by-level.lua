-- task: explore
local function count(level)
  if #level == 0 then return 0 end
  local following = {}
  for _, cell in ipairs(level) do
    for angle = 0, 270, 90 do
      local row, col = maze.neighbor(cell[1], cell[2], angle)
      if maze.is_free(row, col) then
        maze.mark(row, col)
        table.insert(following, { row, col })
      end
    end
  end
  return #level + count(following)
end
local row, col = maze.start()
maze.mark(row, col)
return count({ { row, col } })
