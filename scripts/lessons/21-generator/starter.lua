-- task: area
-- Lesson 21: A generator
--
-- One search can serve many questions, if it only hands out the cells and lets
-- a loop decide what to do with them. But a return would end the call.
--
-- coroutine.yield(row, col) hands out values without ending anything. All the
-- open calls are suspended, and go on from that spot when the loop asks for
-- more. A function that hands out values in this way is a generator:
--
--     function two() coroutine.yield("a") coroutine.yield("b") end
--
--     for letter in coroutine.wrap(two) do print(letter) end
--
-- TO DO: make explore yield each cell that it reaches, once. Then count the
-- cells with a loop over coroutine.wrap(explore_all).

function explore(row, col)
  if not maze.is_free(row, col) then return end
  maze.visit(row, col)
  maze.mark(row, col, ".")
  for angle = 0, 270, 90 do
    explore(maze.neighbor(row, col, angle))
  end
end

function explore_all() explore(maze.start()) end

local count = 0
explore_all()
return count
