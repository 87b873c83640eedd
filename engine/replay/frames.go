package replay

import "github.com/mazelab/mazelab/engine"

// A Frame is an open call, or at depth 0 the strategy itself.
type Frame struct {
	Name string       // as in "find_path(3, 4)"
	Call engine.Event // has no Func at depth 0
	Line int          // the line that it has reached; 0 if unknown
	Gone bool         // it has made a tail call, and so has no variables or place on the stack
}

// Depth returns the depth of the innermost frame. At a return, that is the
// call which is returning, and at a yield the call which yields.
func (r *Replay) Depth() int { return len(r.cursor.Stack()) }

// Yielding returns how many of the innermost calls are being suspended.
func (r *Replay) Yielding() int {
	if r.At(engine.Suspend) {
		return r.event.Calls
	}
	return 0
}

// Frames returns the size of the stack, which is the depth less one for each tail call.
func (r *Replay) Frames() int { return r.cursor.Frames() }

// isGone reports whether the call at a depth has given its frame to a tail call.
func (r *Replay) isGone(depth int) bool {
	if depth < r.Depth() {
		return r.callAt(depth + 1).Tail
	}
	before := r.now.Passed - 2
	return r.At(engine.Return) && r.Record.Kind(before) == engine.Return && r.Record.Event(before).Tail
}

// StillOpen takes the calls that were open at another moment, as their number and the
// event that began each depth. It returns how many of the outermost are in the same places now.
func (r *Replay) StillOpen(calls int, began func(depth int) int) int {
	most := min(calls, r.Depth())
	if !r.Record.HasSuspensions() { // a call then has the same ones below it for life
		for most > 0 && began(most) != r.Began(most) {
			most--
		}
		return most
	}
	depth := 0
	for depth < most && began(depth+1) == r.Began(depth+1) {
		depth++
	}
	return depth
}

// Selected returns the depth of the frame whose line, cell and variables are shown.
func (r *Replay) Selected() int { return r.selected }

// Frame returns the frame at a depth from 0 to [Replay.Depth].
func (r *Replay) Frame(depth int) Frame {
	frame := Frame{Name: r.frameName(depth), Line: r.Line(depth), Gone: r.isGone(depth)}
	if depth > 0 {
		frame.Call = r.callAt(depth)
	}
	return frame
}

// Began returns the index of the event that began the frame at a depth from 1.
func (r *Replay) Began(depth int) int { return r.cursor.Stack()[depth-1] }

func (r *Replay) callAt(depth int) engine.Event { return r.Record.Event(r.Began(depth)) }

// Line returns the line that the frame at a depth has reached, or 0 if that is unknown.
func (r *Replay) Line(depth int) int {
	switch rec := r.Record; {
	case depth < r.Depth():
		return rec.LineBelow(r.Began(depth+1), r.now.Passed)
	case r.At(engine.Call):
		return r.event.Func.Line
	case r.atEvent():
		return r.event.Line
	case !r.Ended():
		return r.now.Line
	case rec.Stop != nil && rec.Lap == nil:
		return rec.Stop.Line
	case rec.Lap != nil && rec.Len() > 0:
		return rec.Event(rec.Len() - 1).Line
	}
	return 0
}

// A Reason is why a cell is pointed out, in the words of a legend.
type Reason string

// The reasons.
const (
	NewCall      Reason = "new call"
	Resumes      Reason = "resumes"
	SelectedCall Reason = "selected call"
	Labelled     Reason = "labelled"
	Marked       Reason = "marked"
	StoppedHere  Reason = "stopped here"
)

// Focus returns the cell that the moment is about, and false if the walker
// points it out already. It is what shows a recursion unwinding while the
// walker stands still.
func (r *Replay) Focus() (engine.Cell, Reason, bool) {
	depth, reason := r.selected, SelectedCall
	switch stop := r.Record.Stop; {
	case depth < r.Depth():
	case r.Ended() && stop != nil && stop.Cell != nil:
		return *stop.Cell, StoppedHere, true
	case r.At(engine.Label):
		return r.event.Cell, Labelled, r.event.Cell != r.cursor.Position()
	case r.At(engine.Iteration):
		cell, ok := r.lastMarked()
		return cell, Marked, ok && cell != r.cursor.Position()
	case r.At(engine.Call):
		reason = NewCall
	case r.At(engine.Return) && !r.event.Tail:
		depth, reason = depth-1, Resumes
	case r.At(engine.Resume):
		reason = Resumes
	default:
		depth = 0
	}
	if depth == 0 {
		return engine.Cell{}, "", false
	}
	call := r.callAt(depth)
	return call.Cell, reason, hasCell(call) && call.Cell != r.cursor.Position()
}
