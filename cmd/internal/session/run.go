package session

import (
	"cmp"
	"context"

	"github.com/mazelab/mazelab/cmd/internal/shell"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// A RunResult is a run, and what was wrong with it.
type RunResult struct {
	Strategy string         `json:"strategy"`
	Task     engine.Task    `json:"task"`
	Outcome  engine.Outcome `json:"outcome"`
	Answer   string         `json:"answer"`
	Start    *engine.Cell   `json:"start"`
	Goal     *engine.Cell   `json:"goal"`
	Angle    int            `json:"angle"`
	Seed     *int64         `json:"seed"`
	End      engine.Cell    `json:"end"`
	Visits   int            `json:"visits"`
	Calls    int64          `json:"calls"`
	MaxDepth int            `json:"max_depth"`
	Path     *int           `json:"path"` // nil until it is [RunResult.Measured], as is Shortest
	Shortest *int           `json:"shortest"`
	Output   string         `json:"output"`
	Report   string         `json:"report"`
	Faults   []judge.Fault  `json:"faults"`
	Notes    []judge.Note   `json:"notes"`

	Record    *engine.Record  `json:"-"`
	Diagnosis judge.Diagnosis `json:"-"`
}

// Run runs a strategy and looks for its faults, the first of which becomes the [Session.Lead].
func (s *Session) Run(ctx context.Context, req RunRequest) (RunResult, error) {
	j, err := s.prepare(req)
	if err != nil {
		return RunResult{}, err
	}
	if s.isCurrent(req.Strategy) {
		s.warnOfUncalled()
	}
	r, err := s.run(ctx, j)
	if err == nil {
		s.leadToFault(j, r.Diagnosis.Faults)
	}
	return r, err
}

// A job is a strategy, ready to run on a maze.
type job struct {
	strategy engine.Strategy
	maze     placedMaze
	setup    engine.Setup
}

// against returns the same job for another strategy.
func (j job) against(other engine.Strategy) *job {
	j.strategy = other
	return &j
}

func (s *Session) prepare(req RunRequest) (*job, error) {
	strategy, err := s.defined(req.Strategy, req.Defines)
	if err != nil {
		return nil, err
	}
	rules, err := s.rulesFor(strategy, req.Task)
	if err != nil {
		return nil, err
	}
	maze, err := s.openMaze(req.Maze, req.MazeOptions, rules)
	if err != nil {
		return nil, err
	}
	setup, err := maze.setup(rules)
	setup.Limits = s.Limits(req.Limits)
	return &job{strategy, maze, setup}, err
}

func (s *Session) run(ctx context.Context, j *job) (RunResult, error) {
	rec, err := s.record(ctx, j, "running", engine.Run)
	if err != nil {
		return RunResult{}, err
	}
	d, err := s.diagnose(ctx, rec)
	if err != nil {
		return RunResult{}, err
	}
	r := RunResult{
		Strategy: rec.Strategy.Name(), Task: rec.Setup.Task, Outcome: rec.Outcome, Answer: rec.Answer.String(),
		Angle: rec.Setup.Angle, Seed: seedOf(rec), End: rec.Position(), Visits: rec.Visits, Calls: rec.CallsMade, MaxDepth: rec.MaxDepth,
		Output: rec.Output, Report: rec.Report(), Faults: shell.Faults(d.Faults), Notes: shell.Notes(d.Notes),
		Record: rec, Diagnosis: d,
	}
	r.Start, r.Goal = rec.Maze().Markers()
	return r, nil
}

// record makes a job's run with [engine.Run] or [engine.Trace]. It fails only if ctx ends.
func (s *Session) record(ctx context.Context, j *job, label string,
	run func(context.Context, engine.Strategy, engine.Setup) *engine.Record) (*engine.Record, error) {
	stop := s.busy(label)
	rec := run(ctx, j.strategy, j.setup)
	stop()
	if rec.Seeded && j.maze.newSeed {
		s.tellSeed(j.setup.Seed)
		j.maze.newSeed = false
	}
	return rec, ctx.Err()
}

func (s *Session) diagnose(ctx context.Context, rec *engine.Record) (judge.Diagnosis, error) {
	defer s.busy("looking for faults")()
	d := judge.Diagnose(ctx, rec)
	return d, cmp.Or(ctx.Err(), d.Err)
}

// seedOf returns the seed of a run, or nil if it made no use of chance.
func seedOf(rec *engine.Record) *int64 {
	if !rec.Seeded {
		return nil
	}
	return &rec.Setup.Seed
}

func nullIfZero(n int) *int {
	if n == 0 {
		return nil
	}
	return &n
}

// neverNull returns a list that JSON writes as [] when it is empty.
func neverNull(list []string) []string { return append([]string{}, list...) }
