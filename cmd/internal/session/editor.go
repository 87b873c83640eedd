package session

import (
	"context"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file serves a face that has an editor, and shows the current run all the time.

// An OpenRequest is a script and its maze, as an editor holds them.
type OpenRequest struct {
	Path, Source string // a native search has only its name

	Maze      *engine.Maze // nil for the task's own
	MazeName  string
	Placement engine.Placement
}

// Open writes a script to its file, and makes it and its maze current at once,
// since each must suit the other. The script need not compile. It replaces any
// alterations, and keeps the breakpoints.
func (s *Session) Open(req OpenRequest) error {
	d, err := s.writtenDraft(req.Path, req.Source)
	if err != nil {
		return err
	}
	rules, err := s.rulesFor(d.strategy(), "")
	if err != nil {
		return err
	}
	maze := placedMaze{name: req.MazeName, file: &mazefile.File{Maze: req.Maze}, only: true, placement: req.Placement}
	if req.Maze == nil {
		s.mazeChosen, s.maze.name = false, ""
		if maze, err = s.mazeFor(rules); err != nil {
			return err
		}
	}
	if err := s.place(maze, rules); err != nil {
		return err
	}
	s.mazeChosen = true
	s.keepBreakpoints()
	if old := s.draftOf(req.Path); old != nil {
		d.breakpoints = old.breakpoints
		*old, d = *d, old
	}
	return s.use(d)
}

func (s *Session) writtenDraft(path, source string) (*draft, error) {
	if search, ok := native.Named(path); ok {
		return newDraft(search, ""), nil
	}
	script, err := bindings.NewScript(path, source)
	if err != nil {
		return nil, err
	}
	return newDraft(script, path), s.host.Files.WriteFile(path, []byte(source))
}

// Watch returns the [Session.Replay] with its faults, the first of which becomes
// the [Session.Lead]. A script that does not compile gets a replay too, which ends at once.
func (s *Session) Watch(ctx context.Context) (r TraceResult, err error) {
	r.MazeName = s.maze.name
	if strategy := s.draft.strategy(); s.replay == nil && Compiles(strategy) != nil {
		r.Replay, r.Diagnosis, err = s.trace(ctx, &job{strategy, s.maze, s.setup})
		return r, err
	}
	if r.Replay, err = s.Replay(ctx); err != nil {
		return r, err
	}
	rec := r.Replay.Record
	if r.Diagnosis, err = s.diagnose(ctx, rec); len(r.Diagnosis.Faults) > 0 {
		r.Replay.Fault = &r.Diagnosis.Faults[0]
	}
	if s.lead == nil {
		s.leadToFault(&job{rec.Strategy, s.maze, rec.Setup}, r.Diagnosis.Faults)
	}
	return r, err
}

// Stepping returns the [Session.Replay] if it has been recorded, and otherwise nil.
func (s *Session) Stepping() *replay.Replay { return s.replay }
