package session

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/replay"
)

// Restore makes the strategy and the maze of a snapshot current, in a started
// session, and brings back all else that it holds. Files that have changed since
// are read again. What the session held before is put aside, and not lost.
func (s *Session) Restore(ctx context.Context, snap Snapshot) error {
	if err := snap.check(); err != nil {
		return err
	}
	drafts, err := restoreDrafts(snap.Strategies)
	if err != nil {
		return err
	}
	current, last := drafts[len(drafts)-1], s.maze
	if err := s.restorePlace(snap.Maze, current.strategy()); err != nil {
		return err
	}
	s.forgetRun()
	s.restoreKept(last, snap.OtherMazes)
	for _, d := range drafts {
		s.admit(d)
	}
	if err := s.use(current); err != nil {
		return err
	}
	s.Refresh()
	for _, lua := range snap.Typed {
		s.prompt.Redefine(ctx, string(lua))
	}
	return nil
}

func restoreDrafts(snaps []StrategySnapshot) (drafts []*draft, err error) {
	for _, snap := range snaps {
		d, err := snap.draft()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", snap.Name, err)
		}
		drafts = append(drafts, d)
	}
	return drafts, nil
}

func (snap StrategySnapshot) draft() (d *draft, err error) {
	d = &draft{overtook: snap.Overtaken, breakpoints: breakpoints{source: string(snap.BrokenIn), displays: snap.Displays}}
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
	for _, text := range snap.Breakpoints {
		b, err := replay.ParseBreakpoint(text)
		if err != nil {
			return nil, err
		}
		d.breakpoints.list = append(d.breakpoints.list, b)
	}
	return d, nil
}

func (snap StrategySnapshot) strategy(source Source) (engine.Strategy, error) {
	if search, ok := native.Named(snap.Name); ok {
		return search, nil
	}
	return bindings.NewScript(snap.Name, string(source))
}

// admit adds a draft in place of any of its name, whose unsaved text becomes its last version but one.
func (s *Session) admit(d *draft) {
	if old := s.draftOf(d.strategy().Name()); old != nil {
		if old.unsaved() && replay.SourceOf(old.strategy()) != replay.SourceOf(d.strategy()) {
			d.versions = append(d.versions, old.strategy(), d.strategy())
			s.note("You had other alterations to %s here: :undo brings those back.", d.strategy().Name())
		}
		s.drafts = slices.DeleteFunc(s.drafts, func(other *draft) bool { return other == old })
	}
	s.drafts = append(s.drafts, d)
}

// restorePlace makes a maze current, or for nil the task's own, as a strategy needs it.
func (s *Session) restorePlace(snap *MazeSnapshot, strategy engine.Strategy) error {
	rules, err := s.rulesFor(strategy, "")
	if err != nil {
		return err
	}
	var maze placedMaze
	if snap == nil {
		maze, err = s.ownMaze(rules)
	} else {
		maze, err = s.restoreMaze(*snap)
	}
	if err == nil {
		err = s.place(maze, rules)
	}
	if err == nil {
		s.mazeChosen = snap != nil
	}
	return err
}

// restoreMaze reads a maze from its file or, if that cannot be done, from the snapshot.
func (s *Session) restoreMaze(snap MazeSnapshot) (m placedMaze, err error) {
	if snap.HasFile {
		m, err = s.storedMaze(snap.Name, mazefile.Options{Format: snap.Format, Wall: snap.Wall})
	}
	switch {
	case snap.HasFile && err == nil:
	case snap.Text == nil:
		return m, fmt.Errorf("the maze %s can no longer be read", snap.Name)
	default:
		if m = (placedMaze{name: snap.Name, file: &mazefile.File{Maze: snap.Text.Maze}, only: snap.Only || snap.HasFile}); snap.HasFile {
			s.warn("%s can no longer be read, so this is the maze as it was. :save --maze FILE writes it out.", snap.Name)
		}
	}
	m.newSeed = false
	m.placement = engine.Placement{Start: snap.Start, Goal: snap.Goal, Angle: snap.Angle, Random: snap.Random, Seed: snap.Seed}
	return m, nil
}

// restoreKept keeps every maze that has no file. One that was here before gives up its name, if it must.
func (s *Session) restoreKept(last placedMaze, others []MazeSnapshot) {
	before := s.kept
	if s.kept = map[string]placedMaze{}; s.maze.only {
		s.kept[s.maze.name] = s.maze
	}
	for _, snap := range others {
		if m, err := s.restoreMaze(snap); err == nil {
			s.keep(m)
		}
	}
	if last.only {
		before[last.name] = last
	}
	for _, name := range slices.Sorted(maps.Keys(before)) {
		m := before[name]
		if same, ok := s.kept[name]; !ok || mazefile.Text(same.file.Maze) != mazefile.Text(m.file.Maze) {
			s.note(":load %s brings back a maze that you had here.", s.keep(m).name)
		}
	}
}
