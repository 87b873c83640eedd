package text_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/engine/replay"
	"github.com/mazelab/mazelab/scripts/scriptstest"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/native"
)

const fibonacci = `
-- task: explore
function fib(n)
  if n < 2 then return n end
  return fib(n - 1) + fib(n - 2)
end
return fib(5)`

const withTables = `
function go(path, row, col)
  maze.visit(row, col)
  path[#path + 1] = { row, col }
  if col < 5 then return go(path, row, col + 1) end
  return maze.is_goal(row, col) and finish(path)
end
function finish(path) return #path end
return go({}, 1, 1)`

const continuations = `
-- task: explore
local function product(n, done, fail)
  if n == 0 then return done(1) end
  return product(n - 1, function(rest) return done(n * rest) end, fail)
end
return product(3, function(result) return result > 0 end, function() return false end)`

const generator = `
-- task: explore
local function count(n)
  local reply = coroutine.yield(n)
  if n < 3 then count(n + 1) end
end
local more = coroutine.wrap(count)
local function take(reply)
  local n = more(reply)
  return n
end
return more(1) + take("go") + take("on")`

func tree(t *testing.T, rec *engine.Record, opts replay.TreeOptions) string {
	var out strings.Builder
	scriptstest.Check(t, text.Tree(term.Plain(&out), replay.New(rec), opts))
	return out.String()
}

func TestTrees(t *testing.T) {
	for name, c := range map[string]struct {
		script, maze string
		opts         replay.TreeOptions
	}{
		"folded":        {"find-path", "fork", replay.TreeOptions{}},
		"unfolded":      {"find-path", "fork", replay.TreeOptions{Unfold: true}},
		"depth":         {"find-path", "fork", replay.TreeOptions{Depth: 4}},
		"dead-ends":     {"find-path", "dead-ends", replay.TreeOptions{}},
		"unreachable":   {"find-path", "walled-in", replay.TreeOptions{}},
		"islands":       {"wall-follower", "islands", replay.TreeOptions{}},
		"helpers":       {scriptstest.Walker, "7x7", replay.TreeOptions{}},
		"loop":          {scriptstest.NeverMarks, "fork", replay.TreeOptions{}},
		"error":         {scriptstest.IgnoresWalls, "fork", replay.TreeOptions{}},
		"too-deep":      {"function f(n) return 1 + f(n + 1) end f(1)", "fork", replay.TreeOptions{}},
		"numbers":       {fibonacci, "fork", replay.TreeOptions{}},
		"tables":        {withTables, "fork", replay.TreeOptions{}},
		"continuations": {continuations, "fork", replay.TreeOptions{}},
		"generator":     {generator, "fork", replay.TreeOptions{}},
		"no-calls":      {"return false", "fork", replay.TreeOptions{}},
	} {
		t.Run(name, func(t *testing.T) {
			scriptstest.Golden(t, tree(t, scriptstest.Trace(t, scriptstest.Script(t, c.script), c.maze), c.opts))
		})
	}
}

func TestALongTreeIsShortenedAndSaysSo(t *testing.T) {
	for name, c := range map[string]struct {
		strategy engine.Strategy
		maze     string
		opts     replay.TreeOptions
		want     string
		short    bool
	}{
		"dead ends":      {native.FindPath, "201x201 prim", replay.TreeOptions{}, "each dead end is folded", true},
		"no recursion":   {native.Shortest, "81x81 room", replay.TreeOptions{}, "stops after 1000 lines", true},
		"all, to a file": {native.Shortest, "81x81 room", replay.TreeOptions{Unfold: true}, "(the goal)", false},
	} {
		t.Run(name, func(t *testing.T) {
			got := tree(t, scriptstest.Trace(t, c.strategy, c.maze), c.opts)
			if lines := strings.Count(got, "\n"); !strings.Contains(got, c.want) || (lines < 1020) != c.short {
				t.Errorf("want %q; got %d lines that end:\n%s", c.want, lines, got[len(got)-500:])
			}
		})
	}
}

func TestAnUnfoldedTreeAccountsForEveryCall(t *testing.T) {
	rec := scriptstest.Trace(t, native.FindPath, "31x31 wilson")
	want := 0
	for range rec.Events(engine.Call) {
		want++
	}
	for depth := 0; depth < rec.MaxDepth+2; depth += 7 {
		text := tree(t, rec, replay.TreeOptions{Depth: depth, Unfold: true})
		got := strings.Count(text, "find_path(")
		for _, inside := range regexp.MustCompile(`\+(\d+) calls? inside`).FindAllStringSubmatch(text, -1) {
			n, _ := strconv.Atoi(inside[1])
			got += n
		}
		if got != want {
			t.Errorf("at depth %d: %d calls, want %d", depth, got, want)
		}
	}
}

func TestTreesOfTasks(t *testing.T) {
	for name, rec := range scriptstest.Tasks(t) {
		t.Run("task-"+name, func(t *testing.T) {
			got := tree(t, rec, replay.TreeOptions{})
			if strings.Contains(got, "(-1,-1)") && name != "nowhere" {
				t.Errorf("a walker that is nowhere has a cell:\n%s", got)
			}
			if name == "no-memo" || name == "word" {
				scriptstest.Golden(t, got)
			}
		})
	}
}
