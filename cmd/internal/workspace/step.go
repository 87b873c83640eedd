package workspace

import (
	"context"
	"fmt"
	"slices"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/cause"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/replay"
)

// Replay returns the run that is being stepped through, and if there is none,
// records the current strategy on the current maze. It lasts until either
// changes. Breakpoints that are set on it pass to the strategy's next replay.
func (w *Workspace) Replay(ctx context.Context) (*replay.Replay, error) {
	if w.replay != nil {
		return w.replay, nil
	}
	w.WarnOfUncalled()
	return w.ReplayJob(ctx, w.job().Shown())
}

// ReplayRun makes the [Workspace.Replay] repeat a run on the current maze, whatever its strategy and its limits.
func (w *Workspace) ReplayRun(ctx context.Context, rec *engine.Record) error {
	if rec.Strategy == w.draft.strategy() && rec.Setup == w.setup {
		return nil // Replay makes the same run by itself
	}
	return w.startReplay(ctx, &Job{rec.Strategy, w.maze, rec.Setup}, replay.Trace)
}

// ReplayJob makes the run of a job the [Workspace.Replay], and returns it at its start.
func (w *Workspace) ReplayJob(ctx context.Context, j *Job) (*replay.Replay, error) {
	err := w.startReplay(ctx, j, replay.Trace)
	return w.replay, err
}

func (w *Workspace) startReplay(ctx context.Context, j *Job, trace runFunc) error {
	if err := Compiles(j.Strategy); err != nil {
		return err
	}
	rec, err := w.record(ctx, j, "recording", trace)
	if err != nil {
		return err
	}
	w.keepBreakpoints()
	r := replay.New(rec)
	r.Evaluator = w.lua
	if d := w.draftOf(j.Strategy.Name()); d != nil && len(d.breakpoints.list) > 0 {
		if err := w.restoreBreakpoints(ctx, r, d.breakpoints); err != nil {
			return err
		}
	}
	w.replay = r
	return nil
}

// forgetRun drops what depended on the strategy or the maze as they were.
func (w *Workspace) forgetRun() {
	w.keepBreakpoints()
	w.replay, w.lead = nil, nil
	script, _ := w.draft.strategy().(*bindings.Script)
	w.lua.Import(script)
}

// breakpoints are those of a strategy, with the text that their lines count in, and its displays.
type breakpoints struct {
	list     []replay.Breakpoint
	source   string
	displays []string
}

func parseBreakpoints(texts []string) (list []replay.Breakpoint, err error) {
	for _, text := range texts {
		b, err := replay.ParseBreakpoint(text)
		if err != nil {
			return nil, err
		}
		list = append(list, b)
	}
	return list, nil
}

// formatBreakpoints never returns nil.
func formatBreakpoints(list []replay.Breakpoint) []string {
	texts := []string{}
	for _, b := range list {
		texts = append(texts, b.String())
	}
	return texts
}

// keepBreakpoints copies those of the replay to its strategy's draft.
func (w *Workspace) keepBreakpoints() {
	if w.replay == nil {
		return
	}
	strategy := w.replay.Record.Strategy
	if d := w.draftOf(strategy.Name()); d != nil {
		d.breakpoints.list = w.replay.Breakpoints()
		d.breakpoints.source = replay.SourceOf(strategy)
	}
}

func (w *Workspace) restoreBreakpoints(ctx context.Context, r *replay.Replay, b breakpoints) error {
	kept, lost := replay.FollowEdit(b.list, b.source, replay.SourceOf(r.Record.Strategy))
	for _, breakpoint := range lost {
		w.Note("The breakpoint on %v has gone with its line.", breakpoint)
	}
	defer w.Busy("replaying")()
	return r.SetBreakpoints(ctx, kept)
}

// dropCellBreakpoints is for a new maze, on which the old cells mean nothing.
func (w *Workspace) dropCellBreakpoints() {
	w.SwitchTo(nil)
	isOnCell := func(b replay.Breakpoint) bool { return b.Line == 0 && b.Function == "" }
	for _, d := range w.drafts {
		d.breakpoints.list = slices.DeleteFunc(slices.Clone(d.breakpoints.list), isOnCell)
	}
}

// A Lead is a moment of a run that is worth a look.
type Lead struct {
	Job         *Job
	Event, Line int    // the line, unless 0, is to be about to run
	Caption     string // to show there
	What        string // in a few words, as in "the fault"
}

// FaultLead returns the lead to the first of a job's faults, or nil if it has none.
func FaultLead(j *Job, faults []judge.Fault) *Lead {
	if len(faults) == 0 {
		return nil
	}
	f := faults[0]
	lead := &Lead{Job: j, Event: f.Event, Caption: string(f.Code) + ": " + f.Message, What: "the fault"}
	if f.Code == judge.SharedVariable { // its event is only that of the symptom
		lead.Line = f.Line
	}
	return lead
}

// suspectLead returns the lead to the moment at which a suspect had the values that it tells of.
func suspectLead(j *Job, s cause.Suspect) *Lead {
	line := fmt.Sprint("line ", s.Line)
	return &Lead{Job: j, Event: s.Event - 1, Line: s.Line, Caption: "Look at " + line + ". " + s.Message, What: line}
}

// Lead returns the latest lead, or nil. It lasts until the strategy or the maze changes.
func (w *Workspace) Lead() *Lead { return w.lead }

// SetLead replaces the lead. There is none into a script that does not compile.
func (w *Workspace) SetLead(lead *Lead) {
	if lead != nil && Compiles(lead.Job.Strategy) != nil {
		lead = nil
	}
	w.lead = lead
}

// Follow makes the run of a lead the [Workspace.Replay], and returns it at that moment.
func (w *Workspace) Follow(ctx context.Context, lead *Lead) (*replay.Replay, error) {
	if err := w.startReplay(ctx, lead.Job, engine.TraceToShow); err != nil { // which adds no events
		return nil, err
	}
	w.replay.SeekEvent(lead.Event, lead.Caption)
	if lead.Line > 0 {
		w.replay.SeekLine(ctx, lead.Line, w.replay.Now().Passed)
	}
	return w.replay, nil
}
