std = "lua51"
read_globals = { "maze" }
max_line_length = 120

-- A strategy's top-level definitions are global, so that the prompt can alter them.
allow_defined_top = true
