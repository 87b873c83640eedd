package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// DefaultMazes is how many mazes a check tries unless it is told otherwise.
const DefaultMazes = 500

// Options describe a check. The zero value is a full check by the strategy's own task.
type Options struct {
	Task     engine.Task // empty means the strategy's own
	Mazes    int         // how many to try; 0 means DefaultMazes
	Seed     int64       // picks the mazes
	Anywhere bool        // an escape starts inside the maze, and may take any exit
	Families []Family    // nil means all that suit the task
	Limits   engine.Limits

	// Setups, if there are any, are tried in place of generated mazes, and are not shrunk.
	Setups []engine.Setup

	// Against, if set, is a strategy to compare with, in place of judging by the
	// task. The two must end alike or, with Exact, give the same report.
	Against engine.Strategy
	Exact   bool

	// Require, if set, is a further demand on each run that has no fault. It gets
	// a trace, returns nil if that will do, and may be called concurrently.
	Require func(*engine.Record) *Fault

	Workers  int                   // runs at once; 0 means one for each core. The verdict does not depend on it.
	Progress func(done, total int) // if set, is called after each maze, never concurrently
}

// A Verdict is what a check found.
type Verdict struct {
	Passed bool
	Mazes  int      // how many were tried, up to the first that failed
	Faults []Fault  // those on the counterexample, the root cause first
	Notes  []string // of a check that passed

	Record *engine.Record // the run on the counterexample, or nil
	Other  *engine.Record // the run of Options.Against on it, or nil
}

// Check runs a strategy on many mazes, small ones first, until one shows a
// fault. It then cuts that maze down until no row, column or open cell can go
// without losing the fault. The error is about the options, or is ctx's.
func Check(ctx context.Context, s engine.Strategy, opts Options) (Verdict, error) {
	c, err := newChecker(s, opts)
	if err != nil {
		return Verdict{}, err
	}
	var verdict Verdict
	if len(opts.Setups) > 0 {
		verdict = c.hunt(ctx, false)
	} else {
		verdict = c.smallestFailure(ctx)
	}
	if ctx.Err() != nil {
		return Verdict{}, ctx.Err()
	}
	return verdict, nil
}

// smallestFailure hunts and shrinks under quick budgets, so that only one run of
// a runaway has to spend the full ones. If that run does not bear out the
// result, it starts again without hurry.
func (c *checker) smallestFailure(ctx context.Context) Verdict {
	first := c.hunt(ctx, true)
	if first.Passed {
		return first
	}
	v, sure := c.confirm(ctx, c.cutDown(ctx, first, true))
	if !sure && c.isHasty(first) {
		if first = c.hunt(ctx, false); first.Passed {
			return first
		}
	}
	if !sure {
		v = c.cutDown(ctx, first, false)
	}
	if c.isMeantToEscape(ctx) {
		v.Faults[0].Hint = "It was checked for the task find, but it does get out of a maze. " +
			"If that is its job, make this its first line: -- task: escape"
	}
	v.Mazes = first.Mazes
	return v
}

// isMeantToEscape reports whether a strategy that has the default task does
// well at escaping instead.
func (c *checker) isMeantToEscape(ctx context.Context) bool {
	const probes = 20
	if c.Task != engine.Find || c.strategy.Task() != engine.Find || c.Against != nil {
		return false
	}
	source, q := mazeSource{task: engine.Escape, families: []Family{NoLoops, Loops}}, inquiry{ctx: ctx, strict: true}
	for i := range probes {
		if _, ok := q.runsClean(c.strategy, source.setup(i)); !ok {
			return false
		}
	}
	return true
}

// A checker is one check, with the defaults of its options filled in.
type checker struct {
	Options
	strategy engine.Strategy
	source   mazeSource
}

func newChecker(s engine.Strategy, opts Options) (*checker, error) {
	opts.Task = cmp.Or(opts.Task, s.Task())
	opts.Mazes = cmp.Or(len(opts.Setups), opts.Mazes, DefaultMazes)
	opts.Workers = cmp.Or(max(opts.Workers, 0), runtime.GOMAXPROCS(0))
	if _, err := engine.ParseTask(string(opts.Task)); err != nil {
		return nil, err
	}
	source := mazeSource{task: opts.Task, seed: opts.Seed, anywhere: opts.Anywhere, limits: opts.Limits}
	for _, f := range opts.Families {
		if !slices.Contains(Families(), f) {
			return nil, fmt.Errorf("there is no family of mazes called %q: the families are %v", f, Families())
		}
	}
	for _, f := range Families() {
		if f.Suits(opts.Task) && (len(opts.Families) == 0 || slices.Contains(opts.Families, f)) {
			source.families = append(source.families, f)
		}
	}
	switch {
	case opts.Mazes < 0:
		return nil, fmt.Errorf("the number of mazes is %d: it must be 1 or more", opts.Mazes)
	case len(source.families) == 0:
		return nil, fmt.Errorf("none of the families %v suits the task %s", opts.Families, opts.Task)
	case opts.Anywhere && opts.Task != engine.Escape:
		return nil, fmt.Errorf("starting anywhere is a choice for the task escape, and the task here is %s", opts.Task)
	case opts.Exact && opts.Against == nil:
		return nil, errors.New("an exact check needs another strategy to compare with")
	}
	return &checker{opts, s, source}, nil
}

func (c *checker) setup(i int) engine.Setup {
	if len(c.Setups) == 0 {
		return c.source.setup(i)
	}
	setup := c.Setups[i]
	setup.Limits = cmp.Or(setup.Limits, c.Limits)
	return setup
}
