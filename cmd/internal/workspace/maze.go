package workspace

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/scripts"
)

// A Maze is a maze with what the user asked of its start and goal. Where they
// fall also depends on the task.
type Maze struct {
	Name      string
	File      *mazefile.File
	Placement engine.Placement
	NewSeed   bool // the seed was drawn by chance, and the user has not been told it
	Chosen    bool // by the user, so it stays current when the task changes

	path       string           // of its file, or ""
	reading    mazefile.Options // of that file
	isOnlyCopy bool             // it was typed, scripted or generated
}

// NewMaze returns a maze that the user has made, and of which there is no other copy.
func NewMaze(name string, m *engine.Maze, p engine.Placement) Maze {
	return Maze{Name: name, File: &mazefile.File{Maze: m}, Placement: p, Chosen: true, isOnlyCopy: true}
}

// Setup places the maze for a task.
func (m Maze) Setup(rules engine.Rules) (engine.Setup, error) {
	return rules.Place(m.File.Maze, m.Placement)
}

// A Placing moves the walker and the goal. What it leaves out stays put. Its tags are for package verb.
type Placing struct {
	Start  *engine.Cell `flag:"start" help:"start on the cell <ROW,COL>, counted from 0"`
	Goal   *engine.Cell `flag:"goal" help:"put the goal on the cell <ROW,COL>"`
	Angle  *int         `flag:"angle" kind:"angle" help:"start facing <A>: 0 right, 90 up, 180 left, -90 down"`
	Random bool         `flag:"random" help:"choose the start and the goal by chance"`
	Seed   *int64       `flag:"seed" help:"fix all chance with the number <N>"`
}

// MazeOptions say how to read a maze, and where to start on it.
type MazeOptions struct {
	Placing
	Wall   string          `flag:"wall" help:"read these <CHARS> of the maze file as walls, or a word such as true"`
	Format mazefile.Format `flag:"format" help:"read the maze file as this <KIND>"`
}

func (o MazeOptions) reading() mazefile.Options {
	return mazefile.Options{Wall: o.Wall, Format: o.Format}
}

// A SavedMaze is a maze that JSON writes as its saved text.
type SavedMaze struct{ *engine.Maze }

// MarshalText implements [encoding.TextMarshaler].
func (m SavedMaze) MarshalText() ([]byte, error) { return []byte(mazefile.Text(m.Maze)), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *SavedMaze) UnmarshalText(text []byte) error {
	file, err := mazefile.Parse(text, mazefile.Options{})
	if err == nil {
		m.Maze = file.Maze
	}
	return err
}

// BundledMaze returns the maze that is bundled under a name.
func BundledMaze(name string) *mazefile.File {
	data, _ := scripts.Mazes.Read(name)
	file, _ := mazefile.Parse(data, mazefile.Options{}) // each can be read
	return file
}

// Unplaced returns a maze with nothing asked of its start and goal.
func (l *Library) Unplaced(m Maze) Maze {
	m.Placement, m.NewSeed = engine.Placement{Seed: l.Seed()}, true
	return m
}

// Moved returns a maze placed as asked.
func (l *Library) Moved(m Maze, to Placing) Maze {
	if to.Random {
		m = l.Unplaced(m)
		m.Placement.Random = true
	}
	p := &m.Placement
	if to.Seed != nil {
		p.Seed, m.NewSeed = *to.Seed, false
	}
	if to.Start != nil {
		p.Angle = nil
	}
	p.Start = cmp.Or(to.Start, p.Start)
	p.Goal = cmp.Or(to.Goal, p.Goal)
	p.Angle = cmp.Or(to.Angle, p.Angle)
	return m
}

// IsMaze implements [Scope].
func (l *Library) IsMaze(name string) bool {
	if files.HasEnding(name, ".txt", ".maze", ".map", ".csv", ".png") {
		return !strings.Contains(strings.ToLower(filepath.Base(name)), ".lua.") // Notepad adds .txt to a script's name
	}
	_, bundled := scripts.Mazes.Read(name)
	return bundled || name == "-"
}

// Maze implements [Scope].
func (l *Library) Maze(name string, opts MazeOptions, rules engine.Rules) (Maze, error) {
	maze, err := l.findMaze(name, opts.reading(), rules)
	if err != nil {
		return Maze{}, err
	}
	l.warnOf(maze)
	return l.Moved(maze, opts.Placing), nil
}

func (l *Library) warnOf(maze Maze) {
	for _, warning := range maze.File.Warnings {
		l.Warn("%s: %w", maze.Name, warning)
	}
}

// findMaze returns the maze of a name or, for "", the task's own.
func (l *Library) findMaze(name string, opts mazefile.Options, rules engine.Rules) (Maze, error) {
	if name == "" && rules.Exam != nil {
		return l.exampleOf(rules)
	}
	opts.Like = course.SampleMaze(rules)
	maze, err := l.storedMaze(cmp.Or(name, defaultMaze(rules)), opts)
	if err == nil && maze.File.Format == mazefile.Tiles {
		maze.reading.Format = mazefile.Tiles // so that it is read so again, whatever the task is then
	}
	return maze, err
}

func (l *Library) storedMaze(name string, opts mazefile.Options) (Maze, error) {
	if name == "-" {
		name, text, err := l.Input()
		if err != nil {
			return Maze{}, err
		}
		return l.readMaze(name, text, opts)
	}
	parse := func(r io.Reader) (*mazefile.File, error) { return mazefile.Read(r, opts) }
	file, err := files.Read(l.Files, files.Maze, name, parse)
	return l.Unplaced(Maze{Name: name, File: file, path: l.PathOf(name), reading: opts}), err
}

// readMaze reads a maze that has no file.
func (l *Library) readMaze(name string, text io.Reader, opts mazefile.Options) (Maze, error) {
	file, err := mazefile.Read(text, opts)
	if err != nil {
		return Maze{}, fmt.Errorf("%s: %w", name, err)
	}
	return l.Unplaced(Maze{Name: name, File: file, isOnlyCopy: true}), nil
}

// defaultMaze names the maze for a task, for when the user names none.
func defaultMaze(rules engine.Rules) string {
	switch {
	case rules.Exam != nil:
		return course.TaskName(rules) + "-example"
	case rules.MayExit:
		return "islands"
	}
	return "forest"
}

// exampleOf returns the maze that a task file offers, or else one of its cases.
func (l *Library) exampleOf(rules engine.Rules) (Maze, error) {
	m, err := judge.Example(context.Background(), rules) // its budget keeps that short
	return l.Unplaced(Maze{Name: defaultMaze(rules), File: &mazefile.File{Maze: m}}), err
}
