package workspace

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/bindings/cause"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
)

// This file holds the current maze, and those that have no file.

// IsMaze implements [Scope].
func (w *Workspace) IsMaze(name string) bool {
	_, kept := w.kept[name]
	return !w.IsCurrent(name) && (kept || w.Library.IsMaze(name))
}

// Maze implements [Scope]. It keeps the maze called "-", under a name of its own.
func (w *Workspace) Maze(name string, opts MazeOptions, rules engine.Rules) (Maze, error) {
	held := w.kept[name]
	// A maze that was not chosen is the current task's own, and may not suit a task file's.
	if name == "" && (w.maze.Chosen || rules.Exam == w.setup.Exam) || w.maze.isOnlyCopy && name == w.maze.Name {
		held = w.maze
	}
	switch {
	case held.File != nil && opts.reading() != (mazefile.Options{}):
		return Maze{}, OmitReading.After("%s has been read already", held.Name)
	case held.File != nil:
		return w.movedAgain(held, opts.Placing, rules), nil
	}
	maze, err := w.findMaze(name, opts.reading(), rules)
	if err != nil {
		return Maze{}, err
	}
	if maze.isOnlyCopy {
		maze = w.keep(maze)
	}
	w.warnOf(maze)
	return w.Moved(maze, opts.Placing), nil
}

// movedAgain is [Library.Moved] for a maze that has been placed before. If only
// one of the start and the goal moves, the other stays where it fell.
func (w *Workspace) movedAgain(m Maze, to Placing, rules engine.Rules) Maze {
	if cmp.Or(to.Start, to.Goal) != nil {
		if setup, err := m.Setup(rules); err == nil && setup.Random {
			m.Placement.Start, m.Placement.Goal = setup.Maze.Markers()
		}
	}
	return w.Moved(m, to)
}

// keep keeps a maze that has no file, and returns it with a name that is its own.
func (w *Workspace) keep(maze Maze) Maze {
	name := maze.Name
	for n := 2; w.kept[maze.Name].File != nil; n++ {
		maze.Name = fmt.Sprint(name, "-", n)
	}
	w.kept[maze.Name] = maze
	return maze
}

// mazeFor returns a maze if it was chosen or is a task's own, and otherwise the task's own.
func (w *Workspace) mazeFor(rules engine.Rules, maze Maze) (Maze, error) {
	if maze.Chosen || defaultMaze(rules) == maze.Name && rules.Exam == w.setup.Exam {
		return maze, nil
	}
	if rules.Exam != nil {
		return w.exampleOf(rules)
	}
	name := defaultMaze(rules)
	maze = w.Unplaced(Maze{Name: name, File: BundledMaze(name)})
	if !rules.MayExit { // as in the assignment's sample, so that a first run is the same for everyone
		maze.Placement.Start, maze.Placement.Goal = &engine.Cell{Row: 1, Col: 1}, &engine.Cell{Row: 3, Col: 9}
	}
	return maze, nil
}

// Load makes a maze the current one, with a new live walk.
func (w *Workspace) Load(name string, opts MazeOptions) error {
	maze, err := w.Maze(name, opts, w.setup.Rules)
	if err != nil {
		return err
	}
	return w.load(maze)
}

// LoadRows is [Workspace.Load] for the rows of a maze, which are read verbatim unless the options say otherwise.
func (w *Workspace) LoadRows(rows []string, opts MazeOptions) error {
	opts.Format = cmp.Or(opts.Format, mazefile.Verbatim)
	maze, err := w.readMaze("rows", strings.NewReader(strings.Join(rows, "\n")+"\n"), opts.reading())
	if err != nil {
		return err
	}
	for _, warning := range maze.File.Warnings {
		w.Warn("%w", warning)
	}
	return w.load(w.Moved(maze, opts.Placing))
}

// LoadGenerated makes a maze that was generated from a seed the current one.
func (w *Workspace) LoadGenerated(name string, m *engine.Maze, seed int64) error {
	return w.load(NewMaze(name, m, engine.Placement{Seed: seed}))
}

// LoadFailure makes the maze of a failed run the current one, placed just as it
// was, and its first suspect or else its first fault the [Lead]. Wrong printed text comes before any suspect.
// The user did not ask for that, so a maze that would be lost is kept. It returns that maze's name, or "".
func (w *Workspace) LoadFailure(
	name string, rec *engine.Record, faults []judge.Fault, suspects []cause.Suspect,
) (string, error) {
	last := w.maze
	placement := engine.Placement{Angle: new(rec.Setup.Angle), Seed: rec.Setup.Seed}
	if err := w.load(Maze{Name: name, File: &mazefile.File{Maze: rec.Setup.Maze}, Placement: placement}); err != nil {
		return "", err
	}
	j := &Job{rec.Strategy, w.maze, rec.Setup}
	w.SetLead(FaultLead(j, faults))
	if len(suspects) > 0 && (len(faults) == 0 || faults[0].Printed == nil) {
		w.SetLead(suspectLead(j, suspects[0]))
	}
	if !last.isOnlyCopy {
		return "", nil
	}
	w.kept[last.Name] = last
	return last.Name, nil
}

// Place moves the start or the goal of the current maze. The zero Placing places it afresh.
func (w *Workspace) Place(to Placing) error {
	if to == (Placing{}) {
		return w.load(w.Unplaced(w.maze))
	}
	return w.load(w.movedAgain(w.maze, to, w.setup.Rules))
}

// Reset renews the live walk, and takes the replay back to its start.
func (w *Workspace) Reset() error {
	defer w.forgetRun()
	return w.place(w.maze, w.setup.Rules)
}

// TellSeed makes a note of the seed that placed the current maze, if chance did and it is still untold.
func (w *Workspace) TellSeed() {
	if w.setup.Random && w.maze.NewSeed {
		w.NoteSeed(w.setup.Seed)
		w.maze.NewSeed = false
	}
}

func (w *Workspace) load(maze Maze) error {
	maze.Chosen = true
	if err := w.place(maze, w.setup.Rules); err != nil {
		return err
	}
	w.forgetRun()
	return nil
}

func (w *Workspace) place(maze Maze, rules engine.Rules) error {
	setup, err := maze.Setup(rules)
	if err != nil {
		return err
	}
	setup.Limits = w.Limits
	if maze.Name != w.maze.Name {
		w.dropCellBreakpoints()
	}
	w.maze = maze
	w.setup = setup
	w.walk = engine.NewWalk(setup)
	w.lua.SetWalk(w.walk)
	return nil
}

// SaveMaze writes the current maze to a file. Unless forced, it replaces none.
func (w *Workspace) SaveMaze(path string, force bool) error {
	return save(w.Disk, path, mazefile.Text(w.setup.Maze), force)
}
