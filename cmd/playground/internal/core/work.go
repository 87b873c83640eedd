package core

import (
	"bytes"
	"context"
	"encoding/json"
	"path"
	"slices"

	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file carries what the user has done on the page into the workspace, and finds what the workspace has changed.

// A work is a script with its maze.
type work struct {
	Name        string   `json:"name"`
	Source      string   `json:"source"`
	Board       *board   `json:"board"`       // nil for the task's own maze
	Breakpoints []string `json:"breakpoints"` // as the prompt words them
}

// A change is the fields in which the workspace has come to differ from a work.
type change struct {
	Name        *string   `json:"name,omitempty"`
	Source      *string   `json:"source,omitempty"`
	Board       *board    `json:"board,omitempty"`
	Breakpoints *[]string `json:"breakpoints,omitempty"`
}

// A desk comes with every request: the work in hand, and whatever else is new to the core.
type desk struct {
	Work     work                `json:"work"`
	Files    []file              `json:"files,omitempty"`
	Snapshot *workspace.Snapshot `json:"snapshot,omitempty"` // of a core that has been ended
	To       *place              `json:"to,omitempty"`       // where the user has moved
	// Halted is set if the user has stopped this work's run. Until a command asks for that, only its maze is shown.
	Halted bool `json:"halted,omitempty"`
	// Drawn is whether the call tree is wanted as nodes and edges. If it is nil, that is so for a run with no maze.
	Drawn *bool `json:"drawn,omitempty"`
}

// open makes the workspace hold a desk's work. If it does already, its replay and its alterations stay.
func (c *Core) open(ctx context.Context, d desk) error {
	if err := c.disk.put(d.Files); err != nil {
		return err
	}
	if d.Snapshot != nil {
		_ = c.workspace.Restore(ctx, *d.Snapshot) // without it, only typed functions are lost
	}
	now, differs := c.workspace.Current(), c.changeFrom(d.Work)
	rules, err := c.workspace.Rules(now.Strategy, "")
	hasSameTask := err == nil && rules == now.Setup.Rules
	hasSameMaze := (d.Work.Board != nil) == now.Maze.Chosen
	if differs == (change{}) && hasSameTask && hasSameMaze && d.Snapshot == nil {
		return nil
	}
	maze, err := d.Work.maze()
	if err != nil {
		return err
	}
	breakpoints := append([]string{}, d.Work.Breakpoints...)
	if differs.Name == nil && differs.Breakpoints == nil && d.Snapshot == nil {
		breakpoints = nil // they follow the edit
	}
	if differs.Name != nil { // they were about another script
		c.workspace.Quiz, c.measured = nil, nil
	}
	if err := c.disk.MkdirAll(path.Dir(d.Work.Name)); err != nil {
		return err
	}
	return c.workspace.Open(d.Work.Name, d.Work.Source, maze, breakpoints)
}

// maze returns the zero Maze for the task's own.
func (w work) maze() (workspace.Maze, error) {
	b := w.Board
	if b == nil {
		return workspace.Maze{}, nil
	}
	m, err := b.maze()
	return workspace.NewMaze(b.Name, m, engine.Placement{Angle: b.Angle, Seed: b.Seed}), err
}

// changeFrom returns how the workspace differs from a work. A native search has no text.
func (c *Core) changeFrom(w work) (differs change) {
	now := c.workspace.Current()
	if name := now.Strategy.Name(); name != w.Name {
		differs.Name = &name
	}
	if source := replay.SourceOf(now.Strategy); source != w.Source {
		differs.Source = &source
	}
	if b := askedBoard(now.Job); now.Maze.Chosen && !sameJSON(b, w.Board) {
		differs.Board = b
	}
	if breakpoints := c.workspace.Breakpoints(); !slices.Equal(breakpoints, w.Breakpoints) {
		differs.Breakpoints = &breakpoints
	}
	return differs
}

func sameJSON(a, b any) bool {
	first, _ := json.Marshal(a) // what cannot be encoded is refused later, with the reply
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}
