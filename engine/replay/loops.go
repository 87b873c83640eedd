package replay

import (
	"context"

	"github.com/mazelab/mazelab/engine"
)

// This file is for a script that works by loops. It has no stack of calls to show what it
// is doing, so its variables are shown, and its iterations are steps unless it has moves.

// maxLoopSteps is the most instructions of a run whose loops are watched, which takes running it again.
const maxLoopSteps = 1_000_000

// Trace is [engine.TraceToShow]. If the run neither recurses, moves nor builds, its iterations are recorded too.
func Trace(ctx context.Context, s engine.Strategy, setup engine.Setup) *engine.Record {
	rec := engine.TraceToShow(ctx, s, setup)
	if setup.Iterations || !worksByLoops(rec) {
		return rec
	}
	for range rec.Events(engine.Move, engine.Build, engine.Carve) {
		return rec
	}
	setup.Iterations = true
	return engine.TraceToShow(ctx, s, setup)
}

// worksByLoops reports whether a trace is of a script that never recurses, and is short enough to watch.
func worksByLoops(rec *engine.Record) bool {
	_, isScript := rec.Strategy.(Inspector)
	return isScript && rec.Steps <= maxLoopSteps && len(rec.RecursiveFuncs()) == 0
}

// isIterationAStep reports whether the Iteration at an index has anything to show. It
// has not if it comes straight after a step of its own, or the end of a loop inside it.
func isIterationAStep(rec *engine.Record, i int) bool {
	if i == 0 {
		return true
	}
	switch rec.Kind(i - 1) {
	case engine.Label, engine.Return:
		return false
	case engine.Iteration:
		return rec.Event(i-1).Line <= rec.Event(i).Line
	}
	return true
}

// Data are the variables of a script at some moment.
type Data struct {
	Values []Variable // all that are no tables
	Tables []Table
}

// A Table is a variable that holds one. Its items are in order of rows, and then of columns.
type Table struct {
	Name  string
	Items []Item
}

// An Item is a value with its keys. It has a Row only in a table of tables.
type Item struct {
	Row, Col, Value string
	Changed         bool // since the step before
}

// ShowsData reports whether [Replay.Data] has anything to say of the run.
func (r *Replay) ShowsData() bool { return r.byLoops }

// Data returns the variables that the selected call can see, at the cost of two more runs up to the present moment.
func (r *Replay) Data(ctx context.Context) (Data, error) {
	if !r.ShowsData() || r.now == (Moment{}) {
		return Data{}, nil
	}
	script, at := r.Record.Strategy.(Inspector), r.Pause()
	data, err := script.DataAt(ctx, at)
	if err != nil {
		return data, err
	}
	at.At = Moment{Passed: r.sinceLastStep()}
	before, err := script.DataAt(ctx, at)
	data.markChanges(before)
	return data, err
}

func (d Data) markChanges(before Data) {
	type place struct {
		table string
		Item
	}
	old := map[place]bool{}
	for _, table := range before.Tables {
		for _, item := range table.Items {
			old[place{table.Name, item}] = true
		}
	}
	for _, table := range d.Tables {
		for i, item := range table.Items {
			table.Items[i].Changed = !old[place{table.Name, item}]
		}
	}
}

// lastMarked returns the cell of the latest mark since the step before this moment.
func (r *Replay) lastMarked() (engine.Cell, bool) {
	for i, first := r.cursor.Index()-1, r.sinceLastStep(); i >= first; i-- {
		if r.Record.Kind(i) == engine.Mark {
			return r.Record.Event(i).Cell, true
		}
	}
	return engine.Cell{}, false
}
