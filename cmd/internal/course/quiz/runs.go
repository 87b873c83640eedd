package quiz

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// This file finds runs that are small enough to trace by hand, and large enough to be worth it.

// The most that anyone is asked to trace.
const (
	mostCalls = 60
	mostSteps = 8000
	mostSide  = 12 // of a maze that the user did not name
)

// A FaultError is for a script that goes wrong or never ends.
type FaultError struct {
	Run       *engine.Record
	Diagnosis judge.Diagnosis
}

func (e *FaultError) Error() string {
	return fmt.Sprintf("there are no questions on %s, because it goes wrong", e.Run.Strategy.Name())
}

// withLowLimits returns a setup whose limits stop a run soon after it is too long to trace.
func withLowLimits(setup engine.Setup) engine.Setup {
	setup.Limits.Steps, setup.Limits.Chain = mostSteps, mostCalls
	return setup
}

// smallRuns returns at least one run, the most suitable first.
func smallRuns(
	ctx context.Context, script *bindings.Script, opts Options, random *rand.Rand,
) ([]*engine.Record, error) {
	setups, err := setupsOf(ctx, opts, random)
	if err != nil {
		return nil, err
	}
	runs, isAnyLong, err := rightRuns(ctx, script, setups)
	if err != nil {
		return nil, err
	}
	if len(setups) > 0 && setups[0].NoMaze {
		runs = append(runs, variations(ctx, script, setups[0], random)...)
	}
	if slices.ContainsFunc(runs, func(r *engine.Record) bool { return r.Seeded }) {
		return nil, fmt.Errorf("%s uses math.random, so nobody could trace it by hand", script.Name())
	}
	isAnyLong = isAnyLong || len(setups) == 0 || slices.ContainsFunc(runs, isLong)
	seen := map[[2]string]bool{}
	runs = slices.DeleteFunc(runs, func(r *engine.Record) bool {
		key := [2]string{fmt.Sprint(r.Maze().Input(), r.Answer, r.Steps, r.Output), r.Report()}
		isRepeat := seen[key]
		seen[key] = true
		return isRepeat || isLong(r) || r.CallsMade == 0
	})
	switch name := script.Name(); {
	case len(runs) > 0:
		return ranked(runs, script), nil
	case isAnyLong:
		return nil, fmt.Errorf("%s does too much to trace by hand: "+
			"a quiz needs a run of at most %d calls and %d steps, so give it a smaller maze or input",
			name, mostCalls, mostSteps)
	default:
		return nil, fmt.Errorf("%s calls no function of its own, so there is nothing to trace", name)
	}
}

func isLong(r *engine.Record) bool { return r.CallsMade > mostCalls }

// setupsOf returns those of the options, or else the smallest that a check would try, shuffled.
func setupsOf(ctx context.Context, opts Options, random *rand.Rand) (setups []engine.Setup, err error) {
	const tried = 105
	if setups = slices.Clone(opts.Setups); len(setups) == 0 {
		check := judge.Options{Rules: &opts.Rules, Seed: opts.Seed, Limits: opts.Limits}
		setups, err = judge.Cases(ctx, check, tried)
		setups = slices.DeleteFunc(setups, func(s engine.Setup) bool {
			rows, cols := s.Maze.Size()
			return max(rows, cols) > mostSide
		})
	}
	for i := range setups {
		setups[i].Random = false // the maze will show where the start and the goal fell
	}
	random.Shuffle(len(setups), func(i, j int) { setups[i], setups[j] = setups[j], setups[i] })
	return setups, err
}

// rightRuns returns the runs that end briefly, unless any is wrong. It sees the first of the others to its end.
func rightRuns(
	ctx context.Context, script *bindings.Script, setups []engine.Setup,
) (runs []*engine.Record, isAnyLong bool, err error) {
	for _, setup := range setups {
		run := engine.Run(ctx, script, withLowLimits(setup))
		isCut := run.Stop != nil && run.Stop.Cause.IsLimit()
		if isCut && isAnyLong {
			continue
		} else if isCut {
			run, isAnyLong = engine.Run(ctx, script, setup), true
		}
		run.Setup = setup
		d := judge.Diagnose(ctx, run)
		if err := cmp.Or(ctx.Err(), d.Err); err != nil {
			return nil, false, err
		}
		if len(d.Faults) > 0 || run.Stop != nil {
			return nil, false, &FaultError{run, d}
		}
		if !isCut {
			runs = append(runs, run)
		}
	}
	return runs, isAnyLong, nil
}

// variations returns brief runs of a plain script on other inputs.
func variations(ctx context.Context, script *bindings.Script, setup engine.Setup, random *rand.Rand) []*engine.Record {
	const tries, small = 40, 8
	var runs []*engine.Record
	tried := map[string]bool{script.Source(): true}
	for try := range tries {
		changed := script.WithInputs(func(n int) int {
			if try%2 == 0 {
				n = small
			}
			return 1 + random.IntN(n)
		})
		if tried[changed.Source()] {
			continue
		}
		tried[changed.Source()] = true
		if run := engine.Run(ctx, changed, withLowLimits(setup)); run.Stop == nil {
			run.Setup = setup
			runs = append(runs, run)
		}
	}
	return runs
}

// The ranks of a run.
const (
	asWritten = iota // a plain script's own
	ideal
	fair
	poor
)

// ranked sorts runs by rank, and keeps the poor ones only if there are no others.
func ranked(runs []*engine.Record, script *bindings.Script) []*engine.Record {
	rank := func(r *engine.Record) int {
		calls, isDeep := r.CallsMade, r.MaxDepth >= 3
		switch {
		case r.Setup.NoMaze && r.Strategy == script && isDeep:
			return asWritten
		case isDeep && r.MaxDepth <= 9 && calls >= 5 && calls <= 25 && (r.Visits <= 1 || r.Visits >= 4):
			return ideal
		case isDeep && calls <= 40:
			return fair
		}
		return poor
	}
	slices.SortStableFunc(runs, func(a, b *engine.Record) int { return rank(a) - rank(b) })
	if i := slices.IndexFunc(runs, func(r *engine.Record) bool { return rank(r) == poor }); i > 0 {
		return runs[:i]
	}
	return runs
}
