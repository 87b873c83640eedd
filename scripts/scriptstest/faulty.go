package scriptstest

// NeverMarks goes to and fro between two cells for ever.
const NeverMarks = `
function look(row, col)
  if maze.is_wall(row, col) then return false end
  maze.visit(row, col)
  return look(row, col - 1) or look(row, col + 1) or look(row - 1, col) or look(row + 1, col)
end
return look(maze.start())`

// IgnoresWalls walks to the right until that breaks a rule.
const IgnoresWalls = `
function march(row, col)
  local next_col = col + 1
  maze.visit(row, next_col)
  return march(row, next_col)
end
return march(maze.start())`

// Walker escapes by steering the walker, with helpers and no arguments.
const Walker = `
-- task: escape
local function is_clear(turn) return not maze.is_wall(maze.ahead(turn)) end
local function advance(turn)
  maze.turn(turn)
  maze.forward()
end
local function step()
  if maze.is_outside(maze.position()) then return true end
  for turn = 90, -180, -90 do
    if is_clear(turn) then
      advance(turn)
      return step()
    end
  end
end
return step()`
