package judge

import (
	"context"
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

// This file judges the last case of a check, which is a deep one. It finds a
// limit that a strategy sets on its own depth, and work that grows too fast.

// deepSides are those of the deep cases. As corridors, they wind for 161 to 4,801
// cells. All are below 100, so that row*100 + col is still a fair key.
var deepSides = []int{19, 35, 51, 71, 99}

// hasDeepCase reports whether the check is long enough to end with a deep case.
func (c *checker) hasDeepCase() bool { return !c.isGiven() && c.source.count >= fullRange }

// tryDeep judges the deepest case that the strategy can finish, and returns false
// if the task has none. A failure comes on the shortest case that shows it.
// The user's limits do not apply, since it is the strategy's own that are sought.
func (h *hunt) tryDeep(ctx context.Context) (trial, bool) {
	setup, ok := h.deepCase(ctx, 0)
	if !ok {
		return trial{}, false
	}
	t := h.try(ctx, setup, h.slow == nil)
	if !t.isRight() {
		return t, t.err == nil && !t.otherIsUnfinished()
	}
	h.noteRate(t.run)
	if setup, ok := h.deepCase(ctx, len(deepSides)-1); ok && fitsIfLinear(t.run, brief(setup)) {
		deepest := h.measured(ctx, h.attempt(ctx, brief(setup)))
		if deepest.err == nil && deepest.symptom == noSymptom {
			return deepest, true
		}
	}
	return h.deepen(ctx, t), true
}

// deepen goes through the deep cases after the first, whose trial was right.
func (h *hunt) deepen(ctx context.Context, last trial) trial {
	for level := 1; level < len(deepSides); level++ {
		setup, ok := h.deepCase(ctx, level)
		if !ok {
			break
		}
		steps, isCapped := deepSteps(setup.Maze, last.run)
		if h.Efficient {
			steps = max(h.linearSteps(setup.Maze)+1, engine.Limits{}.For(setup.Maze).Steps)
		}
		if steps == 0 {
			last.isUnjudged = true
			break
		}
		setup.Limits.Steps = steps
		t := h.measured(ctx, h.attempt(ctx, setup))
		switch {
		case t.err != nil || t.otherIsUnfinished(): // the case is too much for the task's code, or the other's
			return last
		case t.symptom == overBudget && (isCapped || h.slow != nil || h.source.exam().Make != nil):
			t.isUnjudged = true // in a case of the task's own, the work need not follow the size
			return t
		case !t.isRight() || t.symptom == superlinear && h.Efficient:
			return asCounterexample(t)
		}
		last = t
	}
	return last
}

// asCounterexample readies a deep trial to be shown. Cuts are tried under brief
// budgets, so they would tell nothing of a run that takes longer.
func asCounterexample(t trial) trial {
	usual := t.run.Setup
	usual.Limits = engine.Limits{}
	t.isFinal = t.symptom == superlinear || t.run.Steps > brief(usual).Limits.Steps
	if t.run.Steps <= usual.Limits.For(usual.Maze).Steps {
		t.run.Setup = usual // to run it again needs no flag
	}
	return t
}

// noteRate keeps the most steps for each cell that a right run has taken, on a
// maze so large that what a strategy does once counts for little.
func (h *hunt) noteRate(r *engine.Record) {
	const largeArea = 200
	if cells := area(r.Maze()); cells >= largeArea {
		h.rate = max(h.rate, r.Steps/cells)
	}
}

// linearSteps returns the most that a maze may take, if the work is to count as linear.
func (h *hunt) linearSteps(m *engine.Maze) int64 {
	const modestRate = 50
	return slack * max(h.rate, modestRate) * area(m)
}

// slack is how many times more work it takes to count as growing faster.
const slack = 3

// measured returns a deep trial as superlinear, if it took far more steps for each
// cell than smaller mazes did, and far more than the reference, which shows that
// less would do. Unless that is a fault, the run must also be right.
func (h *hunt) measured(ctx context.Context, t trial) trial {
	m := t.run.Maze()
	if !t.isRight() && !(h.Efficient && t.symptom == overBudget) {
		return t
	}
	if t.run.Steps <= h.linearSteps(m) || t.run.Steps <= slack*h.referenceSteps(ctx, t) {
		return t
	}
	t.assessment = foundFault(superlinear, Fault{
		Code: RepeatsWork, Event: atEnd,
		Message: fmt.Sprintf("its work grows faster than the maze does: it took over %d steps for each cell of a "+
			"large maze, and at most %d for each cell of the small ones", t.run.Steps/area(m), h.rate),
		Hint: "Does each step go through a whole list, copy one, or begin the search again? " +
			"A mark, or a table with a key for each cell, can be looked up at once.",
	})
	return t
}

// referenceSteps returns those that the other strategy or the task took on a trial's maze, or 0.
func (h *hunt) referenceSteps(ctx context.Context, t trial) int64 {
	switch {
	case t.other != nil:
		return t.other.Steps
	case t.run.Setup.Exam == nil:
		return 0
	}
	solution, _ := h.Memo.solve(ctx, t.run.Setup) // the trial has just been judged by it
	return solution.Steps
}

// deepCase returns one of the deep cases, if the task has one of that level.
func (c *checker) deepCase(ctx context.Context, level int) (engine.Setup, bool) {
	setup, _ := c.Memo.setup(ctx, c.source, -1-level) // a deep case is dropped if it fails
	setup.Limits = engine.Limits{}
	return setup, setup.Maze != nil
}

// DeepCases returns the deep cases of a check, the shortest first.
func DeepCases(ctx context.Context, opts Options) ([]engine.Setup, error) {
	c, err := newChecker(Guess{}, opts)
	if err != nil {
		return nil, err
	}
	var setups []engine.Setup
	for level := range deepSides {
		setup, ok := c.deepCase(ctx, level)
		if !ok {
			break
		}
		setups = append(setups, setup)
	}
	return setups, ctx.Err()
}

// deep returns a deep case, or the zero setup. Of a few that the task makes, it
// takes the one that is most work to answer.
func (s mazeSource) deep(ctx context.Context, level int) (deepest engine.Setup) {
	const draws = 4
	exam, side := s.exam(), deepSides[level]
	switch {
	case exam.Cases != nil && level < len(exam.DeepCases):
		deepest, _ = s.place(exam.DeepCases[level], s.seed)
	case exam.Cases != nil:
	case exam.Make == nil:
		deepest, _ = s.affordable(ctx, s.corridor(side), s.seed)
	default:
		most, b := int64(-1), s.builder(-1-level)
		for range draws {
			m, err := exam.Make(ctx, side, side, b.seed(), makeLimits(side, side, true))
			if err != nil {
				break
			}
			if setup, steps := s.affordable(ctx, m, s.seed); setup.Maze != nil && steps > most {
				deepest, most = setup, steps
			}
		}
	}
	return deepest
}

// corridor returns a square maze that is one winding way from its start to its
// goal. The side must be 3 more than a multiple of 4, and at least 7.
func (s mazeSource) corridor(side int) *engine.Maze {
	last := side - 2
	g := filledGrid(side, side, wallChar)
	for c := range gridCells(last, last) {
		if c.Row%2 == 0 || c.Row%4 == 1 && c.Col == last-1 || c.Row%4 == 3 && c.Col == 0 {
			g[c.Row+1][c.Col+1] = floorChar
		}
	}
	switch {
	case !s.rules.MayExit:
		g[1][1], g[last][last] = startChar, goalChar
	case s.anywhere:
		g[1][1], g[last][side-1] = startChar, floorChar
	default:
		g[1][0], g[last][side-1] = startChar, floorChar
	}
	if len(s.families) == 1 && s.has(Unreachable) {
		g.WallIn(engine.Cell{Row: last, Col: last})
	}
	if s.rules.NoStart && s.has(NoBorder, Scatter) { // a search may begin only at an edge
		g = g.WithoutBorder()
	}
	return g.Maze()
}
