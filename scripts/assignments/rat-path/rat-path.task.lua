local function reaches_goal(row, col)
  if not maze.is_free(row, col) then return false end
  maze.mark(row, col)
  return maze.is_goal(row, col) or reaches_goal(row + 1, col) or reaches_goal(row, col + 1)
    or reaches_goal(row - 1, col) or reaches_goal(row, col - 1)
end

-- Returns the cells that have a star, each under its name.
local function stars()
  local found, rows, cols = {}, maze.size()
  for i = 0, rows * cols - 1 do
    local row, col = math.floor(i / cols), i % cols
    if maze.get(row, col) == "*" then found[("(%d,%d)"):format(row, col)] = true end
  end
  return found
end

return {
  format = 1,
  title = "Rat in a maze",
  brief = "Walk from G to H, and return whether there is a way. Leave stars on your path, and nowhere else.",
  like = "find",
  families = { "no-loops", "loops", "oblong", "unreachable", "no-border", "beside", "scatter" },

  -- A search that unmarks tries every path, so there must be little open floor.
  admits = function()
    local squares, rows, cols = 0, maze.size()
    for i = 0, rows * cols - 1 do
      local row, col = math.floor(i / cols), i % cols
      if maze.is_free(row, col) and maze.is_free(row + 1, col + 1)
        and maze.is_free(row + 1, col) and maze.is_free(row, col + 1) then squares = squares + 1 end
    end
    return squares <= 6
  end,

  want = function() return reaches_goal(maze.start()) end,
  verify = function(answer, there_is_a_way)
    local left, path = stars(), there_is_a_way and maze.path() or {}
    if there_is_a_way and not answer then return false, "there is a way to H, and it does not return true" end
    if there_is_a_way and #path == 0 then return false, "its stars are not one path from G to H" end
    for i, cell in ipairs(path) do
      local name = ("(%d,%d)"):format(cell[1], cell[2])
      if not left[name] and i > 1 and i < #path then return false, name .. " is on its path, and has no star" end
      left[name] = nil
    end
    return not next(left), ("it leaves a star on %s, which is on no path to H"):format(tostring((next(left))))
  end,
}
