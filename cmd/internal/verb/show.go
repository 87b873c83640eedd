package verb

import (
	"cmp"
	"context"
	"fmt"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/plaintext"
)

var showVerb = Verb{
	Name:    "show",
	Summary: "Draw a maze and say how it was read",
	Help: "A maze that is larger than the window is cropped. " +
		"In the REPL, with no maze named, it also shows the walker that typed Lua moves.",
	Example: "show islands",
	Request: showRequest{},
}

type showRequest struct {
	Maze   string `arg:"MAZE" prompt:"optional"`
	Output `help:"the maze, in mazelab's own form,"`
	workspace.MazeOptions
}

// A MazeResult describes a maze.
type MazeResult struct {
	Rows     int                 `json:"rows"`
	Cols     int                 `json:"cols"`
	Open     int                 `json:"open"`
	Start    *engine.Cell        `json:"start"`
	Goal     *engine.Cell        `json:"goal"`
	Shortest *int                `json:"shortest"`
	Maze     workspace.SavedMaze `json:"maze"`
	Format   mazefile.Format     `json:"format,omitempty"`
	Reading  string              `json:"reading,omitempty"`
	Seed     *int64              `json:"seed,omitempty"`
	Warnings []string            `json:"warnings"`

	Name string       `json:"-"`
	Walk *engine.Walk `json:"-"` // the live walk on it, or nil
}

func (req showRequest) Do(_ context.Context, e *Env) error {
	m, err := req.result(e)
	if err != nil {
		return err
	}
	if err := req.saveMaze(e, m.Maze); err != nil {
		return err
	}
	if req.JSON {
		return WriteJSON(e.Out, m)
	}
	if req.Path == "" {
		e.draw(m)
	}
	writeSentence(e.Out, summary(m))
	if m.Walk != nil && m.Walk.Position() != engine.Nowhere {
		fmt.Fprintf(e.Out, "The walker is at %v, facing %s.\n", m.Walk.Position(), engine.Direction(m.Walk.Heading()))
	} else if m.Walk == nil && m.Reading != "" {
		writeSentence(e.Out, m.Reading)
	}
	return nil
}

// result describes a maze with only the start and the goal that its file or the
// options give. With no name and no options, it is the current maze.
func (req showRequest) result(e *Env) (MazeResult, error) {
	if req.Maze == "" && req.MazeOptions == (workspace.MazeOptions{}) && e.Workspace != nil {
		return describeCurrent(e.Workspace.Current()), nil
	}
	withGoal := engine.Find.Rules()
	m, err := e.Maze(req.Maze, req.MazeOptions, withGoal)
	if err != nil {
		return MazeResult{}, err
	}
	var setup engine.Setup
	if m.Placement.Random {
		setup, err = m.Setup(withGoal)
	} else {
		start, goal := m.File.Maze.Markers()
		setup.Maze, err = m.File.Maze.WithMarkers(cmp.Or(m.Placement.Start, start), cmp.Or(m.Placement.Goal, goal))
	}
	if err != nil {
		return MazeResult{}, err
	}
	if m.Placement.Random && m.NewSeed {
		e.Library.NoteSeed(setup.Seed)
	}
	return describe(m.Name, m.File, setup.Maze), nil
}

func (showRequest) rows(_ context.Context, e *Env) ([]string, error) {
	return mazefile.Rows(e.Workspace.Current().Setup.Maze), nil
}

// describe describes the maze of a file, as it has been given its markers.
func describe(name string, file *mazefile.File, marked *engine.Maze) MazeResult {
	r := MazeResult{
		Name: name, Open: marked.OpenCells(), Maze: workspace.SavedMaze{Maze: marked}, Shortest: distance(marked),
		Format: file.Format, Reading: file.Reading, Warnings: []string{},
	}
	for _, warning := range file.Warnings {
		r.Warnings = append(r.Warnings, text.WithAdvice(warning))
	}
	r.Rows, r.Cols = marked.Size()
	r.Start, r.Goal = marked.Markers()
	return r
}

func describeCurrent(now workspace.State) MazeResult {
	r := describe(now.Maze.Name, now.Maze.File, now.Setup.Maze)
	r.Walk = now.Walk
	return r
}

// draw draws a maze, cropped to the window if there is one.
func (e *Env) draw(m MazeResult) {
	const linesBelow = 5
	scene, opts := text.MazeScene(m.Maze.Maze), text.GridOptions{}
	if m.Walk != nil {
		scene, opts = m.Walk, text.GridOptions{Walker: true, Heading: true, Visited: true}
	}
	if e.Out.IsTerminal() {
		cols, rows := e.Out.Size()
		opts.Width, opts.Height = cols, max(rows-linesBelow, 8)
		if _, height := text.GridSize(e.Out, scene, opts); height <= rows+linesBelow {
			opts.Height = 0 // a few lines scrolling off the top are better than a crop
		}
	}
	WriteLines(e.Out, text.Grid(e.Out, scene, opts)...)
}

func summary(m MazeResult) string {
	text := fmt.Sprintf("%s: %dx%d, %s", term.SafeLine(m.Name), m.Rows, m.Cols, plaintext.Count(m.Open, "open cell"))
	if m.Start != nil {
		text += fmt.Sprint(", start G ", *m.Start)
	}
	if m.Goal != nil {
		text += fmt.Sprint(", goal H ", *m.Goal)
	}
	if m.Shortest != nil {
		text += ", " + plaintext.Count(*m.Shortest, "step") + " apart"
	} else if m.Start != nil && m.Goal != nil {
		text += ", no path between"
	}
	return text + "."
}
