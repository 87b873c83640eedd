-- task: escape
-- The maze table, tried on:   #####
--                             #G H#
--                             # ###
--                             # ###

local function same(got, want)
  if got ~= want then error("got " .. tostring(got) .. ", want " .. tostring(want), 2) end
end

local function list(...)
  local words = {}
  for i = 1, select("#", ...) do words[i] = tostring((select(i, ...))) end
  return table.concat(words, " ")
end

local function failure(f, ...)
  local ok, message = pcall(f, ...)
  return not ok and (message:gsub("^.-:%d+: ", ""))
end

-- Looks.
same(list(maze.RIGHT, maze.UP, maze.LEFT, maze.DOWN), "0 90 180 -90")
same(list(maze.size()), "4 5")
same(list(maze.start()), "1 1 0")
same(list(maze.goal()), "1 3")
same(list(maze.neighbor(0, 0, 450)), "-1 0")
same(list(maze.neighbor(0, 0, -180)), "0 -1")
same(list(maze.ahead()), "1 2")
same(list(maze.ahead(-90)), "2 1")
same(list(maze.is_outside(4, 1), maze.is_wall(4, 1), maze.is_free(4, 1), maze.get(4, 1)), "true false false nil")
same(list(maze.is_outside(0, 0), maze.is_wall(0, 0), maze.is_free(0, 0), maze.get(0, 0)), "false true false #")
same(list(maze.is_goal(1, 3), maze.is_free(1, 3), maze.get(1, 3), maze.get(1, 1)), "true true H  ")
same(maze.is_free("1", 2, "surplus"), true)

-- Marks.
for what, shown in pairs { [0] = ">", [-270] = "^", [180] = "<", [270] = "v", ["é"] = "é", ["#"] = "#" } do
  maze.mark(1, 2, what)
  same(list(maze.get(1, 2), maze.is_free(1, 2), maze.is_wall(1, 2)), shown .. " false false")
end
maze.mark(1, 2)
same(maze.get(1, 2), "*")
maze.unmark(1, 2)
same(maze.is_free(1, 2), true)
maze.mark(1, 3)
same(list(maze.get(1, 3), maze.is_free(1, 3)), "H false")
maze.mark(1, 3, " ")
same(maze.is_free(1, 3), true)

-- Wrong arguments and broken rules change nothing.
same(failure(maze.visit, 1), "maze.visit needs a whole number for col (argument 2), but got nothing")
same(failure(maze.visit, 1.5, 1), "maze.visit needs a whole number for row (argument 1), but got 1.5")
same(failure(maze.get, { 1, 2 }), "maze.get needs a whole number for row (argument 1), but got {1, 2}")
same(failure(maze.face, 45), "maze.face needs a multiple of 90 for angle (argument 1), but got 45")
same(failure(maze.mark, 1, 2, "ab"), 'maze.mark needs an angle or one character for what (argument 3), but got "ab"')
same(failure(maze.mark, 1, 2, "\n"), 'maze.mark needs an angle or one character for what (argument 3), but got "\\n"')
same(failure(maze.mark, 1, 2, 7), "maze.mark needs an angle or one character for what (argument 3), but got 7")
same(failure(maze.visit, 0, 1), "the walker cannot move to (0,1): that is a wall")
same(list(maze.position()), "1 1")

-- Moves.
maze.turn(0)
maze.turn(-90)
maze.forward()
maze.face(-450)
maze.visit(3, 1)
maze.forward()
same(list(maze.heading(), maze.position()), "-450 4 1")
same(list(maze.start()), "1 1 0")
return true
