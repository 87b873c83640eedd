package replay

import (
	"context"

	"github.com/mazelab/mazelab/engine"
)

// This file has what a strategy may offer besides its trace. All of it is optional.

// SourceOf returns the text of a strategy, or "" if it has none.
func SourceOf(s engine.Strategy) string {
	if script, ok := s.(Inspector); ok {
		return script.Source()
	}
	return ""
}

// An Inspector is a strategy that can run again, to show what its trace does not hold.
type Inspector interface {
	// Source returns the text in which a trace's lines are counted.
	Source() string
	// LocalsAt returns the variables of the main chunk and of each open call at a
	// moment, outermost first. Past the last event, they are as the run left them.
	LocalsAt(context.Context, engine.Setup, Moment) ([][]Variable, error)
	// LineArrivals returns, for each time that the run arrives at a line, how many
	// events have happened by then. Arrivals with no event between them count as one.
	LineArrivals(ctx context.Context, setup engine.Setup, line int) ([]int, error)
	// DataAt returns the variables that a call can see at a pause, by name, but for functions.
	DataAt(context.Context, Pause) (Data, error)
}

// An Explainer is a strategy that can run again, to see how its results come about.
type Explainer interface {
	// Explain returns the zero value for a trace that is too large to explain.
	Explain(context.Context, *engine.Record) Explanation
}

// An Explanation is what the data flow of a run shows.
type Explanation struct {
	Forms   string          // its forms of recursion, each with the line that shows it, or ""
	Results map[int]Account // by the index of each call
}

// An Account says how a call came by its result.
type Account struct {
	How     string // such as "from 3 + 4", or ""
	HandsOn string // such as "handing on total = 3 + 1", or ""
	Results int    // how many results of its recursive calls that has in it
	Memo    bool   // whether an earlier call had stored it
}

// An Evaluator understands the conditions of breakpoints.
type Evaluator interface {
	// Where runs a trace's strategy again, to find where a condition holds.
	Where(context.Context, *engine.Record, Condition) (Matches, error)
}

// A Condition picks out moments of a trace: each arrival at a line, or else
// each of some moments, at which an expression is true.
type Condition struct {
	Text  string
	Line  int
	Among []Moment // in order, and each that of an event
}

// Matches are the moments at which a [Condition] holds.
type Matches struct {
	Moments  []Moment
	Tried    int
	Failures int          // how many times it was an error, which counts as false
	Failure  *engine.Stop // the first of those
}

// A Pause is a moment of a trace, and one of the calls that are open then.
type Pause struct {
	Trace *engine.Record
	At    Moment
	Depth int          // of the call; 0 for the main chunk
	Call  engine.Event // whose arguments are the only variables of a strategy that is no [Inspector]
	Gone  bool         // as in [Frame]
}
