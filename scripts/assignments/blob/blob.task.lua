local function size(row, col)
  if maze.tile(row, col) ~= "o" or not maze.is_free(row, col) then return 0 end
  maze.mark(row, col)
  local count = 1
  for i = 0, 8 do count = count + size(row + i % 3 - 1, col + math.floor(i / 3) - 1) end
  return count
end

return {
  format = 1,
  title = "The size of a blob",
  brief = 'A blob is cells whose maze.tile(row, col) is "o", joined at their sides or corners. '
    .. "Return the size of the blob at (maze.input().row, maze.input().col), or 0 if that cell is empty.",
  markers = false,
  example = { "oo  o", "  o  ", " oo o", input = { row = 0, col = 1 } },
  make = function(rows, cols)
    local grid, fill = {}, math.random(2, 6) / 10
    if rows >= 19 and cols >= 19 then fill = 0.85 end -- one blob, which takes a deep recursion
    for row = 1, rows do
      grid[row] = (" "):rep(cols):gsub(".", function() return math.random() < fill and "o" end)
    end
    return grid, { row = math.random(0, rows - 1), col = math.random(0, cols - 1) }
  end,
  admits = function() return not maze.is_outside(maze.input().row, maze.input().col) end,
  answer = function() return size(maze.input().row, maze.input().col) end,
}
