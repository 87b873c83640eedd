package text_test

import (
	"strings"
	"testing"

	"github.com/mazelab/mazelab/engine/replay"
)

const blocks = `
local outer = "top"
function leaf(x) return x end
function f(n)
  do local gone = 1 end
  for i = 1, 2 do local inner = i end
  if n > 0 then local also_gone = 2 end
  local kept = n * 10
  for key, value in pairs({ a = 5 }) do
    local n = value + 1
    leaf(n)
  end
  local last = kept + 1
  return leaf(last)
end
f(3)
local after = outer .. nothing`

func TestLocals(t *testing.T) {
	rec := traceScript(t, blocks, "fork")
	for name, c := range map[string]struct{ commands, want string }{
		"at the start": {"locals", "test.lua has no local variables now."},
		"at a call":    {"step; locals", "f(3), at line 3, has: n = 3"},
		"after closed blocks": {"break 8; continue; locals",
			"Breakpoint on line 8: 2 stops. f(3), at line 8, has: n = 3 kept = 30"},
		"in a caller's loop": {"step 2; up; locals",
			`f(3), at line 10, has: n = 3 (hidden by the n below) kept = 30 key = "a" value = 5 n = 6`},
		"at a return": {"step 3; locals", "leaf(6), at line 2, has: x = 6"},
		"under a tail call": {"step 4; up; locals",
			"f(3), at line 13, made a tail call, so its frame is gone. It was given: n = 3"},
		"of the script": {"step; up; locals", `test.lua, at line 15, has: outer = "top"`},
		"at a failure":  {"continue; locals", `test.lua, at line 16, has: outer = "top"`},
	} {
		t.Run(name, func(t *testing.T) {
			if got := strings.Join(strings.Fields(output(t, replay.New(rec), pipe, c.commands)), " "); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}
