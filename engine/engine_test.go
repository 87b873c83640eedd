package engine_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
)

// grid returns the maze whose rows are written between bars.
func grid(t testing.TB, rows string) *engine.Maze {
	t.Helper()
	file, err := mazefile.Parse([]byte(strings.ReplaceAll(rows, "|", "\n")+"\n"),
		mazefile.Options{Format: mazefile.Verbatim, Wall: "#"})
	if err != nil {
		t.Fatal(err)
	}
	return file.Maze
}

func place(t testing.TB, rows string, task engine.Task) engine.Setup {
	t.Helper()
	setup, err := task.Rules().Place(grid(t, rows), engine.Placement{})
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func at(row, col int) engine.Cell { return engine.Cell{Row: row, Col: col} }

// A moves is a strategy that is written as a function, and answers nil.
type moves func(w *engine.Walk)

func (moves) Name() string      { return "moves" }
func (moves) Task() engine.Task { return engine.Find }

func (m moves) Search(_ context.Context, w *engine.Walk) (engine.Value, error) {
	m(w)
	return engine.Value{}, nil
}

func visiting(cells ...engine.Cell) moves {
	return func(w *engine.Walk) {
		for _, c := range cells {
			w.Visit(c)
		}
	}
}

func TestRules(t *testing.T) {
	const maze = "#####|G  H#|# ###"
	for _, test := range []struct {
		name     string
		task     engine.Task
		strategy moves
		want     string
	}{
		{"standing still is no visit", engine.Find, visiting(at(1, 0)), "exhausted, 1 visits"},
		{"a search need not walk back", engine.Find, visiting(at(1, 1), at(2, 1), at(1, 2), at(1, 3)),
			"found, 5 visits"},
		{"the goal stays found", engine.Find, visiting(at(1, 1), at(1, 2), at(1, 3), at(0, 3)),
			"found, 4 visits, through-wall"},
		{"a wall", engine.Find, visiting(at(0, 0)), "error, 1 visits, through-wall"},
		{"a jump", engine.Find, visiting(at(1, 2)), "error, 1 visits, jump"},
		{"a diagonal is a jump", engine.Find, visiting(at(2, 1)), "error, 1 visits, jump"},
		{"explore may jump", engine.Explore, visiting(at(2, 1)), "exhausted, 2 visits"},
		{"find has no exit", engine.Find, visiting(at(1, -1)), "error, 1 visits, off-grid"},
		{"an exit", engine.Escape, visiting(at(1, 1), at(2, 1), at(3, 1)), "exited, 3 visits"},
		{"an exit must be beside the walk", engine.Escape, visiting(at(3, 1)), "error, 1 visits, off-grid"},
		{"no move follows an exit", engine.Escape, visiting(at(1, -1), at(1, 0)), "exited, 1 visits, off-grid"},
		{"a heading between two others", engine.Find, func(w *engine.Walk) { w.Face(45) },
			"error, 1 visits, script-error"},
		{"a mark on a wall", engine.Find, func(w *engine.Walk) { w.Mark(at(0, 0), '*') },
			"error, 1 visits, through-wall"},
		{"a mark off the grid", engine.Find, func(w *engine.Walk) { w.Mark(at(9, 9), '*') },
			"error, 1 visits, off-grid"},
	} {
		rec := engine.Run(t.Context(), test.strategy, place(t, maze, test.task))
		got := fmt.Sprintf("%s, %d visits", rec.Outcome, rec.Visits)
		if rec.Stop != nil {
			got += ", " + string(rec.Stop.Cause)
		}
		if got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestOnlyARepeatingEndIsALoop(t *testing.T) {
	stopped := func(m moves) moves {
		return func(w *engine.Walk) {
			m(w)
			panic(w.Limits().Exceeded(engine.StepLimit))
		}
	}
	setup := place(t, "G   |   H", engine.Escape)
	circle := engine.Run(t.Context(), stopped(func(w *engine.Walk) {
		w.Visit(at(0, 1))
		for lap := range 50 {
			visiting(at(0, 2), at(1, 2), at(1, 1), at(0, 1))(w)
			w.Face(360 * lap)
		}
	}), setup)
	const lap = "(0,0) (0,1) (0,2) (1,2) (1,1) (0,1)\nchange angle to 0\n(0,2)\nwalking in circles from (0,2)\n"
	if circle.Outcome != engine.Loop || circle.Report() != lap {
		t.Errorf("a circle gave %s:\n%s", circle.Outcome, circle.Report())
	}
	// This one comes back to the same cell and heading, but later each time.
	spiral := engine.Run(t.Context(), stopped(func(w *engine.Walk) {
		for lap := range 20 {
			for range lap {
				visiting(at(0, 1), at(0, 0))(w)
			}
			visiting(at(1, 0), at(0, 0))(w)
		}
	}), setup)
	if spiral.Outcome != engine.Limit {
		t.Errorf("a walk that never repeats gave %s", spiral.Outcome)
	}
}

func TestARunThatIsCutAtALapHasTheCostOfTheWhole(t *testing.T) {
	setup := place(t, "G H", engine.Find)
	setup.Limits.Depth = 10_000
	fn := &engine.Func{Name: "look"}
	toAndFro := moves(func(w *engine.Walk) {
		for col := 1; ; col = 1 - col {
			w.Enter(fn)
			w.Visit(at(0, col))
		}
	})
	whole, cut := engine.RunOnce(t.Context(), toAndFro, setup), engine.Run(t.Context(), toAndFro, setup)
	if cut.Lap == nil || cut.Cost != whole.Cost {
		t.Errorf("the lap %v has the cost %+v, want %+v", cut.Lap, cut.Cost, whole.Cost)
	}
}

func TestOutputKeepsItsStartAndItsEnd(t *testing.T) {
	rec := engine.Run(t.Context(), moves(func(w *engine.Walk) {
		for i := range 300_000 {
			fmt.Fprintf(w, "%09d\n", i)
		}
	}), place(t, "GH", engine.Find))
	if out := rec.Output; !strings.HasPrefix(out, "000000000\n") || !strings.HasSuffix(out, "000299999\n") ||
		!strings.Contains(out, "[... 1951424 bytes of output left out ...]") || len(out) > 1<<20+50 {
		t.Errorf("the output has %d bytes", len(out))
	}
}

type failing struct{ moves }

func (failing) Search(context.Context, *engine.Walk) (engine.Value, error) {
	return engine.Value{}, errors.New("broken")
}

func TestAnyErrorIsAScriptError(t *testing.T) {
	rec := engine.Run(t.Context(), failing{}, place(t, "GH", engine.Find))
	if rec.Outcome != engine.Error || rec.Stop.Cause != engine.ScriptError || rec.Ending() != "stopped at (0,0)" {
		t.Errorf("got %s, %+v, %q", rec.Outcome, rec.Stop, rec.Ending())
	}
}

func TestACallIsAboutTheCellThatItsArgumentsName(t *testing.T) {
	fn := &engine.Func{Name: "go", Params: []string{"depth", "row", "col"}}
	fn.CellArgs = func() (engine.CellArgs, bool) { return engine.CellArgs{Row: 1, Col: 2}, true }
	rec := engine.Trace(t.Context(), moves(func(w *engine.Walk) {
		for col := 1; col <= 3; col++ {
			w.Enter(fn, col, 1, col)
			w.Visit(at(1, col))
		}
	}), place(t, "#####|G   H", engine.Find))
	var cells []engine.Cell
	for _, call := range rec.Events(engine.Call) {
		cells = append(cells, call.Cell)
	}
	if got := fmt.Sprint(cells); got != "[(1,1) (1,2) (1,3)]" {
		t.Errorf("the calls are about %s", got)
	}
}

func TestATraceKeepsEveryValue(t *testing.T) {
	values := engine.Values{{}, engine.Bool(false), engine.Bool(true), engine.Text(`"a"`), engine.Text("{}")}
	for _, n := range []float64{0, -1, 0.5, 1<<28 - 1, 1 << 28, -1 << 28, -1<<28 - 1, 1e300,
		math.Copysign(0, -1), math.Inf(-1), math.NaN()} {
		values = append(values, engine.Number(n))
	}
	const calls = 40_000 // enough to fill several blocks of the log
	fn := &engine.Func{Name: "f"}
	rec := engine.Trace(t.Context(), moves(func(w *engine.Walk) {
		for i := range calls {
			w.Tracer().Call(fn, engine.Values{engine.Number(float64(i)), values[i%len(values)]})
		}
	}), place(t, "GH", engine.Find))
	for i := range calls {
		if got, want := rec.Event(i).Signature(), fmt.Sprintf("f(%d, %v)", i, values[i%len(values)]); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}

func TestARecordHasTheSetupThatItWasGiven(t *testing.T) {
	setup := place(t, "GH", engine.Find)
	run, trace := engine.Run(t.Context(), visiting(), setup), engine.Trace(t.Context(), visiting(), setup)
	if run.Setup != setup || trace.Setup != setup {
		t.Errorf("the run has %+v and the trace %+v, want %+v", run.Setup, trace.Setup, setup)
	}
}

func TestTheDeepestLimitSaysThatItCannotBeRaised(t *testing.T) {
	if got := (engine.Limits{Depth: engine.MaxDepth}).Exceeded(engine.DepthLimit); got.Option != "" {
		t.Errorf("got %+v", got)
	}
}
