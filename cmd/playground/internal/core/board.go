package core

import (
	"context"
	"fmt"

	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/scripts"
)

// A board is a placed maze, in a form that the page can paint on and store.
type board struct {
	Name  string       `json:"name"`
	Rows  []string     `json:"rows"` // of walls and tiles
	Start *engine.Cell `json:"start"`
	Goal  *engine.Cell `json:"goal"`
	Angle *int         `json:"angle"` // nil leaves it to the task
	Seed  int64        `json:"seed,string"`
	Input engine.Value `json:"input"`
}

func boardOf(name string, setup engine.Setup) *board {
	b := unplacedBoard(name, setup.Maze)
	b.Angle, b.Seed = &setup.Angle, setup.Seed
	return b
}

func unplacedBoard(name string, m *engine.Maze) *board {
	start, goal := m.Markers()
	b := &board{Name: name, Start: start, Goal: goal, Input: m.Input()}
	bare, _ := m.WithMarkers(nil, nil) // only a marker can be refused
	for _, row := range bare.Rows() {
		b.Rows = append(b.Rows, string(row))
	}
	return b
}

func (b *board) maze() (*engine.Maze, error) {
	var rows [][]rune
	for _, row := range b.Rows {
		rows = append(rows, []rune(row))
	}
	m, err := engine.MazeOfRows(rows)
	if err != nil {
		return nil, err
	}
	if err := admit(m.Size()); err != nil {
		return nil, err
	}
	return m.WithInput(b.Input).WithMarkers(b.Start, b.Goal)
}

func (b *board) placement() engine.Placement { return engine.Placement{Angle: b.Angle, Seed: b.Seed} }

// admit refuses a maze that is too large to show.
func admit(rows, cols int) error {
	if max(rows, cols) > maxSide {
		return fmt.Errorf("a %dx%d maze is too large for the playground, whose limit is %d rows or columns: "+
			"use a smaller one, or mazelab in a terminal", rows, cols, maxSide)
	}
	return nil
}

// A reading is a maze from a file, with the guesses that were made.
type reading struct {
	Board    board    `json:"board"`
	Warnings []string `json:"warnings,omitempty"`
}

// readMaze reads an upload or, if that has only a name, a bundled maze.
func (c *Core) readMaze(_ context.Context, u upload) (reading, error) {
	if u.Data == nil {
		u.Data, _ = scripts.Mazes.Read(u.Name)
	}
	file, err := mazefile.Parse(u.Data, mazefile.Options{})
	if err == nil {
		err = admit(file.Maze.Size())
	}
	if err != nil {
		return reading{}, err
	}
	return reading{*unplacedBoard(u.Name, file.Maze), file.Warnings}, nil
}

func (c *Core) writeMaze(_ context.Context, b board) (string, error) {
	m, err := b.maze()
	if err != nil {
		return "", err
	}
	return mazefile.Text(m), nil
}

type recipe struct {
	Rows      int                `json:"rows"`
	Cols      int                `json:"cols"`
	Algorithm generate.Algorithm `json:"algorithm"`
	Loops     int                `json:"loops"`
}

func (c *Core) generate(_ context.Context, r recipe) (*board, error) {
	if err := admit(r.Rows, r.Cols); err != nil {
		return nil, err
	}
	req := verb.GenRequest{Size: fmt.Sprint(r.Rows, "x", r.Cols), Algorithm: r.Algorithm, Loops: r.Loops}
	result, err := req.Result(c.prompt.Env)
	if err != nil {
		return nil, err
	}
	return unplacedBoard(result.Name, result.Maze.Maze), nil
}
