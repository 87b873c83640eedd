package debug_test

import (
	"io"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings/debug"
	"github.com/mazelab/mazelab/engine/mazefile"

	"github.com/google/go-cmp/cmp"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
)

func TestAlter(t *testing.T) {
	for _, test := range []struct {
		name, source string
		typed        []string
		want         string
	}{
		{"comments stay", "-- top\nN = 1 -- one\nreturn N", []string{"N = 2"}, "-- top\nN = 2 -- one\nreturn N"},
		{"a local stays local", "local N = 1\nreturn N", []string{"N = 2"}, "local N = 2\nreturn N"},
		{"a global stays global", "N = 1\nreturn N", []string{"local N = 2"}, "N = 2\nreturn N"},
		{"scratch stays out", "N = 1\nreturn N", []string{"M = 2", "print(N)", "do N = 3 end"}, "N = 1\nreturn N"},
		{"an update goes below", "N = 1 -- one\nreturn N", []string{"N = N + 1"}, "N = 1 -- one\nN = N + 1\nreturn N"},
		{"updates keep their order", "N = 1\nreturn N", []string{"N = N + 1", "N = N * 2"},
			"N = 1\nN = N + 1\nN = N * 2\nreturn N"},
		{"a definition ends typed updates only", "N = 1\nN = -N\nreturn N", []string{"N = N + 1", "N = N * 2", "N = 5"},
			"N = 5\nN = -N\nreturn N"},
		{"one of several names", "local a, b = 1, 2\nreturn a + b", []string{"b = 3", "b = 4"},
			"local a, b = 1, 2\nb = 4\nreturn a + b"},
		{"a field", "M = {}\nfunction M.f() end\nreturn M.f()", []string{"function M.f() return 1 end"},
			"M = {}\nfunction M.f() return 1 end\nreturn M.f()"},
		{"a forward declaration", "local f\nf = function() end\nreturn f()", []string{"function f() return 1 end"},
			"local f\nfunction f() return 1 end\nreturn f()"},
		{"a function that calls itself", "local function f() end\nreturn f(1)",
			[]string{"f = function(n) return n == 0 or f(0) end"},
			"f = function(n) return n == 0 or f(0) end\nreturn f(1)"},
		{"a missing name goes above its use and that one's comment",
			"-- task: find\n\n-- about f\nfunction f() return g() end\nreturn f()",
			[]string{"function g() end"},
			"-- task: find\n\nfunction g() end\n\n-- about f\nfunction f() return g() end\nreturn f()"},
		{"but never above the task", "-- task: escape\nreturn N", []string{"N = 1"},
			"-- task: escape\nN = 1\n\nreturn N"},
		{"nor above one that follows a title", "-- mine\n\n-- task: escape\nreturn N", []string{"N = 1"},
			"-- mine\n\n-- task: escape\nN = 1\n\nreturn N"},
		{"nor into a long comment", "M = 1\n\n--[[ a\n\nb ]]\nreturn N", []string{"N = 1"},
			"M = 1\n\nN = 1\n\n--[[ a\n\nb ]]\nreturn N"},
		{"an update passes a long comment", "N = 1 --[[ a\nb ]]\nreturn N", []string{"N = N + 1"},
			"N = 1 --[[ a\nb ]]\nN = N + 1\nreturn N"},
		{"a comment is no value", "a, b = 1, 2\nreturn a", []string{"local a --[[ = ]], b"},
			"a --[[ = ]], b = nil\nreturn a"},
		{"a name is no keyword", "local functions = 1\nreturn functions()",
			[]string{"functions = function() return functions end"},
			"functions = function() return functions end\nreturn functions()"},
		{"the newest value is supplied", "function f() end\nreturn f()",
			[]string{"N = 1", "function g() return N end", "N = 2", "function f() return g() end"},
			"N = 2\n\nfunction g() return N end\n\nfunction f() return g() end\nreturn f()"},
		{"with the updates that it had", "function f() end\nreturn f()",
			[]string{"N = 0", "N = 1", "N = N + 1", "function f() return N end"},
			"N = 1\n\nN = N + 1\n\nfunction f() return N end\nreturn f()"},
		{"and what it was made from", "M = 0\nreturn M", []string{"local N = 1", "M = N + 1"},
			"N = 1\n\nM = N + 1\nreturn M"},
		{"a wrapper keeps the original", "local function f() return 1 end\nreturn f()",
			[]string{"local old = f", "function f() return old() + 1 end"},
			"local function f() return 1 end\nold = f\n\nfunction f() return old() + 1 end\nreturn f()"},
		{"a second wrapper replaces the first", "function f() end\nreturn f()",
			[]string{"old = f", "function g() return old() end", "function f() g() end", "function f() return g() end"},
			"function f() end\nold = f\n\nfunction g() return old() end\n\nfunction f() return g() end\nreturn f()"},
		{"a copy holds what it saw", "N = 1\nreturn N", []string{"old = N", "N = 5", "N = old + 1"},
			"N = 1\nold = N\n\nN = old + 1\nreturn N"},
		{"a helper sees a local below it", "local function f() end\nreturn f(1)",
			[]string{"function g(n) return f(n - 1) end", "function f(n) return n == 0 or g(n) end"},
			"function g(n) return f(n - 1) end\n\nfunction f(n) return n == 0 or g(n) end\nreturn f(1)"},
	} {
		t.Run(test.name, func(t *testing.T) {
			prompt, script := debug.NewPrompt(io.Discard, nil), compile(t, test.source)
			defer prompt.Close()
			for _, input := range test.typed {
				var err error
				if script, _, err = prompt.Alter(script, input); err != nil {
					t.Fatal(err)
				}
			}
			if diff := cmp.Diff(test.want, script.Source()); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			if stop := engine.Run(t.Context(), script, small(t)).Stop; stop != nil {
				t.Errorf("it does not run: %v", stop)
			}
		})
	}
}

func TestACalledSearchBecomesAScript(t *testing.T) {
	const (
		grid   = "seen = {}\n\nfor r = 0, 9 do seen[r] = {} end\n\n"
		source = "-- task: explore\nSTEP = 1\n" + grid + "function theirs() end\nreturn theirs()"
		solve  = "function solve(r, c) return maze.is_free(r, c) and solve(r, c + STEP) end"
		look   = "function look(r, c) return maze.is_free(r, c) and not seen[r][c] and look(r, c + 1) end"
		start  = "-- task: explore\n\nSTEP = 1\n\n" + solve + "\n\n"
	)
	for _, test := range []struct {
		name  string
		typed []string
		want  string
	}{
		{"with what it needs", []string{"N = 1", solve, "solve(maze.start())"}, start + "return solve(maze.start())\n"},
		{"its result kept", []string{solve, "local found = solve(1, 1)"},
			start + "found = solve(1, 1)\nreturn found\n"},
		{"its table filled", []string{"t = {}", "t[1] = 1", "t = {}", "for i = 1, 2 do t[i] = i end", "print(t)",
			"function f() return maze.size() < t[2] and f() end", "f()"},
			"-- task: explore\n\nt = {}\n\nfor i = 1, 2 do t[i] = i end\n\nfunction f() return maze.size() < t[2] " +
				"and f() end\n\nreturn f()\n"},
		{"the script's table filled", []string{look, "look(1, 1)"},
			"-- task: explore\n\n" + grid + look + "\n\nreturn look(1, 1)\n"},
		{"but no helper", []string{"function hop() maze.forward() end", "hop()"}, ""},
		{"no sum", []string{"function sum(n) return n > 0 and n + sum(n - 1) or 0 end", "sum(3)"}, ""},
		{"and no alteration", []string{"function theirs() return maze.size() < 0 and theirs() end", "theirs()"}, ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			prompt, script := debug.NewPrompt(io.Discard, nil), compile(t, source)
			defer prompt.Close()
			for _, input := range test.typed {
				script, _, _ = prompt.Alter(script, input)
			}
			own, err := prompt.Adopt(script, "typed", test.typed[len(test.typed)-1], false)
			got := ""
			if own != nil {
				got = own.Source()
			}
			if diff := cmp.Diff(test.want, got); diff != "" || err != nil {
				t.Errorf("%v (-want +got):\n%s", err, diff)
			}
		})
	}
}

func TestASavedSearchIsStillUncalledWhenItIsRetyped(t *testing.T) {
	const solve = "function solve(r, c) return maze.is_free(r, c) and solve(r, c + 1) end"
	prompt := debug.NewPrompt(io.Discard, nil)
	defer prompt.Close()
	script, _, _ := prompt.Alter(compile(t, "return true"), solve)
	script, _ = prompt.WithUncalled(script)
	script, changes, err := prompt.Alter(script, strings.Replace(solve, "1", "2", 1))
	if got := prompt.Uncalled(script); len(changes) != 1 || !cmp.Equal(got, []string{"solve"}) {
		t.Errorf("after %v (%v), the uncalled are %v, want solve", changes, err, got)
	}
}

func TestABlockEndsWhereItsAuthorMeant(t *testing.T) {
	for _, text := range []string{
		"x = 1", "for i in f():\n  g()\nend", "function f(n)\n  if n = 0 then return end\n  g()\nend",
		"s = [==[\nend ]]\n]==]",
		"--[[ if\n]] x = 1", "repeat\n  while x do end\nuntil\nx", "x = 'a' ..\n'do'", "t = {\n1 2,\n}",
	} {
		var block debug.Block
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			block.Add(line)
			if block.NeedsMore() != (i < len(lines)-1) {
				t.Errorf("%q: wrong after line %d", text, i+1)
			}
		}
	}
}

func compile(t *testing.T, source string) *bindings.Script {
	t.Helper()
	script, err := bindings.NewScript("script.lua", source)
	if err != nil {
		t.Fatal(err)
	}
	return script
}

func small(t *testing.T) engine.Setup {
	t.Helper()
	file, err := mazefile.Parse([]byte("4 5\n#####\n#G H#\n# ###\n# ###\n"), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	setup, err := engine.Find.Rules().Place(file.Maze, engine.Placement{})
	if err != nil {
		t.Fatal(err)
	}
	return setup
}
