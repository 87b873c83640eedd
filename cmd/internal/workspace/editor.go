package workspace

import (
	"context"
	"slices"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file serves a user interface that has an editor, and shows the current run all the time.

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
func (w *Workspace) Open(req OpenRequest) error {
	d, err := w.writtenDraft(req.Path, req.Source)
	if err != nil {
		return err
	}
	rules, err := w.Rules(d.strategy(), "")
	if err != nil {
		return err
	}
	maze := Maze{Name: req.MazeName, File: &mazefile.File{Maze: req.Maze}, Placement: req.Placement, only: true}
	if req.Maze == nil {
		w.isMazeChosen, w.maze.Name = false, ""
		if maze, err = w.mazeFor(rules); err != nil {
			return err
		}
	}
	if err := w.place(maze, rules); err != nil {
		return err
	}
	w.isMazeChosen = true
	w.keepBreakpoints()
	if old := w.draftOf(req.Path); old != nil {
		d.breakpoints = old.breakpoints
		*old, d = *d, old
	}
	return w.use(d)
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
		return w.Library.Trace(ctx, w.job())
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

// A Position is a place in the current run, with all that decides how the run is shown.
type Position struct {
	State
	Breakpoints []replay.Breakpoint
	Now         replay.Moment
}

// Position returns the present one. Without a replay, it is the start.
func (w *Workspace) Position() Position {
	if w.replay == nil {
		return Position{State: w.Current()}
	}
	return Position{w.Current(), w.replay.Breakpoints(), w.replay.Now()}
}

// SameRun reports whether two positions are in one run, with the same breakpoints.
func (p Position) SameRun(q Position) bool {
	return p.Strategy == q.Strategy && p.Setup == q.Setup && p.Replay == q.Replay &&
		slices.Equal(p.Breakpoints, q.Breakpoints)
}

// BreakAtLines makes the replay, if there is one, stop at just these lines. The
// condition of any of them stays, as do the breakpoints on cells and functions.
func (w *Workspace) BreakAtLines(ctx context.Context, lines []int) error {
	old := w.Position().Breakpoints
	isUnwanted := func(b replay.Breakpoint) bool { return b.Line != 0 && !slices.Contains(lines, b.Line) }
	wanted := slices.DeleteFunc(slices.Clone(old), isUnwanted)
	for _, line := range lines {
		if !slices.ContainsFunc(wanted, func(b replay.Breakpoint) bool { return b.Line == line }) {
			wanted = append(wanted, replay.Breakpoint{Line: line})
		}
	}
	if w.replay == nil || slices.Equal(old, wanted) {
		return nil
	}
	return w.replay.SetBreakpoints(ctx, wanted)
}
