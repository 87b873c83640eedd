package judge

import (
	"cmp"
	"context"
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// A hunt goes through the mazes of a check, and keeps what they show.
type hunt struct {
	*checker
	next       int // the maze to try
	notes      []Note
	cases      []Case   // on which it was right
	rate       int64    // see noteRate
	slow       *trial   // the first on which the strategy, or the other, was only slow
	unfinished int      // how many were not judged, for that reason
	pending    *failure // the first that was looked past, in case a later maze shows a plainer one
}

// A failure is a trial that went wrong, with the number of mazes up to it.
type failure struct {
	trial
	mazes int
}

// run returns the failure to report, or nil if the strategy passes.
func (h *hunt) run(ctx context.Context) (*failure, error) {
	for {
		t, ok := h.nextNotable(ctx)
		switch {
		case ctx.Err() != nil || t.err != nil:
			return nil, cmp.Or(ctx.Err(), t.err)
		case !ok:
			return h.pending, nil
		case t.symptom.isIndirect():
			h.pending = &failure{t, h.next}
		case !h.isOnlySlow(ctx, t):
			return &failure{t, h.next}, nil
		default:
			h.keepSlow(t)
		}
	}
}

// nextNotable returns the next trial that shows something new, and false if none does.
func (h *hunt) nextNotable(ctx context.Context) (trial, bool) {
	fullBudget := h.slow == nil || h.isGiven() // one maze of full budgets is enough to spend on a slow search
	try := func(ctx context.Context, i int) trial { return h.tryNumber(ctx, i, fullBudget) }
	end := h.Mazes
	if h.hasDeepCase() {
		end--
	}
	for t := range inOrder(ctx, h.next, end, h.Workers, try) {
		if h.isNew(t) {
			return t, true
		}
	}
	if h.next == h.Mazes || ctx.Err() != nil {
		return trial{}, false
	}
	t, ok := h.tryDeep(ctx)
	if !ok {
		t = try(ctx, h.next)
	}
	return t, h.isNew(t)
}

// isNew keeps what a trial shows, and reports whether it adds to those before it.
func (h *hunt) isNew(t trial) bool {
	h.keep(t)
	switch {
	case t.err != nil:
		return true
	case h.mayBeSlow(t) && h.slow != nil:
		h.keepSlow(t)
		return false
	}
	return t.isUnjudged || t.symptom != noSymptom &&
		!(t.symptom.isIndirect() && h.pending != nil && h.pending.symptom.isIndirect())
}

func (h *hunt) keep(t trial) {
	for _, note := range t.notes {
		if !slices.Contains(h.notes, note) {
			h.notes = append(h.notes, note)
		}
	}
	if t.isRight() && t.run.Stop == nil {
		h.cases = append(h.cases, Case{t.run.Setup, t.run.Steps, t.run.CallsMade, t.run.MaxDepth})
		h.noteRate(t.run)
	}
	h.next++
	if h.Progress != nil {
		h.Progress(h.next, h.Mazes)
	}
}

// keepSlow notes a trial on which a search was slow. A maze that was given has
// no others to stand in for it, so if that is not judged, neither is the check.
func (h *hunt) keepSlow(t trial) {
	if h.slow == nil {
		h.slow = &t
	}
	if t.isRight() && !t.isUnjudged {
		return
	}
	h.unfinished++
	if h.isGiven() && h.pending == nil {
		t.isUnjudged = true
		h.pending = &failure{t, h.next}
	}
}

// mayBeSlow reports whether all that a trial shows may be that a search is slow.
// A budget stands on a tiny maze, and on one that was given with its own.
func (c *checker) mayBeSlow(t trial) bool {
	switch {
	case t.isUnjudged:
		return true
	case c.Efficient && !t.otherIsUnfinished():
		return false
	case t.symptom.isSlow():
		return true
	}
	return t.symptom == overBudget && !isTiny(t.run.Maze()) && c.ownLimits(t.run.Maze()).Steps == 0
}

// isOnlySlow tells a slow search from one that never ends. Both outlast brief
// budgets, but on the smallest maze where it does so, the slow one finishes if
// it is given the usual ones.
func (h *hunt) isOnlySlow(ctx context.Context, t trial) bool {
	switch {
	case !h.mayBeSlow(t):
		return false
	case t.isUnjudged || t.symptom.isSlow() || t.otherIsUnfinished():
		return true
	case t.isFinal, h.cases == nil && !h.isGiven(): // it has been right on nothing
		return false
	case h.source.exam().Cases != nil: // which cannot be cut
		return true
	}
	return slices.ContainsFunc([]grain{wholeLines, everyCell}, func(fineness grain) bool {
		t = h.cutDown(ctx, t, fineness)
		setup := t.run.Setup
		setup.Limits = engine.Limits{}
		return !h.attempt(ctx, setup).symptom.isUnfinished()
	})
}
