local function count(row, col, is_even)
  if not maze.is_free(row, col) then return 0 end
  maze.mark(row, col)
  local cells = is_even and 1 or 0
  for angle = 0, 270, 90 do
    local next_row, next_col = maze.neighbor(row, col, angle)
    cells = cells + count(next_row, next_col, not is_even)
  end
  return cells
end

return {
  format = 1,
  title = "Even cells",
  brief = "Return how many cells G can reach in an even number of steps, its own included.",
  markers = "start",
  example = { "#######", "#G    #", "# # ###", "#######" },
  answer = function()
    local row, col = maze.start()
    return count(row, col, true)
  end,
}
