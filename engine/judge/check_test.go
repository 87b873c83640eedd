package judge_test

import (
	"context"
	"errors"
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
	"github.com/mazelab/mazelab/scripts"
)

func TestBundledStrategiesPass(t *testing.T) {
	strategies := native.All()
	for _, name := range scripts.Strategies.Names() {
		strategies = append(strategies, script(name))
	}
	for _, s := range strategies {
		// Pledge's rule promises a way out from anywhere, and not the far one.
		if v := check(t, s, judge.Options{Mazes: 100, Seed: 7, Anywhere: s.Name() == "pledge"}); !v.Passed || v.Notes != nil {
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
		{"shrinking keeps to the families", "drops-result", judge.Options{Families: corridors}, "ignored-result", "####/#HG#/####"},
		{"given mazes are not shrunk", "always-true", judge.Options{Setups: given}, "false-claim", "####/#G #/####/#H##"},
		{"a demand that is met", "found-flag", judge.Options{Require: needsPath}, "pass", ""},
		{"a demand that is not", "own-seen-table", judge.Options{Require: needsPath}, "no-path", "H G"},
		{"a wall follower needs a wall", "wall-follower", judge.Options{Anywhere: true}, "endless-recursion", ""},
		{"the short follower ends alike", "wall-follower-short", judge.Options{Against: native.WallFollower}, "pass", ""},
		{"but not from inside", "wall-follower-short", judge.Options{Against: native.WallFollower, Anywhere: true}, "differs", ""},
		{"twins that both circle agree", "wall-follower", judge.Options{Against: native.WallFollower, Anywhere: true, Exact: true}, "pass", ""},
		{"another order ends alike", "right-left-down-up", judge.Options{Against: native.FindPath}, "pass", ""},
		{"but draws another map", "right-left-down-up", judge.Options{Against: native.FindPath, Exact: true}, "differs", ""},
		{"opposite claims differ", "drops-result", judge.Options{Against: native.FindPath}, "differs", "HG"},
		{"an error comes before the difference", "no-wall-check", judge.Options{Against: native.FindPath}, "through-wall", ""},
		{"explorers are compared by value", "flood-fill", judge.Options{Against: script("count-paths")}, "differs", "HG"},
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
	slow := must(bindings.NewScript("slow", "for i = 1, 200000 do local sum = i + i end\n"+script("find-path").Source()))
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
	v := check(t, planner, judge.Options{Limits: engine.Limits{Steps: 100_000}})
	if firstCode(v.Faults) != string(judge.RepeatsWork) || v.Faults[0].Line != 12 {
		t.Errorf("got %+v, want repeats-work on the line that unmarks", v.Faults)
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for want, opts := range map[string]judge.Options{
		"there is no task":   {Task: "hide"},
		"there is no family": {Families: []judge.Family{"round"}},
		"suits the task":     {Task: engine.Escape, Families: []judge.Family{judge.Unreachable}},
		"1 or more":          {Mazes: -1},
		"the task escape":    {Anywhere: true},
		"another strategy":   {Exact: true},
	} {
		if _, err := judge.Check(t.Context(), native.FindPath, opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one that says %q", err, want)
		}
	}
}

func TestVerdictIsTheSameForAnyWorkers(t *testing.T) {
	for _, name := range []string{"avoids-only-parent", "no-edge-check", "missing-local", "prints-its-answer"} {
		one := check(t, script(name), judge.Options{Mazes: 60, Workers: 1})
		many := check(t, script(name), judge.Options{Mazes: 60, Workers: 9})
		sameRun := cmp.Comparer(func(a, b *engine.Record) bool { return a == b || a != nil && b != nil && a.Report() == b.Report() })
		if diff := cmp.Diff(one, many, sameRun); diff != "" {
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
	for _, name := range []string{"avoids-only-parent", "diagonal-step", "returns-first-try", "arrows-upside-down", "always-true"} {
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
	for _, family := range judge.Families() {
		check(t, native.FindPath, judge.Options{Mazes: 80, Families: []judge.Family{family}, Require: func(r *engine.Record) *judge.Fault {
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
	for _, name := range []string{"find-path", "wall-follower", "drops-result", "never-marks", "missing-local", "queue-never-marks", "clears-marks"} {
		b.Run(name, func(b *testing.B) {
			for s := script(name); b.Loop(); {
				check(b, s, judge.Options{})
			}
		})
	}
}

var _ judge.Localizer = (*bindings.Script)(nil)
