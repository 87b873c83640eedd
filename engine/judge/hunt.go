package judge

import (
	"cmp"
	"context"
	"slices"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge/internal/draft"
	"github.com/mazelab/mazelab/engine/judge/internal/parallel"
)

// A hunt goes through the mazes of a check, and keeps what they show.
type hunt struct {
	*checker
	next    int // the maze to try
	notes   []string
	deepest *engine.Record
	slow    *trial   // the first on which the strategy, or the other, was only slow
	echo    *failure // the first that was looked past, in case a later maze shows its cause
}

// A failure is a trial that went wrong, with the number of mazes up to it.
type failure struct {
	trial
	mazes int
}

// run returns the failure to report, or nil if the strategy passes.
func (h *hunt) run(ctx context.Context) (*failure, error) {
	for {
		t, ok := h.nextOdd(ctx)
		switch {
		case ctx.Err() != nil || t.err != nil:
			return nil, cmp.Or(ctx.Err(), t.err)
		case !ok:
			return h.echo, nil
		case t.symptom.isEcho():
			h.echo = &failure{t, h.next}
		case h.isOnlySlow(ctx, t):
			h.slow = &t
		default:
			return &failure{t, h.next}, nil
		}
	}
}

// nextOdd returns the next trial that shows something new, and false if none does.
func (h *hunt) nextOdd(ctx context.Context) (trial, bool) {
	patient := h.slow == nil || h.isGiven() // one maze of full budgets is enough to spend on a slow search
	for t := range parallel.InOrder(ctx, h.next, h.Mazes, h.Workers, func(ctx context.Context, i int) trial {
		return h.tryNumber(ctx, i, patient)
	}) {
		h.keep(t)
		if !h.isKnown(t) {
			return t, true
		}
	}
	return trial{}, false
}

func (h *hunt) keep(t trial) {
	for _, note := range t.notes {
		if !slices.Contains(h.notes, note) {
			h.notes = append(h.notes, note)
		}
	}
	if d := h.deepest; t.isRight() && t.run != nil && t.run.Stop == nil && (d == nil ||
		cmp.Or(t.run.MaxDepth-d.MaxDepth, t.run.Maze().OpenCells()-d.Maze().OpenCells()) > 0) {
		h.deepest = t.run
	}
	if h.next++; h.Progress != nil {
		h.Progress(h.next, h.Mazes)
	}
}

// isKnown reports whether a trial adds nothing to those before it.
func (h *hunt) isKnown(t trial) bool {
	return t.err == nil && (t.symptom == sound || t.symptom.isEcho() && h.echo != nil || h.mayBeSlow(t) && h.slow != nil)
}

// mayBeSlow reports whether all that a trial shows may be that a search is slow.
// On a maze that was given, or on a tiny one, a budget stands.
func (c *checker) mayBeSlow(t trial) bool {
	if c.Efficient && !t.waitsForOther() {
		return false
	}
	return t.symptom == slow || t.symptom == overBudget && !c.isGiven() && !isTiny(t.run.Maze())
}

// isOnlySlow tells a slow search from one that never ends. Both outlast brief
// budgets, but on the smallest maze where it does so, the slow one finishes if
// it is given the usual ones.
func (h *hunt) isOnlySlow(ctx context.Context, t trial) bool {
	switch {
	case !h.mayBeSlow(t):
		return false
	case t.symptom == slow || t.waitsForOther():
		return true
	case h.deepest == nil: // it has been right on nothing
		return false
	case h.source.exam().Cases != nil: // which cannot be cut
		return true
	}
	return slices.ContainsFunc([]draft.Grain{draft.WholeLines, draft.EveryCell}, func(g draft.Grain) bool {
		t = h.cutDown(ctx, t, g)
		setup := t.run.Setup
		setup.Limits = engine.Limits{}
		return !h.attempt(ctx, setup).symptom.isUnfinished()
	})
}
