package judge

import (
	"context"
	"slices"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge/internal/draft"
)

// deepSide is the side of the deep maze, whose corridor winds for 4,801 cells:
// further than a limit on depth that a script is likely to set itself. It is
// below 100, so that row*100 + col is still a fair key.
const deepSide = 99

// shortSide is the side of the corridor that is tried first, of 161 cells.
const shortSide = 19

// isDeep reports whether the deep maze takes the place of case number i.
func (c *checker) isDeep(i int) bool {
	const fewestForDeep = 100
	return !c.isGiven() && i+1 == min(c.Mazes, DefaultMazes) && c.Mazes >= fewestForDeep && slices.Contains(c.source.families, NoLoops)
}

// tryDeep judges the deep maze, and returns false if the task does not admit it.
// It is there to break a limit of the script's, and not one of ours or of the
// task's. So a script that outlasts brief budgets gets the usual ones, on the
// shortest of several corridors where it does so.
func (c *checker) tryDeep(ctx context.Context, patient bool) (trial, bool) {
	t, _ := c.tryCorridor(ctx, shortSide)
	if t.isRight() { // or the deep one would only take longer to show the same
		deep, ok := c.tryCorridor(ctx, deepSide)
		if deep.isRight() {
			return deep, ok
		}
		t = c.shortestLike(ctx, deep)
	}
	if t.symptom.isUnfinished() && patient {
		setup := t.run.Setup
		setup.Limits = engine.Limits{}
		t = c.attempt(ctx, setup)
	}
	if t.err != nil || t.waitsForOther() || t.symptom.isUnfinished() && !patient {
		return trial{}, true
	}
	return t, true
}

// shortestLike returns the trial of the shortest corridor that shows what the deep one does.
func (c *checker) shortestLike(ctx context.Context, deep trial) trial {
	for _, side := range []int{27, 35, 51, 71} { // each about twice as long as the last
		if shorter, _ := c.tryCorridor(ctx, side); shorter.symptom == deep.symptom {
			return shorter
		}
	}
	return deep
}

// tryCorridor judges a corridor under brief budgets, if the task admits it.
func (c *checker) tryCorridor(ctx context.Context, side int) (trial, bool) {
	setup := must(c.source.place(c.source.corridor(side), c.source.seed))
	if fair, err := isFair(ctx, setup); !fair || err != nil {
		return trial{}, false
	}
	if t := c.attempt(ctx, brief(setup)); t.err == nil && !t.waitsForOther() {
		return t, true
	}
	return trial{}, true
}

// Corridor returns a square maze that is one winding way from its start to its
// goal. The side must be 3 more than a multiple of 4, and at least 7.
func Corridor(side int) *engine.Maze { return mazeSource{}.corridor(side) }

func (s mazeSource) corridor(side int) *engine.Maze {
	last := side - 2
	d := draft.Filled(side, side, draft.Wall)
	for c := range draft.Cells(last, last) {
		if c.Row%2 == 0 || c.Row%4 == 1 && c.Col == last-1 || c.Row%4 == 3 && c.Col == 0 {
			d[c.Row+1][c.Col+1] = draft.Floor
		}
	}
	switch {
	case !s.rules.MayExit:
		d[1][1], d[last][last] = draft.Start, draft.Goal
	case s.anywhere:
		d[1][1], d[last][side-1] = draft.Start, draft.Floor
	default:
		d[1][0], d[last][side-1] = draft.Start, draft.Floor
	}
	return d.Maze()
}
