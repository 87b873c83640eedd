-- task: explore
local function show(value)
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for i, item in ipairs(value) do parts[i] = show(item) end
  return "{" .. table.concat(parts, ", ") .. "}"
end
local queue, seen = { { maze.start() } }, {}
local function enter(row, col)
  local key = row .. "," .. col
  if seen[key] or maze.is_outside(row, col) or maze.is_wall(row, col) then return end
  seen[key] = true
  queue[#queue + 1] = { row, col }
end
enter(unpack(table.remove(queue)))
for _, cell in ipairs(queue) do
  for angle = 0, 270, 90 do enter(maze.neighbor(cell[1], cell[2], angle)) end
end
print(show({ queue }))
return #queue
