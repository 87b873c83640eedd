package judge_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/native"
)

func TestNativeStrategiesPass(t *testing.T) {
	for _, s := range native.All() {
		if v := check(t, s, judge.Options{Mazes: 100, Seed: 7}); !v.Passed || v.Notes != nil {
			t.Errorf("%s: got faults %+v and notes %q", s.Name(), v.Faults, v.Notes)
		}
	}
}

func TestCheck(t *testing.T) {
	needsPath := func(r *engine.Record) *judge.Fault {
		if r.Traced && (judge.DrawnPath(r) != nil || !r.Outcome.Solved()) {
			return nil
		}
		return &judge.Fault{Code: "no-path"}
	}
	corridors := []judge.Family{judge.NoLoops, judge.Oblong}
	given := []engine.Setup{place("G H", engine.Find), place("####/#G #/####/#H##", engine.Find)}
	tests := []struct {
		name, script string
		opts         judge.Options
		want, on     string
	}{
		{"without loops a parent is enough", "avoids-only-parent", judge.Options{Families: corridors}, "pass", ""},
		{
			"shrinking keeps to the families", "drops-result", judge.Options{Families: corridors}, "ignored-result",
			"####/#HG#/####",
		},
		{
			"given mazes are not shrunk", "always-true", judge.Options{Setups: given}, "false-claim",
			"####/#G #/####/#H##",
		},
		{"a demand that is met", "found-flag", judge.Options{Require: needsPath}, "pass", ""},
		{"a demand that is not", "own-seen-table", judge.Options{Require: needsPath}, "no-path", "H G"},
		{"a wall follower needs a wall", "wall-follower", judge.Options{Anywhere: true}, "endless-recursion", ""},
		{
			"the short follower ends alike", "wall-follower-short", judge.Options{Against: native.WallFollower}, "pass",
			"",
		},
		{
			"but not from inside", "wall-follower-short", judge.Options{Against: native.WallFollower,
				Anywhere: true}, "differs", "",
		},
		{
			"twins that both circle agree", "wall-follower", judge.Options{Against: native.WallFollower, Anywhere: true,
				Exact: true}, "pass", "",
		},
		{"another order ends alike", "right-left-down-up", judge.Options{Against: native.FindPath}, "pass", ""},
		{
			"but draws another map", "right-left-down-up", judge.Options{Against: native.FindPath,
				Exact: true}, "differs", "",
		},
		{"opposite claims differ", "drops-result", judge.Options{Against: native.FindPath}, "differs", "HG"},
		{
			"an error comes before the difference", "no-wall-check", judge.Options{Against: native.FindPath},
			"through-wall", "",
		},
		{
			"explorers are compared by value", "flood-fill", judge.Options{Against: script("count-paths")}, "differs",
			"HG",
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			test.opts.Mazes = 100
			v := check(t, script(test.script), test.opts)
			if got := firstCode(v.Faults); got != test.want {
				t.Fatalf("got %s, want %s: %+v", got, test.want, v.Faults)
			}
			if test.on != "" && rowsOf(v.Record.Maze()) != test.on {
				t.Errorf("it fails on %q, want %q", rowsOf(v.Record.Maze()), test.on)
			}
		})
	}
}

func TestSlowScriptIsNoRunaway(t *testing.T) {
	slow := must(bindings.NewScript("slow", "for i = 1, 200000 do local sum = i + i end\n"+
		script("find-path").Source()))
	if v := check(t, slow, judge.Options{Mazes: 10}); !v.Passed {
		t.Errorf("got %+v, want a pass", v.Faults)
	}
}

func TestPlanningCanRepeatWork(t *testing.T) {
	planner := must(bindings.NewScript("planner", `
local path = {}
local function plan(r, c)
  if not maze.is_free(r, c) then return false end
  table.insert(path, { r, c })
  if maze.is_goal(r, c) then return true end
  maze.mark(r, c)
  for angle = 0, 270, 90 do
    if plan(maze.neighbor(r, c, angle)) then return true end
  end
  table.remove(path)
  maze.unmark(r, c)
  return false
end
if not plan(maze.start()) then return false end
for _, cell in ipairs(path) do maze.visit(cell[1], cell[2]) end
return true
`))
	opts := judge.Options{Mazes: 200, Limits: engine.Limits{Steps: 100_000}}
	if v := check(t, planner, opts); !v.Passed || !strings.Contains(fmt.Sprint(v.Notes), "Line 12 wipes") {
		t.Errorf("got %+v, want a pass with a note", v)
	}
	opts.Efficient = true
	if v := check(t, planner, opts); firstCode(v.Faults) != string(judge.RepeatsWork) || v.Faults[0].Line != 12 {
		t.Errorf("got %+v, want repeats-work on the line that unmarks", v.Faults)
	}
}

func TestSlowIsWrongOnlyWhereItIsAskedAbout(t *testing.T) {
	for name, c := range map[string]struct {
		opts judge.Options
		want string
	}{
		"beside a reference": {judge.Options{Mazes: 150, Against: native.FindPath}, "pass"},
		"to be efficient":    {judge.Options{Efficient: true}, "repeats-work"},
	} {
		if v := check(t, script("unmarks"), c.opts); firstCode(v.Faults) != c.want {
			t.Errorf("%s: got %+v, want %s", name, v.Faults, c.want)
		}
	}
}

func TestAGivenMazeThatIsTooMuchIsNotJudged(t *testing.T) {
	room := place("G      /       /       /       /      #/     #H", engine.Find)
	timed := room
	timed.Limits.Steps = 300_000
	for name, c := range map[string]struct {
		script  string
		setups  []engine.Setup
		tooSlow bool
	}{
		"a slow search":           {script("unmarks").Source(), []engine.Setup{room}, true},
		"with a limit of its own": {script("unmarks").Source(), []engine.Setup{timed}, false},
		"a loop that never ends":  {"local n = 0 while true do n = n + 1 end", []engine.Setup{room}, false},
		"a fault on a further maze": {"if maze.size() == 1 then error() end " + script("unmarks").Source(),
			[]engine.Setup{room, place("G H", engine.Find)}, false},
	} {
		v := check(t, lua(c.script), judge.Options{Setups: c.setups, Limits: engine.Limits{Steps: 300_000}})
		if v.Passed || v.TooSlow != c.tooSlow {
			t.Errorf("%s: got %+v", name, v)
		}
	}
}

func TestOnlyJudgedMazesCountAsPassed(t *testing.T) {
	slow, quick := check(t, script("unmarks"), judge.Options{}), check(t, script("find-path"), judge.Options{})
	if !slow.Passed || slow.Unfinished == 0 || quick.Unfinished > 0 {
		t.Errorf("unfinished: %d of the slow search's mazes, and %d of the quick one's",
			slow.Unfinished, quick.Unfinished)
	}
}

// listSearch looks through a list for each cell, and gives up at a depth.
const listSearch = `local seen = {}
local function has(r, c)
  for _, cell in ipairs(seen) do if cell[1] == r and cell[2] == c then return true end end
end
local function find(depth, r, c)
  if depth > %v or not maze.is_free(r, c) or has(r, c) then return false end
  seen[#seen + 1] = { r, c }
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  for angle = 0, 270, 90 do
    if find(depth + 1, maze.neighbor(r, c, angle)) then return true end
  end
  return false
end
return find(0, maze.start())`

func TestQuadraticWork(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a hundred million steps")
	}
	t.Parallel()
	for name, c := range map[string]struct {
		cap       any
		efficient bool
		want      string
	}{
		"is right":           {"math.huge", false, "pass"},
		"is not efficient":   {"math.huge", true, "repeats-work"},
		"hides no depth cap": {2000, false, "gave-up-early"},
	} {
		opts := judge.Options{Mazes: 100, Efficient: c.efficient, Families: []judge.Family{judge.Loops}}
		v := check(t, lua(fmt.Sprintf(listSearch, c.cap)), opts)
		if firstCode(v.Faults) != c.want {
			t.Errorf("it %s: got %+v", name, v.Faults)
		} else if c.want == "gave-up-early" && engine.Run(t.Context(), v.Record.Strategy, v.Record.Setup).Stop != nil {
			t.Errorf("the counterexample does not finish under its limits, %+v", v.Record.Setup.Limits)
		}
	}
}

func TestALoopThatWaitsForALargeMazeIsNotMerelySlow(t *testing.T) {
	if testing.Short() {
		t.Skip("it spends many whole budgets")
	}
	for _, cells := range []string{"100", "900"} { // only the deep maze has the second
		source := "local rows, cols = maze.size() local n = 0 while rows * cols > " + cells + " do n = n + 1 end\n" +
			script("find-path").Source()
		if v := check(t, lua(source), judge.Options{Limits: engine.Limits{Steps: 500_000}}); v.Passed {
			t.Errorf("past %s cells: it passed, with the notes %q", cells, v.Notes)
		}
	}
}

func TestTheDeepMazeBreaksNoLimitOfOurs(t *testing.T) {
	quadratic := "local rows, cols = maze.size() for _ = 1, (rows * cols) ^ 2 / 10 do end\n" +
		script("find-path").Source()
	for name, v := range map[string]judge.Verdict{
		"steps": check(t, lua(quadratic), judge.Options{Mazes: 100}),
		"depth": check(t, script("find-path"), judge.Options{Mazes: 100, Limits: engine.Limits{Depth: 400}}),
	} {
		if !v.Passed {
			t.Errorf("%s: %+v", name, v.Faults)
		}
	}
}

func TestAnswersAreComparedWhole(t *testing.T) {
	for _, c := range []struct{ mine, theirs, want string }{
		{"{1, 2, 3, 4, 5, 6}", "{1, 2, 3, 4, 5, 6}", ""},
		{"{a = 1, b = {2}}", "{b = {2}, a = 1}", ""},
		{"0.1 + 0.2", "0.3", ""},
		{"{1, 2, 3, 4, 9, 9}", "{1, 2, 3, 4, 5, 6}", "at item 5: 9 in place of 5"},
		{"{1, 2}", "{1, 2, 3}", "at item 3: nothing in place of 3"},
		{"{a = 1, c = 1}", "{b = 1, c = 1}", `at the key "b": nothing in place of 1`},
		{"{{{{{{1}}}}}}", "{{{{{{2}}}}}}", "at item 1"},
		{"('x'):rep(20000) .. 'a'", "('x'):rep(20000) .. 'b'", "it returns"},
		{"'1'", "1", "it returns"},
	} {
		v := check(t, lua("return "+c.mine), judge.Options{
			Rules: new(engine.Explore.Rules()), Mazes: 1, Against: lua("return " + c.theirs),
		})
		if v.Passed != (c.want == "") || !v.Passed && !strings.Contains(v.Faults[0].Message, c.want) {
			t.Errorf("%s beside %s: got %+v, want %q", c.mine, c.theirs, v.Faults, c.want)
		}
	}
}

func TestACountThatSkipsAnEdgeIsCaught(t *testing.T) {
	const regions = `
local function sink(row, col)
  if not maze.is_free(row, col) then return 0 end
  maze.mark(row, col)
  for angle = 0, 270, 90 do sink(maze.neighbor(row, col, angle)) end
  return 1
end
local count, rows, cols = 0, maze.size()
for row = 0, rows - 1 do for col = 0, cols - 1 do count = count + sink(row, col) end end
return count`
	for _, slip := range [][2]string{{"row = 0", "row = 1"}, {"col = 0", "col = 1"}, {"rows - 1", "rows - 2"},
		{"cols - 1", "cols - 2"}} {
		v := check(t, lua(strings.Replace(regions, slip[0], slip[1], 1)), judge.Options{
			Rules: new(engine.Explore.Rules()), Against: lua(regions),
		})
		if v.Passed || v.Record.Maze().OpenCells() > 3 {
			t.Errorf("with %s: got %+v", slip[1], v)
		}
	}
}

func TestStarsAreAPathOnlyIfOneWayTakesInThemAll(t *testing.T) {
	for drawing, want := range map[string]int{
		"G**H": 4, "G*/**/*H": 6, "G**/**H/**#": 8, "G**/***/**H": 9, "G*H/**#": 5, "G*H/#*#": 0, "G*H/#**/#**": 7,
		"G*H#*": 0, "G***/****/****/***H": 0, "G* H": 0,
	} {
		setup := place(strings.ReplaceAll(drawing, "*", " "), engine.Explore)
		var source strings.Builder
		for row, line := range strings.Split(drawing, "/") {
			for col, char := range line {
				if char == '*' {
					fmt.Fprintf(&source, "maze.mark(%d, %d)\n", row, col)
				}
			}
		}
		if path := judge.DrawnPath(engine.Run(t.Context(), lua(source.String()), setup)); len(path) != want {
			t.Errorf("%s: got %v, want %d cells", drawing, path, want)
		}
	}
}

func TestAGoalBesideTheStartIsNoMarkedPathByItself(t *testing.T) {
	for source, want := range map[string]int{
		``:                                0,
		`maze.mark(0, 0, "o")`:            0,
		`maze.mark(0, 0, maze.DOWN)`:      0,
		`maze.mark(0, 0, maze.RIGHT)`:     2,
		`maze.mark(0, 0)`:                 2,
		`maze.mark(0, 0) maze.mark(1, 0)`: 0,
		`maze.mark(1, 0) maze.mark(1, 1)`: 4,
	} {
		run := engine.Run(t.Context(), lua(source), place("GH/  ", engine.Explore))
		if path := judge.MarkedPath(run); len(path) != want {
			t.Errorf("%s: got %v, want %d cells", source, path, want)
		}
	}
}

// A brokenInterpreter fails as no script can make it.
type brokenInterpreter struct{ engine.Strategy }

func (brokenInterpreter) Search(context.Context, *engine.Walk) (engine.Value, error) {
	return engine.Value{}, &engine.Stop{Cause: engine.Internal, Message: "a bug"}
}

func TestWhatCannotBeJudgedGetsNoVerdict(t *testing.T) {
	_, err := judge.Check(t.Context(), brokenInterpreter{native.FindPath}, judge.Options{})
	if stop, ok := errors.AsType[*engine.Stop](err); !ok || stop.Cause != engine.Internal {
		t.Errorf("got %v, want the interpreter's failure", err)
	}
	for _, other := range []string{"no-wall-check", "never-marks", "counts-for-ever"} {
		_, err := judge.Check(t.Context(), script(other), judge.Options{
			Against: script(other), Limits: engine.Limits{Steps: 200_000},
		})
		if err == nil || !strings.Contains(err.Error(), other+" itself fails") {
			t.Errorf("got %v, want an error about %s", err, other)
		}
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for want, opts := range map[string]judge.Options{
		"there is no family": {Families: []judge.Family{"round"}},
		"suits the task":     {Rules: new(engine.Escape.Rules()), Families: []judge.Family{judge.Unreachable}},
		"1 or more":          {Mazes: -1},
		"the task escape":    {Anywhere: true},
		"another strategy":   {Exact: true},
	} {
		if _, err := judge.Check(t.Context(), native.FindPath, opts); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one that says %q", err, want)
		}
	}
}

func TestVerdictIsTheSameForAnyWorkers(t *testing.T) {
	for _, name := range []string{"avoids-only-parent", "no-edge-check", "missing-local", "prints-its-answer"} {
		one := check(t, script(name), judge.Options{Mazes: 60, Workers: 1})
		many := check(t, script(name), judge.Options{Mazes: 60, Workers: 9})
		sameRun := cmp.Comparer(func(a, b *engine.Record) bool {
			return a == b || a != nil && b != nil && a.Report() == b.Report()
		})
		sameMaze := cmp.Comparer(func(a, b *engine.Maze) bool { return mazefile.Text(a) == mazefile.Text(b) })
		if diff := cmp.Diff(one, many, sameRun, sameMaze); diff != "" {
			t.Errorf("%s (-one +many):\n%s", name, diff)
		}
	}
}

func TestCheckStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := judge.Check(ctx, native.FindPath, judge.Options{Mazes: 1 << 30, Progress: func(int, int) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestNothingCanGoFromACounterexample(t *testing.T) {
	for _, name := range []string{"avoids-only-parent", "diagonal-step", "returns-first-try", "arrows-upside-down",
		"always-true"} {
		v := check(t, script(name), judge.Options{Seed: 3})
		for _, smaller := range oneSmaller(mazefile.Rows(v.Record.Maze())) {
			if !strings.Contains(smaller, "G") || !strings.Contains(smaller, "H") {
				continue
			}
			d := judge.Diagnose(t.Context(), engine.Run(t.Context(), script(name), place(smaller, engine.Find)))
			if firstCode(d.Faults) == firstCode(v.Faults) {
				t.Errorf("%s fails on %q as it does on %q", name, smaller, rowsOf(v.Record.Maze()))
			}
		}
	}
}

// oneSmaller returns a maze without each of its rows, columns and open cells in turn.
func oneSmaller(rows []string) (mazes []string) {
	for i := range rows {
		mazes = append(mazes, strings.Join(slices.Delete(slices.Clone(rows), i, i+1), "/"))
	}
	for col := range rows[0] {
		var narrower []string
		for _, row := range rows {
			narrower = append(narrower, row[:col]+row[col+1:])
		}
		mazes = append(mazes, strings.Join(narrower, "/"))
	}
	whole := strings.Join(rows, "/")
	for i, char := range whole {
		if char == ' ' {
			mazes = append(mazes, whole[:i]+"#"+whole[i+1:])
		}
	}
	return mazes
}

func TestFamiliesKeepTheirPromises(t *testing.T) {
	isScatter := func(f judge.Family) bool { return f == judge.Scatter }
	for _, family := range slices.DeleteFunc(judge.Families(), isScatter) {
		check(t, native.FindPath, judge.Options{Mazes: 80, Families: []judge.Family{family},
			Require: func(r *engine.Record) *judge.Fault {
				start, goal := r.Maze().Markers()
				steps, reachable := r.Maze().Distance(*start, *goal)
				if reachable == (family == judge.Unreachable) || (steps == 1) != (family == judge.Beside) ||
					(len(r.Maze().Openings()) > 0) != (family == judge.NoBorder) {
					t.Errorf("%q is no maze of the family %s", rowsOf(r.Maze()), family)
				}
				return nil
			}})
	}
}

// A crowdedStrategy runs out of memory once, as if another run had taken it.
type crowdedStrategy struct {
	engine.Strategy
	once sync.Once
}

func (s *crowdedStrategy) Search(ctx context.Context, w *engine.Walk) (answer engine.Value, err error) {
	if s.once.Do(func() { err = w.Limits().Exceeded(engine.MemoryLimit) }); err != nil {
		return answer, err
	}
	return s.Strategy.Search(ctx, w)
}

func TestMazeIsRunAgainAfterAMemoryStop(t *testing.T) {
	if v := check(t, &crowdedStrategy{Strategy: native.FindPath}, judge.Options{Mazes: 20}); !v.Passed {
		t.Errorf("got %+v, want a pass", v.Faults)
	}
}

func BenchmarkCheck(b *testing.B) {
	for _, name := range []string{"find-path", "wall-follower", "drops-result", "never-marks", "missing-local",
		"queue-never-marks", "clears-marks"} {
		b.Run(name, func(b *testing.B) {
			for s := script(name); b.Loop(); {
				check(b, s, judge.Options{})
			}
		})
	}
}

var _ judge.Localizer = (*bindings.Script)(nil)
