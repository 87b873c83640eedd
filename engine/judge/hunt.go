package judge

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/mazelab/mazelab/engine"
)

// hunt returns the verdict on the first maze that fails, or a pass. It looks
// past a fault that may be an echo, in case a later maze shows the cause. In a
// hurry, it may take a strategy that is only slow for a runaway.
func (c *checker) hunt(ctx context.Context, hurry bool) Verdict {
	var mu sync.Mutex
	var echo Verdict // the first of those looked past
	notes, done := map[string]bool{}, 0
	i, failed := firstFailure(ctx, c.Mazes, c.Workers, func(ctx context.Context, i int) Verdict {
		v := c.settle(ctx, c.setup(i), hurry)
		v.Mazes = i + 1
		mu.Lock()
		defer mu.Unlock()
		for _, note := range v.Notes {
			notes[note] = true
		}
		if done++; c.Progress != nil {
			c.Progress(done, c.Mazes)
		}
		if v.Passed || !mayEcho(v.Faults[0].Code) {
			return v
		}
		if echo.Mazes == 0 || v.Mazes < echo.Mazes {
			echo = v
		}
		return Verdict{Passed: true}
	})
	switch {
	case echo.Mazes > 0 && echo.Mazes <= i && (i == c.Mazes || !echoes(echo.Faults[0].Code, failed.Faults[0].Code)):
		return echo
	case i < c.Mazes:
		return failed
	}
	return Verdict{Passed: true, Mazes: c.Mazes, Notes: slices.Sorted(maps.Keys(notes))}
}

// echoes reports whether a fault on one maze is better explained by a cause on
// another. Any slip can spoil the arrows, and a false claim that happens to be
// made beside the goal looks like a missing last step.
func echoes(fault, cause Code) bool {
	return fault == BrokenPath || fault == NotVisited && cause == FalseClaim
}

func mayEcho(fault Code) bool { return echoes(fault, FalseClaim) }

// settle judges one maze, under the full budgets unless quick ones will do. They
// are enough to see that two strategies both go in circles, and so agree.
func (c *checker) settle(ctx context.Context, setup engine.Setup, hurry bool) Verdict {
	if hurry || c.Against != nil {
		v := c.try(ctx, hurried(setup))
		if v.Passed && v.Record.Outcome != engine.Limit || hurry && c.isHasty(v) {
			return v
		}
	}
	return c.try(ctx, setup)
}

// isHasty reports whether a verdict is one that a hurried hunt accepts under
// quick budgets: that the strategy is getting nowhere.
func (c *checker) isHasty(v Verdict) bool {
	if v.Passed || c.Against != nil {
		return false
	}
	code := v.Faults[0].Code
	return code == EndlessLoop || code == EndlessRecursion || code == Limit && v.Record.Visits == 1
}

// crowd is held for reading by every run of every check, since memory is
// measured for the whole process.
var crowd sync.RWMutex

// try judges one maze. A run that is short of memory is made again alone.
func (c *checker) try(ctx context.Context, setup engine.Setup) Verdict {
	holding := func(lock sync.Locker) Verdict {
		lock.Lock()
		defer lock.Unlock()
		return c.judge(ctx, setup)
	}
	v := holding(crowd.RLocker())
	if outOfMemory(v.Record) || outOfMemory(v.Other) {
		return holding(&crowd)
	}
	return v
}

func outOfMemory(r *engine.Record) bool {
	return r != nil && r.Stop != nil && r.Stop.Cause == engine.MemoryLimit
}

func (c *checker) judge(ctx context.Context, setup engine.Setup) Verdict {
	v := Verdict{Record: engine.Run(ctx, c.strategy, setup)}
	if c.Against == nil {
		d := diagnose(ctx, v.Record, true)
		v.Faults, v.Notes = d.Faults, d.Notes
	} else {
		v.Other = engine.Run(ctx, c.Against, setup)
		v.Faults = difference(ctx, v.Record, v.Other, c.Exact)
	}
	if len(v.Faults) == 0 && c.Require != nil {
		v.Record = engine.Trace(ctx, c.strategy, setup)
		if ctx.Err() != nil {
			return Verdict{Passed: true, Record: v.Record} // it is no longer wanted, and the trace may be cut short
		}
		if f := c.Require(v.Record); f != nil {
			v.Faults = []Fault{*f}
		}
	}
	if v.Passed = len(v.Faults) == 0; !v.Passed {
		v.Notes = nil
	}
	return v
}
