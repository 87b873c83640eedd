package workspace

import (
	"context"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file serves a user interface that has an editor, and shows the current run all the time.

// Open writes a script to its file, and makes it current with a maze, which for the task's own is
// the zero Maze. A native search has only a path. The script need not compile, and replaces any
// alterations. If breakpoints is nil, it keeps those that it had, which follow their lines.
func (w *Workspace) Open(path, source string, maze Maze, breakpoints []string) error {
	list, err := parseBreakpoints(breakpoints)
	if err != nil {
		return err
	}
	d, err := w.writtenDraft(path, source)
	if err != nil {
		return err
	}
	if err := w.makeCurrent(d, maze); err != nil {
		return err
	}
	if old := w.replaceDraft(d); old != nil {
		d.breakpoints = old.breakpoints
	}
	if breakpoints != nil {
		d.breakpoints.list, d.breakpoints.source = list, source
	}
	if maze.Chosen {
		return nil
	}
	w.maze.Placement.Seed, w.maze.NewSeed = 0, false // so that no edit moves the start
	return w.Reset()
}

func (w *Workspace) writtenDraft(path, source string) (*draft, error) {
	if search, ok := native.Named(path); ok {
		return newDraft(search, ""), nil
	}
	script, err := bindings.NewScript(path, source)
	if err != nil {
		return nil, err
	}
	return newDraft(script, path), w.Disk.WriteFile(path, []byte(source))
}

// Trace returns the [Workspace.Replay] with its faults, the first of which becomes the
// [Lead] if there is none. A script that does not compile gets a replay too, which ends at once.
func (w *Workspace) Trace(ctx context.Context) (Trace, error) {
	if w.replay == nil && Compiles(w.draft.strategy()) != nil {
		return w.Library.Trace(ctx, w.job().Shown())
	}
	r, err := w.Replay(ctx)
	if err != nil {
		return Trace{}, err
	}
	t, err := w.traceOf(ctx, &Job{r.Record.Strategy, w.maze, r.Record.Setup}, r)
	if w.lead == nil {
		w.SetLead(FaultLead(t.Job, t.Diagnosis.Faults))
	}
	return t, err
}

// Breakpoints returns those of the current strategy, on the lines of its present text, as [Workspace.Open] takes them.
func (w *Workspace) Breakpoints() []string {
	w.keepBreakpoints()
	b := w.draft.breakpoints
	source := replay.SourceOf(w.draft.strategy())
	if len(b.list) > 0 && b.source != source {
		b.list, _ = replay.FollowEdit(b.list, b.source, source)
	}
	return formatBreakpoints(b.list)
}

// SwitchTo makes an earlier [Workspace.Replay] the present one again. With nil, the next is of the current strategy.
func (w *Workspace) SwitchTo(r *replay.Replay) {
	w.keepBreakpoints()
	w.replay = r
}
