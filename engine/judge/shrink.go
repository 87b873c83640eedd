package judge

import (
	"context"
)

// earlyRunaway returns the failure, on its smallest maze, of a strategy whose first
// fault is not to end on one of the first mazes, or else nil. A hunt would find the
// same, but would spend the full budgets twice: before the maze is cut down, and after.
func (c *checker) earlyRunaway(ctx context.Context) *failure {
	if c.isGiven() {
		return nil
	}
	for i := range min(c.Mazes, len(Families())) {
		setup, err := c.setup(ctx, i)
		if err != nil {
			break
		}
		t := c.attempt(ctx, brief(setup))
		if t.err == nil && t.symptom == noSymptom {
			continue
		}
		if t.symptom.isUnfinished() && isTiny(setup.Maze) && !t.otherIsUnfinished() {
			if t = c.tryCutDown(ctx, t); t.err == nil && t.symptom.isUnfinished() {
				return &failure{t, i + 1}
			}
		}
		break
	}
	return nil
}

// smallest returns a failed trial on its smallest maze, under the full budgets.
func (c *checker) smallest(ctx context.Context, t trial) trial {
	if t.isFinal {
		return t
	}
	if !c.isGiven() {
		small := c.tryCutDown(ctx, t)
		if small.err == nil && small.symptom != noSymptom && (c.Efficient || small.symptom != slow) {
			return small
		}
	}
	if t.symptom.isUnfinished() {
		return t // it has had them
	}
	return c.tryFully(ctx, c.withLimits(t.run.Setup))
}

// tryCutDown cuts a trial's maze down as far as it goes, and judges that under the full budgets.
func (c *checker) tryCutDown(ctx context.Context, t trial) trial {
	return c.tryFully(ctx, c.withLimits(c.cutDown(ctx, t, everyCell).run.Setup))
}

// cutDown makes one cut after another, under brief budgets, for as long as one
// keeps the symptom and leaves a fair case.
func (c *checker) cutDown(ctx context.Context, t trial, fineness grain) trial {
	found := t.run.Setup
	for resume, cut := 0, true; cut; {
		cuts := grid(t.run.Maze().Rows()).Cuts(fineness)
		// Cuts before the last good one have just failed, so try them last.
		first := resume
		cut = false
		for smaller := range inOrder(ctx, first, first+len(cuts), c.Workers, func(ctx context.Context, i int) trial {
			if setup, ok := c.source.cutTo(ctx, cuts[i%len(cuts)].Maze(), found); ok {
				return c.attempt(ctx, brief(setup))
			}
			return trial{}
		}) {
			if cut = keepsSymptom(t, smaller); cut {
				t, resume = smaller, resume%len(cuts)
				break
			}
			resume++
		}
	}
	return t
}

// keepsSymptom reports whether next shows the symptom of t, or the plainer one
// that a larger maze can hide.
func keepsSymptom(t, next trial) bool {
	if next.err != nil || next.otherIsUnfinished() {
		return false
	}
	return next.symptom == t.symptom || next.symptom == circling && (t.symptom == overBudget || t.symptom == slow)
}
