package judge

import (
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

// difference explains a run that ends otherwise than another of the same setup,
// or that gives another report.
func (d *diagnoser) difference(other *engine.Record) []Fault {
	name := other.Strategy.Name()
	if d.Setup.Prints && d.Stop == nil && other.Stop == nil {
		if f := d.comparePrinted(name, other.Output); f != nil {
			return []Fault{*f}
		}
	}
	f := Fault{Code: Differs, Event: atEnd, Message: fmt.Sprintf("it ends as %s does, but their reports differ", name)}
	if !endAlike(d.Record, other) {
		f.Message = fmt.Sprintf("it %s, but %s %s",
			ending(d.Record), name, ending(other)) + contrast(d.Answer, other.Answer)
	}
	if p, parted := Part(d.trace(), other); parted {
		f.Cell = &p.From
		f.Event = p.Events[0]
		f.Line = lineOf(d.trace(), p.Events[0])
		f.Hint = fmt.Sprintf("They part on move %d, at %v: this one %s, and %s %s.",
			p.Move, p.From, p.Action(0), name, p.Action(1))
	}
	if d.Stop != nil && !d.Stop.Cause.IsLimit() {
		return append(ends(d.ctx, d.Record, nil).explain(d), f) // an error is the cause of the difference
	}
	return []Fault{f}
}

// endAlike reports whether two runs have one outcome and make no opposite
// claims. Where the task wants an answer, they must give the same one.
func endAlike(a, b *engine.Record) bool {
	switch {
	case (a.Stop == nil) != (b.Stop == nil):
		return false
	case a.Stop != nil:
		return a.Outcome == b.Outcome
	case a.Setup.Prints:
		return printsText(a, b.Output)
	case a.Setup.WantsAnswer:
		return sameValue(a.Answer, b.Answer)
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
	case r.Setup.Prints:
		return "prints its answer"
	case r.Setup.WantsAnswer:
		return fmt.Sprint("returns ", clipped(r.Answer))
	case r.Outcome == engine.Exited:
		return fmt.Sprintf("leaves the maze at %v and returns %v", r.Position(), clipped(r.Answer))
	case r.Outcome == engine.Found:
		return fmt.Sprint("reaches H and returns ", clipped(r.Answer))
	}
	return fmt.Sprintf("ends at %v and returns %v", r.Position(), clipped(r.Answer))
}
