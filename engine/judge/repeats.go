package judge

import (
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

// mostVisits is how many visits a search of m may make: 1,000, or the cube of
// its open cells if that is more.
func mostVisits(m *engine.Maze) int {
	open := min(m.OpenCells(), 1290) // the cube still fits in 31 bits, and no run is that long
	return max(1000, open*open*open)
}

// repeatedWork explains a long run of a script that forgets what it has found. It
// returns nil for any other.
func (d *diagnoser) repeatedWork() *Fault {
	switch {
	case d.Setup.WantsAnswer:
		return d.repeatsCalls()
	case !isSearch(d.Setup.Rules):
		return nil
	case d.keepsComingBack():
		return d.repeatsWork()
	}
	return d.repeatsPlanning()
}

// keepsComingBack reports whether the walker has stood on its cells far more
// often than backing out of dead ends can explain.
func (d *diagnoser) keepsComingBack() bool {
	const visitsPerCell = 8
	return d.Visits > mostVisits(d.Maze()) || d.Visits > 1000 && d.Visits > visitsPerCell*len(visitCounts(d.Record))
}

func visitCounts(r *engine.Record) map[engine.Cell]int {
	counts := map[engine.Cell]int{}
	for _, e := range r.Events(engine.Move) {
		counts[e.Cell]++
	}
	return counts
}

// repeatsWork explains a search that forgets where it has been.
func (d *diagnoser) repeatsWork() *Fault {
	counts := visitCounts(d.Record)
	var busiest engine.Cell
	for _, e := range d.Events(engine.Move) {
		if counts[e.Cell] > counts[busiest] {
			busiest = e.Cell
		}
	}
	f := &Fault{
		Code: RepeatsWork, Cell: &busiest, Event: atEnd,
		Message: fmt.Sprintf("the search goes over the same ground again and again: "+
			"it made %d visits to %d open cells, %d of them to %v",
			d.Visits, d.Maze().OpenCells(), counts[busiest], busiest),
		Hint: "A cell that led nowhere once will lead nowhere the next time. " +
			"What does the search remember of a cell after it has left it?",
	}
	if d.Stop != nil {
		f.Message += ", and was not done"
	}
	pointAtForgetting(f, d.briefTrace())
	return f
}

// repeatsCalls explains a recursion that works out one result many times, or returns nil.
func (d *diagnoser) repeatsCalls() *Fault {
	const often = 20
	t := d.briefTrace()
	for _, e := range t.Events(engine.Mark) {
		if e.Mark == ' ' {
			return nil // it backtracks, so a result depends on the marks, however alike they have been so far
		}
	}
	results, counts := map[string]string{}, map[string]int{}
	var f *Fault
	for i, e := range t.Events(engine.Call) {
		gave, _ := t.Results(i)
		if !e.Recursive || len(e.Values) == 0 || len(gave) == 0 || !makesCalls(t, i) {
			continue
		}
		call := e.Signature()
		if before, known := results[call]; known && before != gave.String() {
			return nil // it depends on more than its arguments
		}
		results[call] = gave.String()
		counts[call]++
		if counts[call] == often && f == nil {
			f = &Fault{
				Code: RepeatsWork, Line: e.Line, Event: i,
				Message: fmt.Sprintf("it works out %s again and again, and gets %s every time", call, gave),
				Hint: "A call with the same arguments gives the same result. Could a table remember it, " +
					"the first time?",
			}
		}
	}
	return f
}

// makesCalls reports whether the finished call at index i made a recursive one.
func makesCalls(t *engine.Record, i int) bool {
	for j, end := i+1, t.End(i); j < end; j++ {
		if t.Kind(j) == engine.Call && t.Event(j).Recursive {
			return true
		}
	}
	return false
}

const wipeHint = "This line wipes the mark from a dead end, so it looks new to the next call that comes by. " +
	`What could you leave there to say "tried, and no use"?`

// repeatsPlanning explains a search that forgets its dead ends while it plans a
// way, before the walker moves. It returns nil for any other run.
func (d *diagnoser) repeatsPlanning() *Fault {
	const often = 50 // far more than a cell has neighbours to be tried from
	if d.Visits > 1 {
		return nil
	}
	wipes := map[engine.Cell]int{}
	for i, e := range d.briefTrace().Events(engine.Mark) {
		if e.Mark != ' ' {
			continue
		}
		wipes[e.Cell]++
		if wipes[e.Cell] == often {
			return &Fault{
				Code: RepeatsWork, Line: e.Line, Cell: &e.Cell, Event: i, Hint: wipeHint,
				Message: fmt.Sprintf("the search goes over the same ground again and again: "+
					"it keeps marking and clearing %v, and was not done", e.Cell),
			}
		}
	}
	return nil
}

// pointAtForgetting sets f's line to where the walker first comes back to a
// cell, or to where the mark on that cell was wiped.
func pointAtForgetting(f *Fault, t *engine.Record) {
	last := map[engine.Cell]int{} // the index of the cell's latest move or mark
	for i, e := range t.Events(engine.Move, engine.Mark) {
		before, known := last[e.Cell]
		last[e.Cell] = i
		if !known || e.Kind != engine.Move {
			continue
		}
		if wipe := t.Event(before); wipe.Kind == engine.Mark && wipe.Mark == ' ' {
			f.Line, f.Event = wipe.Line, before
			f.Hint = wipeHint
			return
		}
		if f.Event == atEnd {
			f.Line, f.Event = e.Line, i
		}
	}
}
