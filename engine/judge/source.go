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
	families []Family // none if the task has cases of its own
	seed     int64
	anywhere bool
	limits   engine.Limits
}

func (s mazeSource) exam() *engine.Exam { return cmp.Or(s.rules.Exam, &engine.Exam{}) }

// setup returns case number i, which depends on nothing but i and the source.
// The families take turns, and the mazes grow. Only a task's own code can fail.
func (s mazeSource) setup(ctx context.Context, i int) (engine.Setup, error) {
	const mazesPerSize, smallest, largest, patience = 35, 5, 17, 2000
	if cases := s.exam().Cases; cases != nil {
		return s.place(cases[i], s.seed+int64(i))
	}
	b := builder{chance: rand.NewPCG(uint64(s.seed), uint64(i)), side: min(smallest+i/mazesPerSize, largest)}
	for try := range patience {
		// A task may admit nothing of one family, or nothing so small or so large.
		if try >= patience/10 {
			b.side = b.between(smallest, largest)
		}
		m, err := s.candidate(ctx, b, i+try/(patience/10))
		if err != nil {
			return engine.Setup{}, err
		} else if m == nil {
			continue
		}
		setup, err := s.place(m, s.seed+int64(i))
		if err != nil {
			return setup, err
		}
		if fair, err := isFair(ctx, setup); fair || err != nil {
			return setup, err
		}
	}
	return engine.Setup{}, fmt.Errorf("the task %s has no cases to try: its admits turned down %d mazes in a row", s.rules.Task, patience)
}

// candidate returns a maze of the family whose turn it is, or nil if chance made none.
func (s mazeSource) candidate(ctx context.Context, b builder, turn int) (*engine.Maze, error) {
	if make := s.exam().Make; make != nil {
		return make(ctx, b.between(2, b.side), b.between(2, b.side), int64(b.chance.Uint64()>>1))
	}
	family := s.families[turn%len(s.families)]
	d := b.layout(family)
	if !b.place(d, family, s) {
		return nil, nil
	}
	m := d.Maze()
	if _, hasGoal := m.Goal(); !s.inFamilies(m) || hasGoal && family != Scatter && goalIsReachable(m) == (family == Unreachable) {
		return nil, nil
	}
	return m, nil
}

// place makes a setup that the saved maze and the seed are enough to replay.
func (s mazeSource) place(m *engine.Maze, seed int64) (engine.Setup, error) {
	setup, err := s.rules.Place(m, engine.Placement{Seed: seed})
	if err != nil {
		return setup, fmt.Errorf("the task %s made a maze that it cannot use: %w. If it needs none, give it markers = false", s.rules.Task, err)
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
	return setup.Exam.Admits(ctx, setup)
}
