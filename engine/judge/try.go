package judge

import (
	"context"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
)

// This file gives a check's verdicts without its explanations, for callers that
// have many strategies to try.

// An Attempt is one run, judged as a check would judge it.
type Attempt struct {
	Record     *engine.Record
	Right      bool
	OnlyArrows bool   // it is wrong only in that its arrows lead elsewhere
	Notes      []Note // of one that is right
}

// Try judges a strategy on one setup, under that setup's limits. A run that
// cannot be judged is not right.
func Try(ctx context.Context, s engine.Strategy, setup engine.Setup, opts Options) Attempt {
	t := (&checker{Options: opts, strategy: s, explainsNothing: true}).attempt(ctx, opts.Memo.given(setup))
	return Attempt{
		Record:     t.run,
		Right:      t.isRight() && !(opts.Efficient && t.symptom == slow),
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

// OpenRooms returns a few large cases with no walls but for a border, if a check could
// have smaller ones like them, and its task admits them and answers them quickly.
func OpenRooms(ctx context.Context, opts Options) (setups []engine.Setup) {
	c, err := newChecker(Guess{}, opts)
	if err != nil || c.isGiven() || !c.source.has(Rooms) || c.Rules.MayExit {
		return nil
	}
	for _, size := range [][2]int{{14, 15}, {27, 22}} {
		g := grid(must(generate.New(generate.Options{
			Rows: size[0], Cols: size[1], Algorithm: generate.Room, Closed: true,
		})).Rows())
		if !c.Rules.NoStart {
			g[1][1] = startChar
		}
		if !c.Rules.NoGoal {
			g[size[0]-2][size[1]-2] = goalChar
		}
		if setup, _ := c.source.affordable(ctx, g.Maze(), c.Seed); setup.Maze != nil {
			setups = append(setups, setup)
		}
	}
	return setups
}

// Wanted returns the answer that the task or [Options.Against] gives to a setup. It is nil if there is none.
func Wanted(ctx context.Context, setup engine.Setup, opts Options) engine.Value {
	switch setup = opts.Memo.given(setup); {
	case opts.Against != nil && setup.Prints:
		return engine.String(opts.Memo.run(ctx, opts.Against, setup).Output)
	case opts.Against != nil:
		return opts.Memo.run(ctx, opts.Against, setup).Answer
	case setup.Exam == nil:
		return engine.Value{}
	}
	solution, _ := opts.Memo.solve(ctx, setup)
	return solution.Answer
}
