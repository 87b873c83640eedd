package judge

import (
	"context"
	"fmt"
	"sync"

	"github.com/mazelab/mazelab/engine"
)

// A trial is one maze of a check, run and verified.
type trial struct {
	run, other *engine.Record // other is that of Options.Against, or nil
	finding
	unmet *Fault // what Options.Require found, or what is superlinear

	isUnjudged bool // the strategy is too slow for the maze, or for the deep case that it stands for
	isFinal    bool // the maze is not worth cutting down
}

// try judges a maze under the full budgets. When it is not patient, it spends those
// only on a tiny maze, or on what looks like a runaway under brief ones.
func (c *checker) try(ctx context.Context, setup engine.Setup, patient bool) trial {
	if !patient && !isTiny(setup.Maze) {
		if t := c.attempt(ctx, brief(setup)); t.symptom != circling {
			return t
		}
	}
	return c.tryFully(ctx, setup)
}

// tryFully judges a maze under the budgets of its setup. If they end the other
// strategy, which should have been getting somewhere, that is an error.
func (c *checker) tryFully(ctx context.Context, setup engine.Setup) trial {
	t := c.attempt(ctx, setup)
	if t.waitsForOther() && (t.symptom == circling || isTiny(setup.Maze) || c.isGiven()) {
		t.err = otherFailed(t.other)
	}
	return t
}

// waitsForOther reports whether it is the other strategy that did not finish.
func (t trial) waitsForOther() bool {
	return t.other != nil && t.other.Stop != nil && !isOnIsland(t.other)
}

// isOnIsland reports whether a walker that is looking for an exit goes round and
// round. A wall follower that is right may, so it is an ending to agree with.
func isOnIsland(r *engine.Record) bool { return r.Setup.MayExit && r.Lap != nil }

func otherFailed(other *engine.Record) error {
	rows, cols := other.Maze().Size()
	where := ""
	if other.Stop.Line > 0 {
		where = fmt.Sprintf(", at line %d", other.Stop.Line)
	}
	return fmt.Errorf("%s itself fails on a maze of %dx%d%s: %s", other.Strategy.Name(), rows, cols, where, other.Stop.Message)
}

// crowd is held for reading by every run of every check, since memory is
// measured for the whole process.
var crowd sync.RWMutex

// attempt judges a setup. A run that is short of memory is made again alone.
func (c *checker) attempt(ctx context.Context, setup engine.Setup) trial {
	holding := func(lock sync.Locker) trial {
		lock.Lock()
		defer lock.Unlock()
		return c.judge(ctx, setup)
	}
	t := holding(crowd.RLocker())
	if stoppedBy(t.run, engine.MemoryLimit) || stoppedBy(t.other, engine.MemoryLimit) {
		return holding(&crowd)
	}
	return t
}

func stoppedBy(r *engine.Record, cause engine.Cause) bool {
	return r != nil && r.Stop != nil && r.Stop.Cause == cause
}

func (c *checker) judge(ctx context.Context, setup engine.Setup) (t trial) {
	run := engine.Run
	if c.Require != nil {
		run = engine.Trace
	}
	if t.run = run(ctx, c.strategy, setup); stoppedBy(t.run, engine.Internal) {
		return trial{run: t.run, finding: finding{err: t.run.Stop}}
	}
	if c.Against == nil {
		t.finding = verify(ctx, t.run, c.Memo)
	} else {
		t.other = c.Memo.run(ctx, c.Against, setup)
		t.symptom, t.err = compare(t, c.Exact)
	}
	if t.isRight() && c.Require != nil && ctx.Err() == nil {
		if t.unmet = c.Require(t.run); t.unmet != nil {
			t.symptom = symptom(t.unmet.Code)
		}
	}
	return t
}

// compare returns the symptom of a trial's run beside the other.
func compare(t trial, exact bool) (symptom, error) {
	switch {
	case t.waitsForOther() && !t.other.Stop.Cause.IsLimit():
		return sound, otherFailed(t.other)
	case t.waitsForOther():
		return stopSymptom(t.other), nil
	case endAlike(t.run, t.other) && (!exact || t.run.Report() == t.other.Report()):
		if t.run.Visits > t.other.Visits {
			return pace(t.run), nil
		}
		return sound, nil
	case t.run.Stop != nil:
		return stopSymptom(t.run), nil
	}
	return different, nil
}
