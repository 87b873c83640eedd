package engine

import "iter"

// An Outcome is how a run ended, as the engine saw it.
type Outcome string

// The outcomes. Unless the task wants an answer, Found and Exited stand even if
// the run is stopped afterwards.
const (
	Found     Outcome = "found"     // the walker reached the goal
	Exited    Outcome = "exited"    // the walker stepped off the grid
	Exhausted Outcome = "exhausted" // the strategy ended without doing either
	Loop      Outcome = "loop"      // a budget ran out while the walker went in circles
	Limit     Outcome = "limit"     // a budget ran out otherwise, or the run was interrupted
	Error     Outcome = "error"     // the strategy broke a rule or failed
)

// Solved reports whether the walker reached the goal or an exit.
func (o Outcome) Solved() bool { return o == Found || o == Exited }

// A Record is what happened in a run. As a [Scene] it shows how the run ended.
// It is safe for concurrent use.
type Record struct {
	board
	log log
	Cost

	Strategy Strategy
	Setup    Setup // as it was given, so a zero limit is still zero
	Outcome  Outcome
	Answer   Value  // what the strategy returned
	Stop     *Stop  // why it did not return, or nil
	Lap      *Lap   // the circle that a stopped walker was going round, or nil
	Visits   int    // cells stood on, counting the start and every return
	Output   string // what the strategy printed: past [MaxOutput], its start and end, unless it is the answer
	Seeded   bool   // whether the seed had any effect
	Numbered bool   // whether any mark was a number
	Traced   bool   // whether the events are those of [Trace]
}

// A Lap is the first time round a circle that the walker never left. The
// Record is cut where the lap ends, and is always traced.
type Lap struct {
	Cell  Cell // where it begins and ends
	First int  // the index of its first event
}

// Len returns the number of events.
func (r *Record) Len() int { return r.log.entries.len }

// CallCounts describe the calls that a trace holds. They agree with its [Cost] unless it was cut short.
type CallCounts struct {
	Total, Tail        int // how many there are, and how many of those are tail calls
	MaxDepth, MaxStack int
}

// Calls counts the calls of a trace.
func (r *Record) Calls() CallCounts { return r.log.calls }

// Solves reports whether standing on c is reaching the goal or an exit.
func (r *Record) Solves(c Cell) bool {
	return r.maze.IsGoal(c) || r.Setup.MayExit && r.maze.IsOutside(c)
}

// Arrival returns the index of the move that solved the task, which is -1 if
// the walker began on the goal. If no move did, as in any task that wants an
// answer, it returns the record's length and false.
func (r *Record) Arrival() (int, bool) {
	if r.Setup.WantsAnswer || !r.Outcome.Solved() {
		return r.Len(), false
	}
	if r.Solves(r.maze.origin()) {
		return -1, true
	}
	for i, e := range r.Events(Move) {
		if r.Solves(e.Cell) {
			return i, true
		}
	}
	return r.Len(), false
}

// Event returns the event at index i, which must be from 0 to Len()-1.
func (r *Record) Event(i int) Event { return r.log.event(i) }

// Kind returns the kind of the event at index i. It is cheaper than [Record.Event].
func (r *Record) Kind(i int) EventKind { return r.log.entries.at(i).kind }

// Main stands for the strategy itself, where the index of a Call is wanted.
const Main = -1

// End returns the index of the Return of the Call at an index. For [Main], or a call that never
// returned, that is the record's length. It is cheaper than [Event.Match].
func (r *Record) End(call int) int {
	if call == Main {
		return r.Len()
	}
	return r.log.match(r.log.entries.at(call))
}

// Results returns those of the Call at an index, and false if it never returned.
func (r *Record) Results(call int) (Values, bool) {
	if end := r.End(call); end < r.Len() {
		return r.log.unpackValues(r.log.entries.at(end)), true
	}
	return nil, false
}

// RecursiveFuncs returns the set of the functions that have a [Event.Recursive] call.
func (r *Record) RecursiveFuncs() map[*Func]bool {
	funcs := map[*Func]bool{}
	for _, fn := range r.log.funcs {
		if fn.recursive {
			funcs[fn.Func] = true
		}
	}
	return funcs
}

// Events yields, in order and with their indexes, the events of the given
// kinds, or all of them if no kind is given.
func (r *Record) Events(kinds ...EventKind) iter.Seq2[int, Event] {
	var wanted uint
	for _, kind := range kinds {
		wanted |= 1 << kind
	}
	return func(yield func(int, Event) bool) {
		for i := range r.Len() {
			if (wanted == 0 || wanted&(1<<r.Kind(i)) != 0) && !yield(i, r.Event(i)) {
				return
			}
		}
	}
}
