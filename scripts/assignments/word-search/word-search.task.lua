local function spells(word, i, row, col)
  if not maze.is_free(row, col) or maze.tile(row, col) ~= word:sub(i, i) then return false end
  maze.mark(row, col)
  local found = i == #word or spells(word, i + 1, row + 1, col) or spells(word, i + 1, row - 1, col)
    or spells(word, i + 1, row, col + 1) or spells(word, i + 1, row, col - 1)
  maze.unmark(row, col)
  return found
end

-- Returns the cells of a random walk, by their numbers. It stops early if it is shut in, unless it may cross itself.
local function random_walk(rows, cols, length, may_cross)
  local row, col = math.random(0, rows - 1), math.random(0, cols - 1)
  local walk, used = { row * cols + col }, { [row * cols + col] = true }
  for _ = 1, 6 * length do
    local r, c = maze.neighbor(row, col, 90 * math.random(4))
    if #walk < length and r >= 0 and r < rows and c >= 0 and c < cols and (may_cross or not used[r * cols + c]) then
      row, col, walk[#walk + 1], used[r * cols + c] = r, c, r * cols + c, true
    end
  end
  return walk
end

-- Returns a walk that winds through every other row.
local function long_walk(rows, cols)
  local walk = {}
  for row = 0, rows - 1, 2 do
    for i = 0, cols - 1 do walk[#walk + 1] = row * cols + (row % 4 == 0 and i or cols - 1 - i) end
    if row + 2 < rows then walk[#walk + 1] = walk[#walk] + cols end
  end
  return walk
end

return {
  format = 1,
  title = "Word search",
  brief = "Each cell has a letter, maze.tile(row, col). Return true if the word maze.input() can be spelt by steps "
    .. "to the four sides, using no cell twice, and false if not.",
  markers = false,
  example = { "cab", "sta", "eks", input = "cats" },

  -- The word is read off a walk, on which so few letters make many false starts. Elsewhere a large grid has z.
  make = function(rows, cols)
    local is_deep = rows >= 19 and cols >= 19
    if not is_deep and math.random(3) > 1 then rows, cols = math.min(rows, 4), math.min(cols, 4) end
    local walk = is_deep and long_walk(rows, cols) or random_walk(rows, cols, math.random(12), math.random(3) == 1)
    local kinds, cells, word, grid = math.random(2, 3), {}, {}, {}
    local function letter() return string.char(96 + math.random(kinds)) end
    for i = 0, rows * cols - 1 do cells[i] = rows * cols <= 25 and letter() or "z" end
    for _, at in ipairs(walk) do cells[at] = letter() end
    for i, at in ipairs(walk) do word[i] = cells[at] end
    if not is_deep and math.random(3) == 1 then word[math.random(#word + 1)] = letter() end
    for row = 1, rows do grid[row] = table.concat(cells, "", (row - 1) * cols, row * cols - 1) end
    return grid, table.concat(word)
  end,

  answer = function()
    local word, rows, cols = maze.input(), maze.size()
    for i = 0, rows * cols - 1 do
      if spells(word, 1, math.floor(i / cols), i % cols) then return true end
    end
    return false
  end,
}
