package judge

import (
	"context"
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

// Diagnose finds the faults of a run. It runs the strategy again, for more
// detail or to try a cure, only if the record looks wrong. If ctx ends first,
// it finds nothing.
func Diagnose(ctx context.Context, r *engine.Record) Diagnosis {
	found := verifyAny(ctx, r)
	q, d := &inquiry{ctx: ctx, Record: r}, Diagnosis{Notes: found.notes, Err: found.err}
	switch s := found.symptom; s {
	case sound, symptom(engine.Interrupted):
	case slow:
		d.Notes = append(d.Notes, q.slowness())
	case idle:
		d.Notes = append(d.Notes, q.neverBegan().Message)
	case wrongWay: // on one maze it may be meant
		d.Notes = append(d.Notes, wrongExitMessage(r))
	default:
		d.Faults = []Fault{q.explain(found)}
		if s.isUnfinished() && d.Faults[0].Code != Limit {
			d.Notes = append(d.Notes, "the run was stopped because "+r.Stop.Message)
		}
	}
	if ctx.Err() != nil {
		return Diagnosis{}
	}
	return d
}

// IsRight reports whether [Diagnose] would find no fault in a run, without the
// work of explaining one. Its error is that of the task's own code.
func IsRight(ctx context.Context, r *engine.Record) (bool, error) {
	found := verifyAny(ctx, r)
	return found.isRight(), found.err
}

// verifyAny is verify for a run on a maze that its task may not admit.
func verifyAny(ctx context.Context, r *engine.Record) finding {
	if fair, err := isFair(ctx, r.Setup); err != nil {
		return finding{err: err}
	} else if fair {
		return vetted(ctx, r.Setup, verify(ctx, r, nil))
	}
	bare := *r
	bare.Setup.Exam = nil
	found := verify(ctx, &bare, nil)
	found.notes = append(found.notes, fmt.Sprintf("this maze is not a case of the task %s, so the answer is not judged", r.Setup.Task))
	return found
}

// An inquiry explains the symptom of one record, by whatever further runs it takes.
type inquiry struct {
	*engine.Record
	ctx context.Context

	traced, briefly *engine.Record // once they have been asked for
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

// briefTrace returns the start of a long run, with every kind of event.
func (q *inquiry) briefTrace() *engine.Record {
	if q.briefly == nil {
		q.briefly = engine.Trace(q.ctx, q.Strategy, brief(q.Setup))
	}
	return q.briefly
}

// explain returns the fault behind a symptom that [verify] found.
func (q *inquiry) explain(found finding) Fault {
	f := q.describe(found)
	if cause := q.sharedVariable(f); cause != nil {
		return *cause
	}
	return *f
}

func (q *inquiry) describe(found finding) *Fault {
	switch found.symptom {
	case incorrect:
		return q.wrongAnswer(found.objection)
	case slow:
		return q.repeatsWork()
	case idle:
		return q.neverBegan()
	case unreported:
		return q.unreported()
	case wrongWay:
		return q.wrongExit()
	case badArrows:
		return q.brokenPath()
	case gaveUp, unearned, impossible:
		return q.unsolved()
	}
	return q.stopped()
}

// slowness words the note on a run that is slow, and not wrong.
func (q *inquiry) slowness() string {
	f := q.repeatedWork()
	if f == nil {
		how := fmt.Sprintf("it took %d steps", q.Steps)
		if q.Stop != nil {
			how = q.Stop.Message
		}
		return fmt.Sprintf("%s: in a maze of %d open cells, %s", SlowNote, q.Maze().OpenCells(), how)
	}
	note := SlowNote + ", because " + f.Message
	if f.Hint == wipeHint {
		note += fmt.Sprintf(". Line %d wipes the mark from a dead end, so that it looks new again", f.Line)
	}
	return note
}
