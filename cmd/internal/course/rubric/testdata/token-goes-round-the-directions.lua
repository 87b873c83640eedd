-- task: explore
local queue, seen = { { maze.start() } }, {}
local function enter(row, col)
  local key = row .. "," .. col
  if seen[key] or maze.is_outside(row, col) or maze.is_wall(row, col) then return end
  seen[key] = true
  queue[#queue + 1] = { row, col }
end
enter(unpack(table.remove(queue)))
local function around(cell, angle)
  if angle == 360 then return end
  enter(maze.neighbor(cell[1], cell[2], angle))
  return around(cell, angle + 90)
end
for _, cell in ipairs(queue) do around(cell, 0) end
return #queue
