package judge

import (
	"fmt"
	"math"
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// stuckLoop explains a script that does the same things over and over while
// the walker stands still. It returns nil for one that may only be slow. It is
// sure if the events repeat, and not only the values.
func (d *diagnoser) stuckLoop() (f *Fault, isSure bool) {
	if d.Stop.Cause != engine.StepLimit && d.Stop.Cause != engine.MemoryLimit {
		return nil, false
	}
	t := d.briefTrace()
	round := 0
	if t.Visits == d.Visits {
		round = lastRound(t)
	}
	if round == 0 && !d.Stop.Repeating {
		return nil, false
	}
	f = &Fault{
		Code: EndlessLoop, Line: d.Stop.Line, Cell: walker(d), Stack: d.Stop.Stack, Event: atEnd,
		Message: "a loop keeps coming back to this line and gets nowhere",
		Hint:    "What has to change for the loop to end? Does every way through the loop change it?",
	}
	if f.Cell != nil {
		f.Message += fmt.Sprint(", with the walker still at ", f.Cell)
	}
	if round > 0 {
		// The budget may have run out in a call that the loop made, so name a line of the loop itself.
		f.Line = outermostLine(t, t.Len()-2*round, round)
		f.Stack = nil
	}
	return f, round > 0
}

// lastRound returns the length of the stretch of events that a trace repeats
// many times at its end, or 0. What is printed may vary.
func lastRound(t *engine.Record) int {
	const window, longest = 1000, 100
	if t.Len() < window {
		return 0
	}
	same := func(a, b engine.Event) bool {
		return a.Kind == b.Kind && a.Line == b.Line && a.Cell == b.Cell && a.Mark == b.Mark &&
			slices.Equal(a.Values, b.Values)
	}
	for round := 1; round <= longest; round++ {
		i, printsOnly := t.Len()-window, true
		for ; i+round < t.Len() && same(t.Event(i), t.Event(i+round)); i++ {
			printsOnly = printsOnly && t.Kind(i) == engine.Print
		}
		if i+round == t.Len() && !printsOnly {
			return round
		}
	}
	return 0
}

// outermostLine returns the line of the event that has the fewest calls open
// around it, among n from the first.
func outermostLine(t *engine.Record, first, n int) (line int) {
	cursor, least := t.Cursor(), math.MaxInt
	for i := first; i < first+n; i++ {
		e := t.Event(i)
		if e.Kind == engine.Return || e.Kind == engine.Suspend || e.Kind == engine.Resume {
			continue
		}
		cursor.Seek(i)
		if depth := len(cursor.Stack()); depth < least || depth == least && e.Line < line {
			least, line = depth, e.Line
		}
	}
	return line
}
