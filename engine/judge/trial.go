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
	assessment

	isUnjudged bool // the strategy is too slow for the maze, or for the deep case that it stands for
	isFinal    bool // the maze is not worth cutting down
}

// try judges a maze under the full budgets. Without fullBudget, it spends those
// only on a tiny maze, or on what looks like a runaway under brief ones.
func (c *checker) try(ctx context.Context, setup engine.Setup, fullBudget bool) trial {
	if !fullBudget && !isTiny(setup.Maze) {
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
	if t.otherIsUnfinished() && (t.symptom == circling || isTiny(setup.Maze) || c.isGiven()) {
		t.err = otherFailed(t.other)
	}
	return t
}

// otherIsUnfinished reports whether it is the other strategy that did not finish.
func (t trial) otherIsUnfinished() bool {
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
	return fmt.Errorf("%s itself fails on a maze of %dx%d%s: %s",
		other.Strategy.Name(), rows, cols, where, other.Stop.Message)
}

// running is held for reading by every run of every check, since memory is
// measured for the whole process.
var running sync.RWMutex

// attempt judges a setup. A run that is short of memory is made again alone.
func (c *checker) attempt(ctx context.Context, setup engine.Setup) trial {
	holding := func(lock sync.Locker) trial {
		lock.Lock()
		defer lock.Unlock()
		return c.judge(ctx, setup)
	}
	t := holding(running.RLocker())
	if stoppedBy(t.run, engine.MemoryLimit) || stoppedBy(t.other, engine.MemoryLimit) {
		return holding(&running)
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
	} else if c.explainsNothing && c.Against == nil {
		run = engine.RunOnce
	}
	if t.run = run(ctx, c.strategy, setup); stoppedBy(t.run, engine.Internal) {
		return trial{run: t.run, assessment: assessment{err: t.run.Stop}}
	}
	if c.Against == nil {
		t.assessment = verify(ctx, t.run, c.Memo)
	} else {
		t.other = c.Memo.run(ctx, c.Against, setup)
		t.assessment = c.compare(ctx, t)
	}
	if t.isRight() && c.Require != nil && ctx.Err() == nil {
		if f := c.Require(t.run); f != nil {
			t.assessment = foundFault(symptom(f.Code), *f)
		}
	}
	return t
}

// compare judges a trial's run by the other.
func (c *checker) compare(ctx context.Context, t trial) assessment {
	f := assessment{symptom: different, explain: func(d *diagnoser) []Fault { return d.difference(t.other) }}
	switch {
	case t.otherIsUnfinished() && !t.other.Stop.Cause.IsLimit():
		return assessment{err: otherFailed(t.other)}
	case t.otherIsUnfinished():
		f.symptom = ends(ctx, t.other, nil).symptom
	case endAlike(t.run, t.other) && (!c.Exact || t.run.Setup.Prints || t.run.Report() == t.other.Report()):
		if t.run.Visits > t.other.Visits {
			return countVisits(t.run)
		}
		return assessment{}
	case t.run.Stop != nil:
		f.symptom = ends(ctx, t.run, nil).symptom
	}
	return f
}
