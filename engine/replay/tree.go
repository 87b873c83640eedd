package replay

import (
	"cmp"
	"iter"
	"math"

	"github.com/mazelab/mazelab/engine"
)

// TreeOptions say how much of a tree is shown.
type TreeOptions struct {
	Depth  int  // of the deepest call to show; 0 is no limit
	Unfold bool // give corridors and base cases a row for each call
	Rows   int  // the most rows to show; 0 is no limit
}

// A Tree is the calls of a run, each under the one that made it, with corridors,
// base cases and helpers folded.
type Tree struct {
	Calls         int  // how many the run made
	Levels        int  // the greatest Level of a row
	Omitted       int  // how many calls come after the last row that there is room for
	HidesDeadEnds bool // whether, to save rows, a call off the path hides all that it calls

	Derivations *Derivations

	opts   TreeOptions
	replay *Replay
	rec    *engine.Record
}

// A Row is a line of a tree: a call, or a corridor of calls folded into one.
type Row struct {
	Event  int  // the index of its call, for [Replay.Call]; of a corridor, the last
	Depth  int  // of that call, from 1
	Frames int  // the size of the stack during that call
	Level  int  // how many rows it is nested in
	Last   bool // whether it is the last row directly inside its parent

	CellNote   string // what the call finds on its cell, such as "a wall", or ""
	Derivation        // of its result
	Yields     int    // how many times the call itself yields
	Yielded    string // what it first yields

	Corridor int         // how many calls it stands for, if it is a corridor
	AllTail  bool        // whether each of those is a tail call
	From, To engine.Cell // the cells of a corridor's first and last calls
	Result   string      // of its first call, in a recursion on values

	BaseCases int // how many of its own calls to a recursive function were folded into it
	Helpers   int // how many to any other function were
	Inside    int // how many calls are hidden below it, if all are

	First int // the index of a corridor's first call

	folded int // the base cases and helpers of all its calls, with all that those call
}

// Tree folds the run's calls, into the fullest form that has few enough rows.
func (r *Replay) Tree(opts TreeOptions) *Tree {
	t := Tree{Calls: r.Record.Calls().Total, Derivations: r.Derivations(), replay: r, rec: r.Record}
	return t.Refolded(opts)
}

// Refolded returns the tree as other options show it, without analysing its values again.
func (t Tree) Refolded(opts TreeOptions) *Tree {
	opts.Rows = cmp.Or(opts.Rows, math.MaxInt)
	t.opts, t.HidesDeadEnds = opts, false
	t.measure()
	if t.Omitted > 0 && t.replay.HasPath() && !opts.Unfold {
		t.HidesDeadEnds = true
		t.measure()
	}
	return &t
}

func (t *Tree) measure() {
	rows := 0
	t.Levels, t.Omitted = 0, 0
	for row := range t.rows() {
		rows++
		if rows > t.opts.Rows {
			t.Omitted = t.Calls - t.countBefore(engine.Main, row.Event) + max(0, row.Corridor-1)
			return
		}
		t.Levels = max(t.Levels, row.Level)
	}
}

// Rows yields the rows from top to bottom.
func (t *Tree) Rows() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		scene, room := t.rec.Cursor(), t.opts.Rows
		for row := range t.rows() {
			call := t.rec.Event(row.Event)
			if row.Corridor > 0 {
				row.From, row.To = t.rec.Event(row.First).Cell, call.Cell
				if t.Derivations.Any() {
					row.Result = t.replay.Call(row.First).Result
				}
			} else {
				row.Derivation = t.Derivations.Of(row.Event)
				t.findYields(&row)
				scene.Seek(row.Event)
				row.CellNote = cellNote(scene, call)
			}
			room--
			if !yield(row) || room == 0 {
				return
			}
		}
	}
}

func (t *Tree) findYields(row *Row) {
	for i := range t.rec.OwnEvents(row.Event, engine.Suspend) {
		row.Yields++
		if row.Yields == 1 {
			row.Yielded = results(t.rec.Event(i).Values)
		}
	}
}

// CallsIn returns how many calls a row stands for: its own, and all that are folded into it.
func (t *Tree) CallsIn(row Row) int { return max(1, row.Corridor) + row.Inside + row.folded }
