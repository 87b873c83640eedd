-- task: find
-- find-path in which no call waits: each is given what to do if it fails.
-- That function, a continuation, holds what the caller's frame would have.
-- Every call is a tail call, so the stack stays flat however deep the search.

ORDER = { maze.DOWN, maze.UP, maze.RIGHT, maze.LEFT }

function find_path(row, col, fail)
  if not maze.is_free(row, col) then return fail() end
  maze.visit(row, col)
  if maze.is_goal(row, col) then return true end
  return try(row, col, 1, fail)
end

function try(row, col, i, fail)
  if i > #ORDER then
    maze.mark(row, col, ".")
    return fail()
  end
  maze.mark(row, col, ORDER[i])
  local next_row, next_col = maze.neighbor(row, col, ORDER[i])
  return find_path(next_row, next_col, function() return try(row, col, i + 1, fail) end)
end

local row, col = maze.start()
return find_path(row, col, function() return false end)
