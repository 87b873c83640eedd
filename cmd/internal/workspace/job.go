package workspace

import (
	"cmp"
	"context"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/replay"
)

// A Job is a strategy, ready to run on a maze.
type Job struct {
	Strategy engine.Strategy
	Maze     Maze
	Setup    engine.Setup
}

// With returns the same job for another strategy.
func (j Job) With(other engine.Strategy) *Job {
	j.Strategy = other
	return &j
}

// Shown returns the job as views show it, which for a plain script is with no maze and no task.
func (j *Job) Shown() *Job {
	if script, ok := j.Strategy.(*bindings.Script); !ok || !script.IsPlain() {
		return j
	}
	return &Job{j.Strategy, Maze{NewSeed: j.Maze.NewSeed}, engine.Plain(j.Setup.Seed, j.Setup.Limits)}
}

// Run makes a job's run, and looks for its faults.
func (l *Library) Run(ctx context.Context, j *Job) (*engine.Record, judge.Diagnosis, error) {
	rec, err := l.record(ctx, j, "running", engine.Run)
	if err != nil {
		return nil, judge.Diagnosis{}, err
	}
	d, err := l.diagnose(ctx, rec)
	return rec, d, err
}

// A Trace is a run in all its detail, for a view to draw.
type Trace struct {
	Replay    *replay.Replay // with its fault
	Diagnosis judge.Diagnosis
	Job       *Job
}

// Trace is like [Library.Run], but returns a replay at its start, which is the caller's own.
func (l *Library) Trace(ctx context.Context, j *Job) (Trace, error) {
	rec, err := l.record(ctx, j, "recording", replay.Trace)
	if err != nil {
		return Trace{}, err
	}
	j.Setup.Iterations = rec.Setup.Iterations // so that a lead into the job counts the same events
	return l.traceOf(ctx, j, replay.New(rec))
}

func (l *Library) traceOf(ctx context.Context, j *Job, r *replay.Replay) (Trace, error) {
	d, err := l.diagnose(ctx, r.Record)
	if len(d.Faults) > 0 {
		r.Fault = &d.Faults[0]
	}
	return Trace{Replay: r, Diagnosis: d, Job: j}, err
}

// A runFunc is [engine.Run], [engine.TraceToShow] or [replay.Trace].
type runFunc func(context.Context, engine.Strategy, engine.Setup) *engine.Record

// record makes a job's run. It fails only if ctx ends.
func (l *Library) record(ctx context.Context, j *Job, label string, run runFunc) (*engine.Record, error) {
	stop := l.Busy(label)
	rec := run(ctx, j.Strategy, j.Setup)
	stop()
	if rec.Seeded && j.Maze.NewSeed {
		l.NoteSeed(j.Setup.Seed)
		j.Maze.NewSeed = false
	}
	return rec, ctx.Err()
}

func (l *Library) diagnose(ctx context.Context, rec *engine.Record) (judge.Diagnosis, error) {
	defer l.Busy("looking for faults")()
	d := judge.Diagnose(ctx, rec)
	return d, cmp.Or(ctx.Err(), d.Err)
}
