-- Returns the fewest steps from G to H, or nil, by going outwards a ring at a time.
local function fewest_steps()
  local start_row, start_col = maze.start()
  local steps, ring = 0, { start_row, start_col }
  while #ring > 0 do
    local next_ring = {}
    for i = 1, #ring, 2 do
      if maze.is_goal(ring[i], ring[i + 1]) then return steps end
      for angle = 0, 270, 90 do
        local row, col = maze.neighbor(ring[i], ring[i + 1], angle)
        if maze.is_free(row, col) then
          maze.mark(row, col)
          next_ring[#next_ring + 1], next_ring[#next_ring + 2] = row, col
        end
      end
    end
    steps, ring = steps + 1, next_ring
  end
end

return {
  format = 1,
  title = "A shortest path",
  brief = "Walk from G to H as in find, and leave a shortest path drawn in arrows or in stars.",
  like = "find",
  example = {
    "G     ",
    "  ##  ",
    "   # H",
  },
  starter = [[
-- ring lists the cells that are the same number of steps from G.
function spread(ring)
  -- Is H among them? Then draw the way back to G.

  -- Otherwise make the next ring, and remember which cell each was reached from.
end

local row, col = maze.start()
return spread({ { row = row, col = col } })
]],
  hints = {
    "Going deep finds some path. To find the shortest, try all that are one step long, then two, and so on.",
    "Mark a cell as it joins a ring, so that it joins only one. Give it a field that leads to the cell before it.",
  },
  want = fewest_steps,
  verify = function(_, steps)
    local path = maze.path()
    if not steps then return true end
    if not path then return false, "it reached H, but drew no path from G to H" end
    return #path - 1 == steps, ("it drew a path of %d steps, but the shortest has %d"):format(#path - 1, steps)
  end,
}
