package judge

import (
	"context"

	"github.com/mazelab/mazelab/engine"
)

// Diagnose finds the faults of a run. It runs the strategy again, for more
// detail or to try a cure, only if the record looks wrong. If ctx ends first,
// it finds nothing.
func Diagnose(ctx context.Context, r *engine.Record) Diagnosis {
	d := diagnose(ctx, r, false)
	if ctx.Err() != nil {
		return Diagnosis{}
	}
	if len(d.Faults) > 0 && d.Faults[0].Code != Limit && r.Stop != nil && r.Stop.Cause.IsLimit() {
		d.Notes = append(d.Notes, "the run was stopped because "+r.Stop.Message)
	}
	return d
}

func diagnose(ctx context.Context, r *engine.Record, strict bool) Diagnosis {
	q := &inquiry{ctx: ctx, Record: r, strict: strict}
	fault := q.symptom()
	if fault == nil {
		return Diagnosis{Notes: q.notes}
	}
	if cause := q.sharedVariable(fault); cause != nil {
		fault = cause
	}
	return Diagnosis{Faults: []Fault{*fault}}
}

// An inquiry is the diagnosis of one record.
type inquiry struct {
	*engine.Record
	ctx    context.Context
	strict bool // hold the run to all that Check asks, of which a lone run gets only a note
	notes  []string

	traced, hurriedly *engine.Record // once they have been asked for
}

// trace returns the run with every kind of event.
func (q *inquiry) trace() *engine.Record {
	if q.Traced {
		return q.Record
	}
	if q.traced == nil {
		q.traced = engine.Trace(q.ctx, q.Strategy, q.Setup)
	}
	return q.traced
}

// hurriedTrace returns the start of a long run, with every kind of event.
func (q *inquiry) hurriedTrace() *engine.Record {
	if q.hurriedly == nil {
		q.hurriedly = engine.Trace(q.ctx, q.Strategy, hurried(q.Setup))
	}
	return q.hurriedly
}

func (q *inquiry) note(text string) { q.notes = append(q.notes, text) }

// onlyInCheck returns a fault of a strict inquiry, and otherwise notes it.
func (q *inquiry) onlyInCheck(f *Fault) *Fault {
	if q.strict {
		return f
	}
	q.note(f.Message)
	return nil
}

// symptom returns the first thing that the record shows to be wrong, or nil.
func (q *inquiry) symptom() *Fault {
	switch {
	case q.Stop != nil:
		return q.stopped()
	case q.Setup.Task == engine.Explore:
		return q.idle()
	case q.Setup.Task == engine.Find && q.Visits > mostVisits(q.Maze()):
		return q.repeatsWork()
	case q.Outcome.Solved():
		return q.solved()
	}
	return q.unsolved()
}

// prize returns what the messages call the place that solves the task.
func (q *inquiry) prize() string {
	if _, ok := q.Maze().Goal(); ok && q.Outcome != engine.Exited {
		return "H"
	}
	return "the exit"
}

// claimsFailure reports whether an answer is false, and not merely nil.
func claimsFailure(answer engine.Value) bool { return answer == engine.Bool(false) }

// hurried returns a setup with budgets that any linear search stays well
// inside, and that stop a runaway in a moment.
func hurried(setup engine.Setup) engine.Setup {
	l := setup.Limits.For(setup.Maze)
	l.Depth = min(l.Depth, 2*runawayDepth(setup.Maze))
	l.Steps = min(l.Steps, 100_000+2_000*int64(setup.Maze.OpenCells()))
	setup.Limits = l
	return setup
}
