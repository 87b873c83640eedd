-- What the programs of programs.grammar start with.
-- luacheck: allow defined, ignore 131

local fuel = 40

--- Turns false for good after a while, which ends every loop and recursion.
---@return boolean
function more()
  fuel = fuel - 1
  return fuel > 0
end

---@param value any
---@param depth number
---@return string
local function describe(value, depth)
  if type(value) ~= "table" then return value == 0 and "0" or tostring(value) end
  if depth > 2 then return "{...}" end
  local items = {}
  for key, item in pairs(value) do items[#items + 1] = key .. "=" .. describe(item, depth + 1) end
  table.sort(items)
  return "{" .. table.concat(items, " ") .. "}"
end

--- Prints values with no address, and with the keys of a table in order.
---@param ... any
function show(...)
  local texts = {}
  for i = 1, select("#", ...) do texts[i] = describe((select(i, ...)), 1) end
  print(table.concat(texts, " | "))
end

---@param last number
---@return function iterator
function upto(last)
  local i = 0
  return function()
    i = i + 1
    if i <= last then return i, i % 2 == 0 end
  end
end

Cell = {}
Cell.__index = Cell
Cell.new = function(row, col) return setmetatable({ row = row, col = col }, Cell) end
Cell.step = function(self, by) return self.row + by end

local Vector = {}
local function size(v) return type(v) == "table" and v.n or v end
vector = function(n) return setmetatable({ n = n }, Vector) end
Vector.__add = function(v, w) return vector(size(v) + size(w)) end
Vector.__sub = function(v, w) return vector(size(v) - size(w)) end
Vector.__mul = function(v, w) return vector(size(v) * size(w) % 100) end
Vector.__unm = function(v) return vector(1 - v.n) end
Vector.__eq = function(v, w) return v.n == w.n end
Vector.__lt = function(v, w) return v.n < w.n end
Vector.__call = function(v, n) return v.n + n end
Vector.__concat = function(v, w) return type(v) .. size(v) .. type(w) .. size(w) end
Vector.__tostring = function(v) return "<" .. v.n .. ">" end

a, b, c, d, s, u, x, y, z = 1, 2, 3, 4, "row 12", "ab", nil, false, 5
t, q, r, p, store, kept = { 4, 2, 9 }, {}, Cell.new(1, 2), Cell.new(3, 4), {}, {}
f = function(m, n) return m + n, m end
g = function(m, n) return n, m end
h = function(...) return ... end
pass = h
