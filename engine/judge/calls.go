package judge

import (
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// An openCall is a Call event, and where it stands in its trace.
type openCall struct {
	engine.Event
	index  int
	depth  int         // from 1 for the outermost
	walker engine.Cell // where the walker was when it began
}

// unfinishedCalls returns the calls that never returned and were not suspended, oldest first.
func unfinishedCalls(t *engine.Record) []openCall {
	var calls []openCall
	at := t.Cursor().Position()
	for i, e := range t.Events(engine.Move, engine.Call) {
		if e.Kind == engine.Move {
			at = e.Cell
		} else if e.Match == t.Len() && !t.LeftSuspended(i) {
			calls = append(calls, openCall{e, i, len(calls) + 1, at})
		}
	}
	return calls
}

// firstRepeat returns the calls from one to the first that has the same key,
// or nil if all keys differ. It also returns how often the commonest key occurs.
func firstRepeat(calls []openCall, key func(openCall) string) (lap []openCall, times int) {
	places := map[string][]int{}
	for i, c := range calls {
		k := key(c)
		places[k] = append(places[k], i)
		if lap == nil && len(places[k]) == 2 {
			lap = calls[places[k][0] : i+1]
		}
		times = max(times, len(places[k]))
	}
	return lap, times
}

// cellsOf returns the cells that a lap of calls goes round.
func cellsOf(lap []openCall) []engine.Cell {
	var about []engine.Cell
	for _, c := range lap {
		about = append(about, c.Cell)
	}
	about = slices.Compact(about)
	return about[:max(1, len(about)-1)]
}

// stackAt returns the indexes of the calls that are open just before event i,
// innermost first.
func stackAt(t *engine.Record, i int) []int {
	cursor := t.Cursor()
	cursor.Seek(i)
	stack := slices.Clone(cursor.Stack())
	slices.Reverse(stack)
	return stack
}

// returned says what a call gave, as in "returned false".
func returned(results engine.Values) string {
	if len(results) == 0 {
		return "returned nothing"
	}
	return "returned " + results.First().String()
}

// nextNewCell returns the index of the first move after index i to a cell that
// was not visited before, or the record's length.
func nextNewCell(r *engine.Record, i int) int {
	cursor := r.Cursor()
	for i = nextMove(r, i); i < r.Len(); i = nextMove(r, i) {
		cursor.Seek(i)
		if !cursor.Visited(r.Event(i).Cell) {
			break
		}
	}
	return i
}

// lastMove returns the index of a record's last move, or -1.
func lastMove(r *engine.Record) int {
	i := r.Len() - 1
	for i >= 0 && r.Kind(i) != engine.Move {
		i--
	}
	return i
}

// lineOf returns the line of the event at index i, or 0 if there is none.
func lineOf(t *engine.Record, i int) int {
	if i < 0 || i >= t.Len() {
		return 0
	}
	return t.Event(i).Line
}
