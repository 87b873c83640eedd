package bindings_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/scripts"
)

func freeze(t *testing.T, source string) (bindings.Handout, error) {
	rules, err := bindings.ReadTask("t", "t.task.lua", strings.NewReader(source))
	if err != nil {
		return bindings.Handout{}, err
	}
	return bindings.Freeze(t.Context(), rules)
}

func checkAgainst(t *testing.T, h bindings.Handout, source string) judge.Verdict {
	t.Helper()
	script, _ := bindings.NewScript("s.lua", source)
	v, err := judge.Check(t.Context(), script, judge.Options{Rules: &h.Rules})
	if err != nil {
		t.Fatalf("%v\n%.2000s", err, h.Source)
	}
	return v
}

func TestAHandoutPassesTheModelAndFailsTheStarterOnASmallMaze(t *testing.T) {
	for _, name := range scripts.Tasks.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source, _ := scripts.Tasks.Read(name)
			model, _ := scripts.Strategies.Read(name)
			h, err := freeze(t, string(source))
			if err != nil {
				t.Fatal(err)
			}
			if v := checkAgainst(t, h, string(model)); !v.Passed || v.Mazes != h.Cases {
				t.Errorf("the model, after %d of %d cases: %+v", v.Mazes, h.Cases, v.Faults)
			}
			if v := checkAgainst(t, h, h.Rules.Exam.Starter); v.Passed || v.Record.Maze().OpenCells() > 9 {
				t.Errorf("the starter: %+v", v)
			}
		})
	}
}

func TestAHandoutFailsAScriptThatCapsItsDepth(t *testing.T) {
	const count = `local seen = {}
local function count(row, col, room)
  if room == 0 or not maze.is_free(row, col) or seen[row .. "," .. col] then return 0 end
  seen[row .. "," .. col] = true
  local n = 1
  for angle = 0, 270, 90 do
    local r, c = maze.neighbor(row, col, angle)
    n = n + count(r, c, room - 1)
  end
  return n
end
local function from_start(room) local row, col = maze.start(); seen = {}; return count(row, col, room) end
`
	h, err := freeze(t, count+`return { format = 1, markers = "start", answer = function() return from_start(-1) end }`)
	if err != nil {
		t.Fatal(err)
	}
	for room, passes := range map[int]bool{-1: true, 1000: false, 4000: false} {
		if v := checkAgainst(t, h, fmt.Sprintf("%sreturn from_start(%d)", count, room)); v.Passed != passes {
			t.Errorf("with room for %d calls, passed is %v", room, v.Passed)
		}
	}
}

func TestAHandoutSharesOnlySmallCasesWithGrading(t *testing.T) {
	source, _ := scripts.Tasks.Read("regions")
	h, err := freeze(t, string(source))
	if err != nil || h.GivesAway || h.Cases < 200 {
		t.Fatal(h.GivesAway, h.Cases, err)
	}
	rules, _ := bindings.ReadTask("t", "t", strings.NewReader(string(source)))
	graded, _ := judge.Cases(t.Context(), judge.Options{Rules: &rules}, judge.DefaultMazes)
	for _, setup := range graded {
		known, _ := h.Rules.Exam.Admits(t.Context(), setup)
		if rows, cols := setup.Maze.Size(); known && rows*cols > 63 || !known && rows*cols == 1 {
			t.Errorf("that it has %q is %v", setup.Maze.Rows(), known)
		}
	}
}

// In these tasks the answer is the number of rows, and all that must not be handed out says "secret".
const oneColumn = `format = 1, markers = false,
  make = function(rows) local secret = {} for i = 1, rows do secret[i] = " " end return secret end,`

func TestAHandoutKeepsOnlyWhatVerifyNeeds(t *testing.T) {
	for name, c := range map[string]struct{ source, kept string }{
		"no verify": {`local function secret() return maze.size() end
			return { %s answer = secret, admits = function() return secret() end } -- secret`, ""},
		"comments": {`-- secret
			local function same(a, --[[ secret ]] b) -- secret
			  --[==[ secret
			  ]==]
			  return a..'--' == b..[[--]]
			end
			return { %s answer = maze.size, verify = function(a, b) return--[[secret]]same(tostring(a), b) end }`,
			"same verify"},
		"a table of helpers": {`local M = { secret = function() return maze.size() end,
			  same = function(a, b) return a == b end }
			function M.check(a, b) return M.same(a, b) end
			function M:secret2() return self.secret() end
			return { %s answer = M.secret, verify = M.check }`, "M M.same M.check verify"},
		"two in one statement": {`local secret, same = maze.size, rawequal
			return { %s answer = secret, verify = function(a, b) return same(a, b) end }`, "same verify"},
		"a table with a name": {`local T = { %s }
			function T.answer() local secret = maze.size() return secret end
			function T.verify(a, b) return a == b end
			return T`, "T T.verify verify"},
		"one name twice": {`local function f() local secret = maze.size() return secret end
			local model = f
			local function f(a, b) return a == b end
			return { %s answer = model, verify = f }`, "f verify"},
		"tables that are filled": {`local A, B, secret = {}, {}, {}
			for i = 1, 99 do A[i] = i end
			for i = 1, 99 do table.insert(secret, i) end
			local function fill() for i = 1, 99 do table.insert(B, i) end end
			fill()
			return { %s answer = function() return secret[maze.size()] end,
			  verify = function(a, b) return A[a] == B[b] end }`, "A B fill verify"},
	} {
		t.Run(name, func(t *testing.T) {
			h, err := freeze(t, fmt.Sprintf(c.source, oneColumn))
			if err != nil || strings.Contains(h.Source, "secret") || strings.Join(h.Kept, " ") != c.kept ||
				h.Searches != nil {
				t.Fatalf("%v; kept %q, %q:\n%s", err, h.Kept, h.Searches, h.Source)
			}
			if !checkAgainst(t, h, "return (maze.size())").Passed || checkAgainst(t, h, "return 2").Passed {
				t.Errorf("it misjudges:\n%s", h.Source)
			}
			if !h.GivesAway {
				t.Errorf("the task has only %d cases, and nothing says so", h.Cases)
			}
		})
	}
}

func TestAHandoutNamesASearchThatStays(t *testing.T) {
	h, err := freeze(t, `local function rows(n) return maze.is_outside(n, 0) and n or rows(n + 1) end
		return {`+oneColumn+`verify = function(a) return a == rows(0) end }`)
	if err != nil || !slices.Equal(h.Searches, []string{"rows"}) || h.Answers {
		t.Error(h.Searches, err)
	}
}

func TestHandoutsThatAreRefused(t *testing.T) {
	for _, c := range []struct{ want, source string }{
		{"t.task.lua:4: verify uses rows, as answer does", `
			local function rows(n) return maze.is_outside(n, 0) and n or rows(n + 1) end
			return { %s answer = function() return rows(0) end, verify = function(a) return a == rows(0) end }`},
		{"verify uses model", `local function model() return (maze.size()) end
			return { %s answer = model, verify = function(a) return a == model() end }`},
		{"verify uses count", `local function count() return (maze.size()) end
			return { %s answer = function() return count() end, verify = function(a) return a == count() end }`},
		{"the block that sets", `do function model() return maze.size() end function same(a, b) return a == b end end
			return { %s answer = model, verify = same }`},
		{"must end with its table", `return (function() return { %s answer = maze.size, verify = rawequal } end)()`},
		{"must end with its table", `do return { %s answer = maze.size, verify = rawequal } end return`},
		{"once it is parted", `local T = {} rawset(T, "on", true)
			return { %s answer = maze.size, verify = function(a, b) return T.on and a == b end }`},
		{"fit to write down", `return { %s answer = function() return { maze.size(), print } end }`},
		{"never varies", `return { %s answer = function() return 1 end }`},
		{"a handout already", `-- %.0s
			return { format = 1, cases = function() return { { maze = { "GH" }, answer = 1 } } end }`},
	} {
		if _, err := freeze(t, fmt.Sprintf(c.source, oneColumn)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestAHandoutKeepsValuesExactly(t *testing.T) {
	const value = `{ maze.size(), 0.1 + 0.2, 2^53, -1/0, 1e300, "\0001\255\r\n\"\\é\194\160",
		{ ["end"] = false, ["a b"] = {}, [0] = 1, [-2.5] = 2, x = true } }`
	source := `return { format = 1, markers = false, answer = function() return ` + value + ` end,
		admits = function() return maze.tile(0, 0) end,
		make = function(rows) local t = {} for i = 1, rows do t[i] = "é\\\"" end return t, { word = "]]\n" } end }`
	h, err := freeze(t, source)
	if err != nil {
		t.Fatal(err)
	}
	rules, _ := bindings.ReadTask("t", "t", strings.NewReader(source))
	for _, m := range h.Rules.Exam.Cases {
		setup := engine.Setup{Rules: rules, Maze: m}
		want, _ := rules.Exam.Answer(t.Context(), setup)
		if got, _ := h.Rules.Exam.Answer(t.Context(), setup); got.Answer != want.Answer ||
			m.Input().Field("word") != engine.String("]]\n") {
			t.Fatalf("got %v with %v, want %v", got, m.Input(), want)
		}
	}
}
