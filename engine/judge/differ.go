package judge

import (
	"context"
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

// difference returns a fault if two runs of one setup end differently or, if
// they must be exact, report differently.
func difference(ctx context.Context, r, other *engine.Record, exact bool) []Fault {
	f := Fault{Code: Differs, Event: atEnd}
	name := other.Strategy.Name()
	switch {
	case !endAlike(r, other):
		f.Message = fmt.Sprintf("it %s, but %s %s", ending(r), name, ending(other))
	case exact && r.Report() != other.Report():
		f.Message = fmt.Sprintf("it ends as %s does, but their reports differ", name)
	default:
		return nil
	}
	t := engine.Trace(ctx, r.Strategy, r.Setup)
	if p, parted := Part(t, other); parted {
		f.Cell, f.Event, f.Line = &p.From, p.Events[0], lineOf(t, p.Events[0])
		f.Hint = fmt.Sprintf("They part on move %d, at %v: this one %s, and %s %s.",
			p.Move, p.From, p.Action(0), name, p.Action(1))
	}
	if r.Stop != nil && !r.Stop.Cause.IsLimit() {
		return append(Diagnose(ctx, r).Faults, f) // an error is the cause of the difference
	}
	return []Fault{f}
}

// endAlike reports whether two runs have one outcome and make no opposite
// claims. An exploration must return the same value.
func endAlike(a, b *engine.Record) bool {
	switch {
	case (a.Stop == nil) != (b.Stop == nil):
		return false
	case a.Stop != nil:
		return a.Outcome == b.Outcome
	case a.Setup.Task == engine.Explore:
		return a.Answer.String() == b.Answer.String()
	case a.Outcome == engine.Exited && a.Position() != b.Position():
		return false
	}
	return a.Outcome == b.Outcome && (a.Answer.IsNil() || b.Answer.IsNil() || a.Answer.IsTrue() == b.Answer.IsTrue())
}

// ending says how a run ended, to follow the strategy's name.
func ending(r *engine.Record) string {
	switch {
	case r.Lap != nil:
		return fmt.Sprint("walks in circles from ", r.Lap.Cell)
	case r.Stop != nil:
		return fmt.Sprintf("is stopped (%s)", r.Stop.Message)
	case r.Setup.Task == engine.Explore:
		return fmt.Sprint("returns ", r.Answer)
	case r.Outcome == engine.Exited:
		return fmt.Sprintf("leaves the maze at %v and returns %v", r.Position(), r.Answer)
	case r.Outcome == engine.Found:
		return fmt.Sprint("reaches H and returns ", r.Answer)
	}
	return fmt.Sprintf("ends at %v and returns %v", r.Position(), r.Answer)
}
