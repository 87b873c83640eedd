-- task: find
local seen = {}
local enter
local function spread(cell)
  for angle = 0, 270, 90 do
    if enter({ maze.neighbor(cell[1], cell[2], angle) }) then return true end
  end
  return false
end
function enter(cell)
  if seen[cell] or not maze.is_free(cell[1], cell[2]) then return false end
  seen[cell] = true
  maze.visit(cell[1], cell[2])
  return maze.is_goal(cell[1], cell[2]) or spread(cell)
end
return enter({ maze.start() })
