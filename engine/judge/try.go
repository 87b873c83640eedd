package judge

import (
	"context"

	"github.com/mazelab/mazelab/engine"
)

// This file gives a check's verdicts without its explanations, for callers that
// have many strategies to try.

// An Attempt is one run, judged as a check would judge it.
type Attempt struct {
	Record     *engine.Record
	Right      bool
	Slow       bool   // it is right, after far too many visits
	OnlyArrows bool   // it is wrong only in that its arrows lead elsewhere
	Notes      []Note // of one that is right
}

// Try judges a strategy on one setup, under that setup's limits. A run that
// cannot be judged is not right.
func Try(ctx context.Context, s engine.Strategy, setup engine.Setup, opts Options) Attempt {
	t := (&checker{Options: opts, strategy: s}).attempt(ctx, setup)
	return Attempt{
		Record:     t.run,
		Right:      t.isRight() && !(opts.Efficient && t.symptom == slow),
		Slow:       t.symptom == slow,
		OnlyArrows: t.symptom == badArrows,
		Notes:      t.notes,
	}
}

// Hunt is like [Check], but a failure comes as it was found, on a maze that is
// not cut down, and has no faults.
func Hunt(ctx context.Context, s engine.Strategy, opts Options) (Verdict, error) {
	c, err := newChecker(s, opts)
	if err != nil {
		return Verdict{}, err
	}
	h := hunt{checker: c}
	switch failed, err := h.run(ctx); {
	case err != nil:
		return Verdict{}, err
	case failed != nil:
		return Verdict{Mazes: failed.mazes, Record: failed.run, Other: failed.other}, nil
	}
	return h.pass(ctx), ctx.Err()
}
