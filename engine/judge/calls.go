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

// unfinishedCalls returns the calls that never returned, outermost first.
func unfinishedCalls(t *engine.Record) []openCall {
	var calls []openCall
	at, _ := t.Maze().Start()
	for i, e := range t.Events(engine.Move, engine.Call) {
		if e.Kind == engine.Move {
			at = e.Cell
		} else if e.Match == t.Len() {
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

// cellsOf returns the cells that a lap of calls goes round. If the walker stays
// put, the calls may still go from cell to cell by their arguments.
func cellsOf(lap []openCall) []engine.Cell {
	var about, named []engine.Cell
	for _, c := range lap {
		about = append(about, c.Cell)
		if cell, ok := namedCell(c.Event); ok {
			named = append(named, cell)
		}
	}
	about, named = slices.Compact(about), slices.Compact(named)
	if len(about) == 1 && len(named) > 2 && named[0] == named[len(named)-1] && touches(named[0], named[1]) {
		about = named
	}
	return about[:max(1, len(about)-1)]
}

// deepest returns the most calls that a trace shows open at once.
func deepest(t *engine.Record) int {
	depth, most := 0, 0
	for i := range t.Len() {
		switch t.Kind(i) {
		case engine.Call:
			depth++
			most = max(most, depth)
		case engine.Return:
			depth--
		}
	}
	return most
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

// result returns the Return of the call at index i, and false if it has none.
func result(t *engine.Record, i int) (engine.Event, bool) {
	if end := t.Event(i).Match; end < t.Len() {
		return t.Event(end), true
	}
	return engine.Event{}, false
}

// isAbout reports whether a call's first two arguments are c's row and column.
func isAbout(call engine.Event, c engine.Cell) bool {
	named, ok := namedCell(call)
	return ok && named == c
}

func namedCell(call engine.Event) (engine.Cell, bool) {
	if len(call.Values) < 2 {
		return engine.Cell{}, false
	}
	row, isRow := call.Values[0].Int()
	col, isCol := call.Values[1].Int()
	return engine.Cell{Row: row, Col: col}, isRow && isCol
}

// returned says what a Return gave, as in "returned false".
func returned(e engine.Event) string {
	if len(e.Values) == 0 {
		return "returned nothing"
	}
	return "returned " + e.Values.First().String()
}

// nextNewCell returns the index of the first move after index i to a cell that
// was not visited before, or the record's length.
func nextNewCell(r *engine.Record, i int) int {
	cursor := r.Cursor()
	for i = nextMove(r, i); i < r.Len(); i = nextMove(r, i) {
		if cursor.Seek(i); !cursor.Visited(r.Event(i).Cell) {
			break
		}
	}
	return i
}

// isRecursive reports whether the call at index i is inside another of its own function.
func isRecursive(t *engine.Record, i int) bool {
	fn := t.Event(i).Func
	for i--; i >= 0; i-- {
		switch t.Kind(i) {
		case engine.Return:
			i = t.Event(i).Match
		case engine.Call:
			if t.Event(i).Func == fn {
				return true
			}
		}
	}
	return false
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
