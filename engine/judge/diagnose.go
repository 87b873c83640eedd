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
	d, all := &diagnoser{ctx: ctx, Record: r}, Diagnosis{Notes: f.notes, Err: f.err}
	switch f.symptom {
	case noSymptom, symptom(engine.Interrupted):
	case slow:
		all.Notes = append(all.Notes, d.slowness())
	case idle, wrongWay: // on one maze it may be meant
		fault := f.explain(d)[0]
		all.Notes = append(all.Notes, Note{Code: fault.Code, Message: fault.Message})
	default:
		all.Faults = f.explain(d)
		if f.symptom.isUnfinished() && all.Faults[0].Code != Limit {
			all.Notes = append(all.Notes, Note{Limit, "the run was stopped because " + r.Stop.Message, r.Stop.Option})
		}
	}
	all.Notes = append(all.Notes, d.numbersAsArrows()...)
	if ctx.Err() != nil {
		return Diagnosis{}
	}
	return all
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
func (d *diagnoser) trace() *engine.Record {
	if d.Traced {
		return d.Record
	}
	if d.traced == nil {
		d.traced = engine.Trace(d.ctx, d.Strategy, d.Setup)
	}
	return d.traced
}

// briefTrace returns the start of a long run, with every kind of event.
func (d *diagnoser) briefTrace() *engine.Record {
	if d.briefly == nil {
		d.briefly = engine.Trace(d.ctx, d.Strategy, brief(d.Setup))
	}
	return d.briefly
}

// slowness returns the note on a run that is slow, and not wrong.
func (d *diagnoser) slowness() Note {
	f, open := d.repeatedWork(), d.Maze().OpenCells()
	switch {
	case f == nil && d.Stop == nil:
		return Note{
			Code: Slow, Message: fmt.Sprintf("it is slow: in a maze of %d open cells, it took %d steps", open, d.Steps),
		}
	case f == nil:
		return Note{Slow, fmt.Sprintf("it is slow: in a maze of %d open cells, %v", open, d.Stop), d.Stop.Option}
	}
	note := slowBecause(*f)
	if t := d.briefTrace(); f.Event < t.Len() && t.Kind(f.Event) == engine.Mark {
		note.Message += fmt.Sprintf(". Line %d wipes the mark from a dead end, so that it looks new again", f.Line)
	}
	return note
}

func slowBecause(f Fault) Note { return Note{Code: Slow, Message: "it is slow, because " + f.Message} }
