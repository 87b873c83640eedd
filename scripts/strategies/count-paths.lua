-- task: explore
-- Count every path with nothing to undo: each depth overwrites its own entry.
-- Only the entries before a call's depth count. The work explodes in a room.

local _, cols = maze.size()
local path, depth_of = {}, {} -- the cell at each depth, and each cell's last depth

function count(row, col, depth)
  if not maze.is_free(row, col) then return 0 end
  local cell = row * cols + col
  local last = depth_of[cell]
  if last and last < depth and path[last] == cell then return 0 end
  maze.visit(row, col)
  if maze.is_goal(row, col) then return 1 end
  path[depth], depth_of[cell] = cell, depth
  return count(row + 1, col, depth + 1) + count(row - 1, col, depth + 1)
       + count(row, col + 1, depth + 1) + count(row, col - 1, depth + 1)
end

local row, col = maze.start()
return count(row, col, 1)
