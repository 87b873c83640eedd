package judge

import (
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

// unreported explains a walker that arrived, in a script that did not say so.
func (d *diagnoser) unreported() *Fault {
	if f := d.ignoredResult(); f != nil {
		return f
	}
	return d.missedGoal()
}

// firstReport returns the index of the first call that returns success because
// the walker has arrived, and false if none does before the search goes on. A
// helper that said yes to other cells too is not reporting the goal.
func firstReport(t *engine.Record) (int, bool) {
	arrived := arrival(t)
	searchesOn := nextNewCell(t, arrived)
	saidYes := map[*engine.Func]bool{}
	lastSight := -1
	for i, e := range t.Events(engine.Sight, engine.Return) {
		switch {
		case i > searchesOn:
			return 0, false
		case e.Kind == engine.Sight:
			lastSight = i
		case !e.Values.First().IsTrue():
		case i < arrived:
			saidYes[e.Func] = saidYes[e.Func] || lastSight < e.Match
		case !saidYes[e.Func] && (e.Match < max(arrived, lastSight) || t.Solves(e.Cell) && e.Named):
			return e.Match, true
		}
	}
	return 0, false
}

// ignoredResult follows the report of success from call to caller, and describes
// the caller that drops it. It returns nil if there is no report, or none does.
func (d *diagnoser) ignoredResult() *Fault {
	t := d.trace()
	call, ok := firstReport(t)
	if !ok {
		return nil
	}
	searchesOn := nextNewCell(t, t.End(call))
	for _, caller := range stackAt(t, call) {
		results, ended := t.Results(caller)
		switch name := t.Event(caller).Signature(); {
		case !ended || searchesOn < t.End(caller):
			return d.dropped(call, name+" searched on")
		case !results.First().IsTrue():
			return d.dropped(call, name+" then "+returned(results))
		}
		call = caller
	}
	switch {
	case searchesOn < t.Len() || d.Stop != nil:
		return d.dropped(call, "the script searched on")
	case claimsFailure(d.Answer):
		return d.dropped(call, "the script then returned false")
	}
	return nil
}

// dropped describes the call at an index, whose success was lost.
func (d *diagnoser) dropped(index int, instead string) *Fault {
	t := d.trace()
	call := t.Event(index)
	return &Fault{
		Code: IgnoredResult, Line: call.Line, Cell: &call.Cell, Event: call.Match,
		Message: fmt.Sprintf("%s reached %s and %s, but %s",
			call.Signature(), goalName(d.Record), returned(t.Event(call.Match).Values), instead),
		Hint: "A return ends only the call that it is in, so each caller has to return the result too. " +
			"What does this line do with the value that comes back?",
	}
}

// missedGoal describes a walker that arrived, with no call to say so.
func (d *diagnoser) missedGoal() *Fault {
	t := d.trace()
	arrived := arrival(t)
	at, _ := t.Maze().Start()
	f := &Fault{Code: MissedGoal, Cell: &at, Event: max(arrived, 0)}
	if arrived >= 0 && arrived < t.Len() {
		at, f.Line = t.Event(arrived).Cell, t.Event(arrived).Line
	}
	after := "the script returned " + d.Answer.String()
	if searchedOn(d.Record) {
		after = "the search went on, and " + after
	}
	f.Message = fmt.Sprintf("the walker reached %s at %v, but no call reported it: %s", goalName(d.Record), at, after)
	f.Hint = "A search needs a case that ends it with success. Where does yours ask whether it has reached " +
		goalName(d.Record) + ", and what does it return then?"
	if next := arrived + 1; next < t.Len() && t.Kind(next) == engine.Sight {
		f.Line = t.Event(next).Line
		f.Hint = "This line looked at the cell and could tell. What happens next, " +
			"and how does the result get to the script's last return?"
	}
	return f
}

// wrongExit describes a walker that left by its entrance, though it could have left another way.
func (d *diagnoser) wrongExit() *Fault {
	start, _ := d.Maze().Start()
	f := &Fault{
		Code: WrongExit, Cell: &start, Event: lastMove(d.trace()),
		Message: fmt.Sprintf("the walker left at %v, the way that it came in, "+
			"though it could have reached the opening at %v",
			start, *missedExit(d.Record)),
		Hint: "With one hand always on the wall, a walker passes every other opening before it is back at the " +
			"entrance. Where did yours let go of the wall, or turn back too soon?",
	}
	f.Line = lineOf(d.trace(), f.Event)
	if d.Visits == 1 {
		f.Hint = "Its very first step took it out again. The entrance is an opening too: " +
			"how can the script tell it from the exit?"
	}
	return f
}
