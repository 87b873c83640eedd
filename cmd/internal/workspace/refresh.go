package workspace

import (
	"slices"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/files"
)

// This file follows the files that change under a workspace.

// Refresh reads the current strategy's file and its task's again, and makes a note of any change.
func (w *Workspace) Refresh() {
	w.refreshScript()
	w.refreshTask()
}

func (w *Workspace) refreshScript() {
	d, wasGone := w.draft, w.draft.gone
	d.gone = d.path != "" && !files.Exists(w.Disk, d.path)
	if d.gone {
		if !wasGone {
			w.Tell(SaveGone.After("%s has gone from the disk. Its text is still in use", d.path).asWarning())
		}
		return
	}
	next := d.clone()
	changed, err := next.refresh(w.Disk)
	d.seen = next.seen
	if changed {
		err = w.change(func(d *draft) { *d = *next })
	}
	switch {
	case err != nil:
		w.Warn("%v. Its earlier text is still in use.", strings.TrimRight(err.Error(), "."))
	case changed && d.unsaved():
		const text = "%s has changed on disk, but you have unsaved alterations, so those are kept."
		w.Tell(ChooseConflict.After(text, d.path).asWarning())
	case changed:
		w.Note("%s has changed on disk, and was read again.", d.path)
	}
}

func (w *Workspace) refreshTask() {
	rules, err := w.Rules(w.draft.strategy(), "")
	if err == nil && rules != w.setup.Rules {
		if err = w.use(w.draft); err == nil {
			w.Note("The task %s has changed on disk, and was read again.", rules.Task)
		}
	}
	problem := ""
	if err != nil {
		problem = err.Error()
	}
	if problem != w.taskError && err != nil {
		w.Warn("the task cannot be read any more: %s", problem)
	}
	w.taskError = problem
}

// Reread is like [Workspace.Refresh], but also reads the current maze's file if it is
// among some that were saved. The start and the goal stay as they were asked for.
func (w *Workspace) Reread(saved []string) error {
	w.Refresh()
	if !slices.Contains(saved, w.maze.path) {
		return nil
	}
	maze, err := w.storedMaze(w.maze.path, w.maze.reading)
	if err != nil {
		return err
	}
	maze.Placement, maze.NewSeed = w.maze.Placement, w.maze.NewSeed
	return w.load(maze)
}
