package session

import (
	"context"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/replay"
)

// A TraceRequest asks for a run in all its detail, for a view to draw.
type TraceRequest struct {
	RunRequest
	Against string // a second strategy, which is taken as it is stored, or ""

	// Admit, if set, may refuse the maze before anything is run on it.
	Admit func(*engine.Maze) error
}

// A TraceResult holds replays, each at its start and with its fault.
type TraceResult struct {
	Replay    *replay.Replay
	Against   *replay.Replay  // nil unless it was asked for
	Diagnosis judge.Diagnosis // of Replay
	MazeName  string
}

// Trace is like [Session.Run], but returns replays. They are the caller's own,
// and have nothing to do with [Session.Replay].
func (s *Session) Trace(ctx context.Context, req TraceRequest) (r TraceResult, err error) {
	j, err := s.prepare(req.RunRequest)
	if err == nil && req.Admit != nil {
		err = req.Admit(j.setup.Maze)
	}
	var opponent engine.Strategy
	if err == nil && req.Against != "" {
		opponent, err = s.storedStrategy(req.Against)
	}
	if err != nil {
		return r, err
	}
	if r.Replay, r.Diagnosis, err = s.trace(ctx, j); err != nil {
		return r, err
	}
	if opponent != nil {
		if r.Against, _, err = s.trace(ctx, j.against(opponent)); err != nil {
			return r, err
		}
	}
	r.MazeName = j.maze.name
	s.leadToFault(j, r.Diagnosis.Faults)
	return r, nil
}

func (s *Session) trace(ctx context.Context, j *job) (r *replay.Replay, d judge.Diagnosis, err error) {
	rec, err := s.record(ctx, j, "recording", engine.Trace)
	if err != nil {
		return nil, d, err
	}
	r = replay.New(rec)
	if d, err = s.diagnose(ctx, rec); len(d.Faults) > 0 {
		r.Fault = &d.Faults[0]
	}
	return r, d, err
}
