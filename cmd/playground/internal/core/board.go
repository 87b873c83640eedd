package core

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
)

// A board is a maze, in a form that the page can paint on and store.
type board struct {
	Name  string       `json:"name"`
	Rows  []string     `json:"rows"` // of walls and tiles
	Start *engine.Cell `json:"start"`
	Goal  *engine.Cell `json:"goal"`
	Angle *int         `json:"angle"` // nil leaves it to the task
	Seed  int64        `json:"seed,string"`
	Input engine.Value `json:"input"`
}

// placedBoard returns the maze of a setup, with the start and the goal where they fell.
func placedBoard(name string, setup engine.Setup) *board {
	b := boardOf(name, setup.Maze)
	b.Angle, b.Seed = &setup.Angle, setup.Seed
	return b
}

// askedBoard returns the maze of a job as the user has it, which no task has had a say in.
func askedBoard(j workspace.Job) *board {
	p := j.Maze.Placement
	if p.Random {
		return placedBoard(j.Maze.Name, j.Setup)
	}
	b := boardOf(j.Maze.Name, j.Maze.File.Maze)
	b.Start = cmp.Or(p.Start, b.Start)
	b.Goal = cmp.Or(p.Goal, b.Goal)
	b.Angle = p.Angle
	b.Seed = p.Seed
	return b
}

func boardOf(name string, m *engine.Maze) *board {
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
	if err := checkSize(m.Size()); err != nil {
		return nil, err
	}
	return m.WithInput(b.Input).WithMarkers(b.Start, b.Goal)
}

// checkSize refuses a maze that is too large to show.
func checkSize(rows, cols int) error {
	if max(rows, cols) > maxSide {
		return fmt.Errorf("a %dx%d maze is too large for the playground, whose limit is %d rows or columns: "+
			"use a smaller one, or mazelab in a terminal", rows, cols, maxSide)
	}
	return nil
}

func (c *Core) writeMaze(_ context.Context, b board) (string, error) {
	m, err := b.maze()
	if err != nil {
		return "", err
	}
	return mazefile.Text(m), nil
}

type generateRequest struct {
	desk
	Rows      int                `json:"rows"`
	Cols      int                `json:"cols"`
	Algorithm generate.Algorithm `json:"algorithm"`
	Loops     int                `json:"loops"`
}

// generate makes a maze. If the task has cases of its own or would not admit that, it takes the case nearest in size.
func (c *Core) generate(ctx context.Context, r generateRequest) (*board, error) {
	const enough = 200 // cases, to reach the larger ones
	if err := checkSize(r.Rows, r.Cols); err != nil {
		return nil, err
	}
	req := verb.GenRequest{Size: fmt.Sprint(r.Rows, "x", r.Cols), Algorithm: r.Algorithm, Loops: r.Loops}
	made, err := req.Result(c.prompt.Env)
	if err != nil {
		return nil, err
	}
	rules := c.rulesOf(r.desk)
	if suits(ctx, made.Maze.Maze, rules) {
		return boardOf(made.Name, made.Maze.Maze), nil
	}
	cases, err := judge.Cases(ctx, judge.Options{Rules: &rules, Seed: *made.Seed}, enough)
	if err != nil {
		return nil, err
	}
	rand.Shuffle(len(cases), reflect.Swapper(cases))
	misfit := func(s engine.Setup) int {
		rows, cols := s.Maze.Size()
		return (rows-r.Rows)*(rows-r.Rows) + (cols-r.Cols)*(cols-r.Cols)
	}
	nearest := slices.MinFunc(cases, func(a, b engine.Setup) int { return misfit(a) - misfit(b) })
	return placedBoard(course.TaskName(rules)+"-case", nearest), nil
}

// suits reports whether a generated maze is a fair case of a task.
func suits(ctx context.Context, m *engine.Maze, rules engine.Rules) bool {
	exam := cmp.Or(rules.Exam, &engine.Exam{})
	setup, err := rules.Place(m, engine.Placement{})
	if err != nil || exam.Make != nil || exam.Cases != nil {
		return false
	} else if exam.Admits == nil {
		return true
	}
	admitted, _ := exam.Admits(ctx, judge.ForTask(setup)) // an error shows when the cases are made
	return admitted
}
