local WAYS = { D = maze.DOWN, L = maze.LEFT, R = maze.RIGHT, U = maze.UP }

local function collect(paths, moves, row, col)
  if maze.is_goal(row, col) then
    table.insert(paths, moves)
  elseif maze.is_free(row, col) then
    maze.mark(row, col)
    for letter, angle in pairs(WAYS) do collect(paths, moves .. letter, maze.neighbor(row, col, angle)) end
    maze.unmark(row, col)
  end
  return paths
end

return {
  format = 1,
  title = "All the rat's paths",
  brief = "Return a list of every path from G to H that uses no cell twice, in any order. "
    .. 'A path is a string of the moves D, L, R and U, such as "DDRR".',
  example = { "G  ", " # ", "  H" },
  answer = function() return collect({}, "", maze.start()) end,
  verify = function(paths, all)
    if type(paths) ~= "table" then return false, "that is not a list" end
    local seen = {}
    for _, path in ipairs(all) do seen[path] = false end
    for i, path in ipairs(paths) do
      if seen[path] == nil then return false, ("item %d is no such path"):format(i) end
      if seen[path] then return false, path .. " is there twice" end
      seen[path] = true
    end
    for _, path in ipairs(all) do
      if not seen[path] then return false, path .. " is missing" end
    end
    return true
  end,
}
