package scripts_test

import (
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/scripts"
)

func bundled(t testing.TB, name string) *bindings.Script {
	t.Helper()
	source, _ := scripts.Strategies.Read(name)
	return script(t, name, source)
}

func script(t testing.TB, name string, source []byte) *bindings.Script {
	t.Helper()
	s, err := bindings.NewScript(name, string(source))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func mustPass(t testing.TB, name string, opts judge.Options) {
	t.Helper()
	script := bundled(t, name)
	if _, isFile := scripts.Tasks.Read(string(script.Task())); isFile {
		opts.Rules = new(bundledTask(t, string(script.Task())))
	}
	verdict, err := judge.Check(t.Context(), script, opts)
	if err != nil || !verdict.Passed ||
		(verdict.Notes != nil) != (name == "iterative-deepening" || name == "lattice-no-memo") { // which are slow
		t.Errorf("%s: %v %+v %q", name, err, verdict.Faults, verdict.Notes)
	}
}

func TestEachStrategyFitsASlideAndPassesCheck(t *testing.T) {
	for _, name := range scripts.Strategies.Names() {
		lines := strings.Split(bundled(t, name).Source(), "\n")
		point := strings.TrimPrefix(lines[1], "-- ")
		if len(lines) > 34 || len(point) >= 80 || !strings.HasSuffix(point, ".") {
			t.Errorf("%s has %d lines, and opens with %q", name, len(lines), point)
		}
		mustPass(t, name, judge.Options{Anywhere: name == "pledge"})
	}
}

func TestRewritesDoWhatTheirOriginalsDo(t *testing.T) {
	for name, original := range map[string]engine.Strategy{
		"find-path-look-first":    native.FindPath,
		"find-path-mutual":        native.FindPath,
		"find-path-stack":         native.FindPath,
		"find-path-continuations": native.FindPath,
		"find-path-generator":     native.FindPath,
		"breadth-first":           native.Shortest,
		"wall-follower-tail":      native.WallFollower,
	} {
		mustPass(t, name, judge.Options{Against: original, Exact: true, Mazes: 200})
	}
}

func TestIterativeDeepeningDrawsAShortestPath(t *testing.T) {
	mustPass(t, "iterative-deepening", judge.Options{Mazes: 200, Require: func(r *engine.Record) *judge.Fault {
		start, goal := r.Maze().Markers()
		// The deepest calls look one cell past the last round's limit.
		if steps, ok := r.Maze().Distance(*start, *goal); ok && (r.MaxDepth > steps+2 || judge.DrawnPath(r) == nil) {
			return &judge.Fault{Message: r.Report()}
		}
		return nil
	}})
}

func TestCountsInRooms(t *testing.T) {
	// The numbers of self-avoiding paths between opposite corners of a square grid.
	for side, paths := range map[int]int{2: 2, 3: 12, 4: 184, 5: 8512} {
		room, err := generate.New(generate.Options{Rows: side + 2, Cols: side + 2, Algorithm: generate.Room,
			Closed: true})
		if err != nil {
			t.Fatal(err)
		}
		setup, err := engine.Explore.Rules().Place(room, engine.Placement{
			Start: &engine.Cell{Row: 1, Col: 1}, Goal: &engine.Cell{Row: side, Col: side},
		})
		if err != nil {
			t.Fatal(err)
		}
		for name, want := range map[string]int{"count-paths": paths, "flood-fill": side * side} {
			if got := engine.Run(t.Context(), bundled(t, name), setup); got.Answer != engine.Number(float64(want)) {
				t.Errorf("%s in a room of side %d: %s, want %d", name, side, got.Ending(), want)
			}
		}
	}
}
