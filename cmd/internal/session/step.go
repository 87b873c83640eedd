package session

import (
	"context"
	"errors"
	"slices"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/replay"
)

// Replay returns the run that is being stepped through, and if there is none,
// records the current strategy on the current maze. It lasts until either
// changes. Breakpoints that are set on it pass to the strategy's next replay.
func (s *Session) Replay(ctx context.Context) (*replay.Replay, error) {
	if s.replay != nil {
		return s.replay, nil
	}
	s.warnOfUncalled()
	err := s.startReplay(ctx, &job{s.draft.strategy(), s.maze, s.setup})
	return s.replay, err
}

func (s *Session) startReplay(ctx context.Context, j *job) error {
	if err := Compiles(j.strategy); err != nil {
		return err
	}
	rec, err := s.record(ctx, j, "recording", engine.Trace)
	if err != nil {
		return err
	}
	s.keepBreakpoints()
	r := replay.New(rec)
	r.Evaluator = s.prompt
	if d := s.draftOf(j.strategy.Name()); d != nil && len(d.breakpoints.list) > 0 {
		if err := s.restoreBreakpoints(ctx, r, d.breakpoints); err != nil {
			return err
		}
	}
	s.replay = r
	return nil
}

// forgetRun drops what depended on the strategy or the maze as they were.
func (s *Session) forgetRun() {
	s.keepBreakpoints()
	s.replay, s.lead = nil, nil
	script, _ := s.draft.strategy().(*bindings.Script)
	s.prompt.Import(script)
}

// breakpoints are those of a strategy, with the text that their lines count in, and its displays.
type breakpoints struct {
	list     []replay.Breakpoint
	source   string
	displays []string
}

// keepBreakpoints copies those of the replay to its strategy's draft.
func (s *Session) keepBreakpoints() {
	if s.replay == nil {
		return
	}
	strategy := s.replay.Record.Strategy
	if d := s.draftOf(strategy.Name()); d != nil {
		d.breakpoints.list, d.breakpoints.source = s.replay.Breakpoints(), replay.SourceOf(strategy)
	}
}

func (s *Session) restoreBreakpoints(ctx context.Context, r *replay.Replay, b breakpoints) error {
	kept, lost := replay.FollowEdit(b.list, b.source, replay.SourceOf(r.Record.Strategy))
	for _, breakpoint := range lost {
		s.note("The breakpoint on %v has gone with its line.", breakpoint)
	}
	defer s.busy("replaying")()
	return r.SetBreakpoints(ctx, kept)
}

// dropCellBreakpoints is for a new maze, on which the old cells mean nothing.
func (s *Session) dropCellBreakpoints() {
	s.keepBreakpoints()
	s.replay = nil
	for _, d := range s.drafts {
		d.breakpoints.list = slices.DeleteFunc(slices.Clone(d.breakpoints.list), func(b replay.Breakpoint) bool { return b.Line == 0 && b.Function == "" })
	}
}

// A lead is a moment of a run that is worth a look.
type lead struct {
	job           job
	event, line   int // the line, unless 0, is to be about to run
	caption, what string
}

// Lead says in a few words where [Session.Why] would go, or returns "" if nowhere.
func (s *Session) Lead() string {
	if s.lead == nil {
		return ""
	}
	return s.lead.what
}

// Why makes the run of the [Session.Lead] the replay, and returns it at that moment.
func (s *Session) Why(ctx context.Context) (*replay.Replay, error) {
	if s.lead == nil {
		return nil, errors.New("there is nothing to explain: :why follows a :run or a :check that failed, or a :diff that found a difference")
	}
	if err := s.startReplay(ctx, &s.lead.job); err != nil {
		return nil, err
	}
	s.replay.SeekEvent(s.lead.event, s.lead.caption)
	if s.lead.line > 0 {
		s.replay.SeekLine(ctx, s.lead.line, s.replay.Now().Passed)
	}
	return s.replay, nil
}

func (s *Session) leadTo(j *job, event, line int, caption, what string) {
	if Compiles(j.strategy) == nil {
		s.lead = &lead{*j, event, line, caption, what}
	}
}

// leadToFault leads to the first of a job's faults, or nowhere if it has none.
func (s *Session) leadToFault(j *job, faults []judge.Fault) {
	if s.lead = nil; len(faults) > 0 {
		f, line := faults[0], 0
		if f.Code == judge.SharedVariable { // its event is only that of the symptom
			line = f.Line
		}
		s.leadTo(j, f.Event, line, string(f.Code)+": "+f.Message, "the fault")
	}
}
