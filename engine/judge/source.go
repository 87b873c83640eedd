package judge

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/mazelab/mazelab/engine"
)

// A mazeSource makes the cases of a check.
type mazeSource struct {
	rules    engine.Rules
	families []Family       // none if the task makes its own cases
	frozen   []*engine.Maze // those of the task's own list that are to be tried
	count    int            // how many cases there are to be
	seed     int64
	anywhere bool
	limits   engine.Limits
}

func (s mazeSource) exam() *engine.Exam { return cmp.Or(s.rules.Exam, &engine.Exam{}) }

// The sides of the first and last cases, and the fewest cases that go all the way
// from one to the other.
const smallestSide, largestSide, fullRange = 5, 17, 100

// builder returns the builder of case number i.
func (s mazeSource) builder(i int) builder {
	count := min(s.count, DefaultMazes)
	if count < fullRange {
		count = DefaultMazes
	}
	return builder{
		chance:   rand.NewPCG(uint64(s.seed), uint64(i)),
		side:     min(smallestSide+i/(count/14), largestSide),
		fullSize: s.rules.NoGoal,
	}
}

// setup returns case number i, which depends on nothing but i and the source.
// The families take turns, and the mazes grow. Only a task's own code can fail.
// The deep cases are numbered down from -1.
func (s mazeSource) setup(ctx context.Context, i int) (engine.Setup, error) {
	const mostTries = 2000
	seed := s.seed + int64(i)
	switch {
	case i < 0:
		return s.deep(ctx, -1-i), nil
	case s.frozen != nil:
		return s.place(s.frozen[i%len(s.frozen)], seed)
	}
	b := s.builder(i)
	if setup := s.extreme(ctx, b, i); setup.Maze != nil {
		return setup, nil
	}
	for try := range mostTries {
		// A task may admit nothing of one family, or nothing so small or so large.
		if try >= mostTries/10 {
			b.side = b.between(smallestSide, largestSide)
		}
		m, err := s.candidate(ctx, b, i+try/(mostTries/10))
		if err != nil {
			return engine.Setup{}, err
		} else if m == nil {
			continue
		}
		setup, err := s.place(m, seed)
		if err != nil {
			return setup, err
		}
		if fair, err := isFair(ctx, setup); fair || err != nil {
			return setup, err
		}
	}
	return engine.Setup{}, fmt.Errorf("the task %s has no cases to try: its admits turned down %d mazes in a row",
		s.rules.Task, mostTries)
}

// extreme has a task make a case that is tiny, wide or tall, if it is the turn of
// one. It returns the zero setup if the task cannot cope with that size.
func (s mazeSource) extreme(ctx context.Context, b builder, i int) (setup engine.Setup) {
	make := s.exam().Make
	if make == nil {
		return setup
	}
	if rows, cols, ok := b.extremeSize(i); ok {
		if m, err := make(ctx, rows, cols, b.seed(), makeLimits(rows, cols, true)); err == nil {
			setup, _ = s.affordable(ctx, m, s.seed+int64(i))
		}
	}
	return setup
}

// affordable returns the setup of a maze, and the steps that its answer takes. It
// returns the zero setup unless the task admits the maze, and answers it quickly.
func (s mazeSource) affordable(ctx context.Context, m *engine.Maze, seed int64) (_ engine.Setup, steps int64) {
	setup, err := s.place(m, seed)
	exam := s.exam()
	fair := true
	var solution engine.Solution
	if err == nil && exam.Admits != nil {
		fair, err = exam.Admits(ctx, briefForTask(setup))
	}
	if err == nil && fair && exam.Answer != nil {
		solution, err = exam.Answer(ctx, briefForTask(setup))
	}
	if err != nil || !fair {
		return engine.Setup{}, 0
	}
	return setup, solution.Steps
}

// candidate returns a maze of the family whose turn it is, or nil if chance made none.
func (s mazeSource) candidate(ctx context.Context, b builder, turn int) (*engine.Maze, error) {
	if make := s.exam().Make; make != nil {
		rows, cols := b.between(2, b.side), b.between(2, b.side)
		return make(ctx, rows, cols, b.seed(), makeLimits(rows, cols, false))
	}
	family := s.families[turn%len(s.families)]
	g := b.layout(family)
	if !b.place(g, family, s) {
		return nil, nil
	}
	m := g.Maze()
	_, hasGoal := m.Goal()
	if !s.inFamilies(m) || hasGoal && family != Scatter && goalIsReachable(m) == (family == Unreachable) {
		return nil, nil
	}
	return m, nil
}

// place makes a setup that the saved maze and the seed are enough to replay.
func (s mazeSource) place(m *engine.Maze, seed int64) (engine.Setup, error) {
	setup, err := s.rules.Place(m, engine.Placement{Seed: seed})
	if err != nil {
		return setup, fmt.Errorf("the task %s made a maze that it cannot use: %w. If it needs none, "+
			"give it markers = false", s.rules.Task, err)
	}
	setup.Limits = s.limits
	return setup, nil
}

// cutTo returns the setup of a maze that was cut from another, if it is still a
// fair case. A task's admits need not foresee every cut: to fail on one is to refuse it.
func (s mazeSource) cutTo(ctx context.Context, m *engine.Maze, from engine.Setup) (engine.Setup, bool) {
	start, goal := m.Markers()
	wantsStart, wantsGoal := from.Maze.Markers()
	switch {
	case (start == nil) != (wantsStart == nil), (goal == nil) != (wantsGoal == nil):
		return engine.Setup{}, false
	case s.families != nil && !s.inFamilies(m), s.families == nil && !isLike(m, from.Maze):
		return engine.Setup{}, false
	}
	setup := must(s.place(m.WithInput(from.Maze.Input()), from.Seed))
	fair, err := isFair(ctx, setup)
	return setup, fair && err == nil
}

// isLike reports whether a cut keeps what a task's own maze may have promised
// without saying so: no walls, a wall all round, or a way to the goal.
func isLike(cut, made *engine.Maze) bool {
	hasWalls := func(m *engine.Maze) bool {
		rows, cols := m.Size()
		return m.OpenCells() < rows*cols
	}
	_, hasGoal := made.Goal()
	return (hasWalls(made) || !hasWalls(cut)) && (made.Openings() != nil || cut.Openings() == nil) &&
		(!hasGoal || !goalIsReachable(made) || goalIsReachable(cut))
}

// isFair asks a setup's task whether it admits it.
func isFair(ctx context.Context, setup engine.Setup) (bool, error) {
	if setup.Exam == nil || setup.Exam.Admits == nil {
		return true, nil
	}
	return setup.Exam.Admits(ctx, ForTask(setup))
}
