package workspace

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/debug"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/replay"
)

// Restore makes the strategy and the maze of a snapshot current, and
// brings back all else that it holds. Files that have changed since
// are read again. What the workspace held before is put aside, and not lost.
func (w *Workspace) Restore(ctx context.Context, snap Snapshot) error {
	if err := snap.check(); err != nil {
		return err
	}
	var drafts []*draft
	for _, s := range snap.Strategies {
		d, err := s.draft()
		if err != nil {
			return fmt.Errorf("%s: %w", s.Name, err)
		}
		drafts = append(drafts, d)
	}
	maze, err := w.restoreMaze(snap.Maze)
	if err != nil {
		return err
	}
	last := w.maze
	if err := w.makeCurrent(drafts[len(drafts)-1], maze); err != nil {
		return err
	}
	w.restoreKept(last, snap.OtherMazes)
	for _, d := range drafts {
		w.addRestored(d)
	}
	w.Refresh()
	w.restoreLua(ctx, snap)
	return nil
}

// restoreLua brings back what was typed and computed, and names the variables that it cannot.
func (w *Workspace) restoreLua(ctx context.Context, snap Snapshot) {
	var definitions, lost []string
	for _, lua := range snap.Typed {
		definitions = append(definitions, string(lua))
	}
	for _, v := range w.lua.Restore(ctx, definitions, snap.Variables) {
		lost = append(lost, fmt.Sprintf("%s (%s)", v.Name, v.Why))
	}
	w.hasEvaluated = true
	if lost != nil {
		w.Warn("these variables did not come back as they were: %s. Only plain data are kept, up to %d MB in all.",
			strings.Join(lost, ", "), debug.MaxVariables/1_000_000)
	}
}

func (snap StrategySnapshot) draft() (d *draft, err error) {
	d = &draft{conflict: snap.Conflict}
	d.breakpoints = breakpoints{source: string(snap.BreakpointSource), displays: snap.Displays}
	if snap.HasFile {
		d.path = snap.Name
	}
	if snap.Stored != nil {
		if d.stored, err = snap.strategy(*snap.Stored); err != nil {
			return nil, err
		}
	}
	for _, source := range snap.Versions {
		version, err := snap.strategy(source)
		if err != nil {
			return nil, err
		}
		d.alter(version)
	}
	d.breakpoints.list, err = parseBreakpoints(snap.Breakpoints)
	return d, err
}

func (snap StrategySnapshot) strategy(source Source) (engine.Strategy, error) {
	if search, ok := native.Named(snap.Name); ok {
		return search, nil
	}
	return bindings.NewScript(snap.Name, string(source))
}

// addRestored adds a draft in place of any of its name, whose unsaved text becomes its last version but one.
func (w *Workspace) addRestored(d *draft) {
	old := w.replaceDraft(d)
	if old != nil && old.unsaved() && replay.SourceOf(old.strategy()) != replay.SourceOf(d.strategy()) {
		d.versions = append(d.versions, old.strategy(), d.strategy())
		w.Tell(UndoRestore.After("You had other alterations to %s here", d.strategy().Name()))
	}
}

// restoreMaze reads a maze from its file or, if that cannot be done, from the snapshot. For nil it is the zero Maze.
func (w *Workspace) restoreMaze(snap *MazeSnapshot) (m Maze, err error) {
	if snap == nil {
		return m, nil
	}
	if snap.HasFile {
		m, err = w.storedMaze(snap.Name, mazefile.Options{Format: snap.Format, Wall: snap.Wall})
	}
	switch {
	case snap.HasFile && err == nil:
	case snap.Text == nil:
		return m, fmt.Errorf("the maze %s can no longer be read", snap.Name)
	default:
		m = Maze{Name: snap.Name, File: &mazefile.File{Maze: snap.Text.Maze}, isOnlyCopy: snap.Only || snap.HasFile}
		if snap.HasFile {
			w.Tell(SaveMaze.After("%s can no longer be read, so this is the maze as it was.", snap.Name).asWarning())
		}
	}
	m.Placement = engine.Placement(snap.placement)
	m.NewSeed = false
	m.Chosen = true
	return m, nil
}

// restoreKept keeps every maze that has no file. One that was here before gives up its name, if it must.
func (w *Workspace) restoreKept(last Maze, others []MazeSnapshot) {
	before := w.kept
	w.kept = map[string]Maze{}
	if w.maze.isOnlyCopy {
		w.kept[w.maze.Name] = w.maze
	}
	for _, snap := range others {
		if m, err := w.restoreMaze(&snap); err == nil {
			w.keep(m)
		}
	}
	if last.isOnlyCopy {
		before[last.Name] = last
	}
	for _, name := range slices.Sorted(maps.Keys(before)) {
		m := before[name]
		if same, ok := w.kept[name]; !ok || mazefile.Text(same.File.Maze) != mazefile.Text(m.File.Maze) {
			w.Tell(Message{Advice: LoadKept, Subject: w.keep(m).Name})
		}
	}
}
