package core

import (
	"bytes"
	"context"
	"errors"
	"path"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file reads what the user opens, drops or pastes. It changes nothing.

// An upload is a file, with the settings that a maze is read by.
type upload struct {
	desk
	Name     string          `json:"name"`
	Data     []byte          `json:"data"`
	IsScript bool            `json:"isScript,omitempty"` // unless its name says that it is a task file
	Wall     string          `json:"wall,omitempty"`
	Format   mazefile.Format `json:"format,omitempty"`
}

// A reading is a script, a task file with its starter, or a maze with the guesses that were made.
type reading struct {
	file
	Starter  *example `json:"starter,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

// Browsers add numbers to the name of a download, and editors add .txt.
var (
	taskFileName = plaintext.Regexp(`(?i)^(.+?)(?: ?\(\d+\))?\.task\b[^.]*\.lua\b`)
	scriptName   = plaintext.Regexp(`(?i)\.lua\b`)
)

func (c *Core) read(_ context.Context, u upload) (reading, error) {
	taskName := taskFileName().FindStringSubmatch(path.Base(u.Name))
	if taskName == nil && !u.IsScript && !scriptName().MatchString(u.Name) {
		return c.readMaze(u)
	}
	script, err := bindings.ReadScript(u.Name, bytes.NewReader(u.Data))
	if err != nil {
		return reading{}, err
	}
	r := reading{file: file{Name: u.Name, Source: new(script.Source())}}
	if taskName == nil {
		return r, nil
	}
	r.Name = taskName[1] + course.TaskEnding
	rules, err := course.OpenTask(files.NewMemory(map[string]string{r.Name: script.Source()}), engine.Task(r.Name))
	r.Starter = new(starterOf(rules))
	return r, err
}

// readMaze reads a maze as a terminal does for the work's task, and refuses one on which that cannot be run.
func (c *Core) readMaze(u upload) (reading, error) {
	rules := c.rulesOf(u.desk)
	opts := mazefile.Options{Wall: u.Wall, Format: u.Format, Like: course.SampleMaze(rules)}
	read, err := mazefile.Parse(u.Data, opts)
	if err != nil {
		return reading{}, errors.New(withControls(err))
	}
	if err := checkSize(read.Maze.Size()); err != nil {
		return reading{}, err
	}
	r := reading{file: file{Name: u.Name, Board: boardOf(u.Name, read.Maze)}}
	for _, warning := range read.Warnings {
		r.Warnings = append(r.Warnings, withControls(warning))
	}
	_, err = rules.Place(read.Maze, engine.Placement{})
	return r, err
}

// rulesOf returns those of a desk's script, whatever its maze. If its task is unknown, they are those of find.
func (c *Core) rulesOf(d desk) engine.Rules {
	w := d.Work
	script, err := bindings.NewScript(w.Name, w.Source)
	if err == nil && c.disk.put(d.Files) == nil {
		if rules, err := c.workspace.Rules(script, ""); err == nil {
			return rules
		}
	}
	return engine.Find.Rules()
}

// withControls words what a maze reader says, with its advice, for a user of the page.
func withControls(err error) string { return err.Error() + mazefile.Advice(err, asControl) }

func asControl(o mazefile.Option) string {
	field, isField := map[string]string{mazefile.WallOption: "Walls", mazefile.FormatOption: "Format"}[o.Name]
	switch {
	case o.Name == mazefile.MarkersOption:
		return "Draw to move G and H"
	case !isField:
		return "Draw"
	case o.Value == "":
		return "“" + field + "”"
	}
	return "“" + field + ": " + o.Value + "”"
}
