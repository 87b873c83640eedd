package judge

import (
	"context"
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

// Diagnose finds the faults of a run. It runs the strategy again, for more
// detail or to try a fix, only if the record looks wrong. If ctx ends first,
// it finds nothing.
func Diagnose(ctx context.Context, r *engine.Record) Diagnosis {
	f := verifyAny(ctx, r)
	q, d := &diagnoser{ctx: ctx, Record: r}, Diagnosis{Notes: f.notes, Err: f.err}
	switch f.symptom {
	case noSymptom, symptom(engine.Interrupted):
	case slow:
		d.Notes = append(d.Notes, q.slowness())
	case idle, wrongWay: // on one maze it may be meant
		fault := f.explain(q)[0]
		d.Notes = append(d.Notes, Note{Code: fault.Code, Message: fault.Message})
	default:
		d.Faults = f.explain(q)
		if f.symptom.isUnfinished() && d.Faults[0].Code != Limit {
			d.Notes = append(d.Notes, Note{Limit, "the run was stopped because " + r.Stop.Message, r.Stop.Option})
		}
	}
	d.Notes = append(d.Notes, q.numbersAsArrows()...)
	if ctx.Err() != nil {
		return Diagnosis{}
	}
	return d
}

// IsRight reports whether [Diagnose] would find no fault in a run, without the
// work of explaining one. Its error is that of the task's own code.
func IsRight(ctx context.Context, r *engine.Record) (bool, error) {
	f := verifyAny(ctx, r)
	return f.isRight(), f.err
}

// verifyAny is verify for a run on a maze that its task may not admit.
func verifyAny(ctx context.Context, r *engine.Record) assessment {
	if fair, err := isFair(ctx, r.Setup); err != nil {
		return assessment{err: err}
	} else if fair {
		return vetted(ctx, r.Setup, verify(ctx, r, nil))
	}
	bare := *r
	bare.Setup.Exam = nil
	f := verify(ctx, &bare, nil)
	message := fmt.Sprintf("this maze is not a case of the task %s, so the answer is not judged", r.Setup.Task)
	f.notes = append(f.notes, Note{Code: NotACase, Message: message})
	return f
}

// A diagnoser explains the symptom of one record, by whatever further runs it takes.
type diagnoser struct {
	*engine.Record
	ctx context.Context

	traced, briefly *engine.Record // once they have been asked for
}

// trace returns the run with every kind of event.
func (q *diagnoser) trace() *engine.Record {
	if q.Traced {
		return q.Record
	}
	if q.traced == nil {
		q.traced = engine.Trace(q.ctx, q.Strategy, q.Setup)
	}
	return q.traced
}

// briefTrace returns the start of a long run, with every kind of event.
func (q *diagnoser) briefTrace() *engine.Record {
	if q.briefly == nil {
		q.briefly = engine.Trace(q.ctx, q.Strategy, brief(q.Setup))
	}
	return q.briefly
}

// slowness returns the note on a run that is slow, and not wrong.
func (q *diagnoser) slowness() Note {
	f, open := q.repeatedWork(), q.Maze().OpenCells()
	switch {
	case f == nil && q.Stop == nil:
		return Note{
			Code: Slow, Message: fmt.Sprintf("it is slow: in a maze of %d open cells, it took %d steps", open, q.Steps),
		}
	case f == nil:
		return Note{Slow, fmt.Sprintf("it is slow: in a maze of %d open cells, %v", open, q.Stop), q.Stop.Option}
	}
	note := slowBecause(*f)
	if t := q.briefTrace(); f.Event < t.Len() && t.Kind(f.Event) == engine.Mark {
		note.Message += fmt.Sprintf(". Line %d wipes the mark from a dead end, so that it looks new again", f.Line)
	}
	return note
}

func slowBecause(f Fault) Note { return Note{Code: Slow, Message: "it is slow, because " + f.Message} }
