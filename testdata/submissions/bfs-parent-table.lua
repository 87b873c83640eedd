-- task: find
local rows, cols = maze.size()
local sr, sc = maze.start()
local parent, queue, head = { [sr * cols + sc] = -1 }, { { sr, sc } }, 1
while queue[head] do
  local r, c = queue[head][1], queue[head][2]
  head = head + 1
  maze.visit(r, c)
  if maze.is_goal(r, c) then
    local path, at = {}, r * cols + c
    while at ~= -1 do
      table.insert(path, 1, at)
      maze.mark(math.floor(at / cols), at % cols)
      at = parent[at]
    end
    return path
  end
  for _, d in ipairs({ { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } }) do
    local y, x = r + d[1], c + d[2]
    if y >= 0 and y < rows and x >= 0 and x < cols and not maze.is_wall(y, x) and not parent[y * cols + x] then
      parent[y * cols + x] = r * cols + c
      queue[#queue + 1] = { y, x }
    end
  end
end
return nil
