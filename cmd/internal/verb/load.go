package verb

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
)

// This file holds the verbs that change the current maze.

var loadVerb = Verb{
	Name:    "load",
	Group:   Session,
	Summary: "Make a maze the current one",
	Help:    "With no maze named, it takes one that you paste or type, up to an empty line.",
	Example: "load forest --start 1,1 --goal 3,9",
	Request: loadRequest{},
	lab:     &labFunction{takes: bindings.TakesRows, help: "Makes such a list the current maze.", do: loadRows},
}

type loadRequest struct {
	Maze string `arg:"[MAZE]"`
	workspace.MazeOptions
}

func (req loadRequest) Do(_ context.Context, e *Env) error {
	if strings.HasSuffix(req.Maze, ".lua") {
		return errors.New(":load is for mazes. For a strategy, write :use " + req.Maze)
	}
	err := e.Workspace.Load(cmp.Or(req.Maze, "-"), req.MazeOptions)
	if err == nil {
		e.TellMaze()
	}
	return err
}

func loadRows(_ context.Context, e *Env, request any, rows []string) (any, error) {
	return nil, e.Workspace.LoadRows(rows, request.(loadRequest).MazeOptions)
}

var placeVerb = Verb{
	Name:    "place",
	Group:   Session,
	Summary: "Move the start or the goal",
	Help: "What the flags leave out stays put. " +
		"With no flags, the maze is placed afresh, as if it had just been loaded.",
	Example: "place --start 5,7 --angle 0",
	Request: placeRequest{},
}

type placeRequest struct{ workspace.Placing }

func (req placeRequest) Do(_ context.Context, e *Env) error {
	err := e.Workspace.Place(req.Placing)
	if err == nil {
		e.TellMaze()
	}
	return err
}

var resetVerb = Verb{
	Name:    "reset",
	Group:   Session,
	Summary: "Put the walker back at the start, and clear its marks",
	Help: "The stepper goes back to the start too, so typed Lua moves the walker again. " +
		"Alterations and your own variables stay.",
	Request: Action(reset),
}

func reset(_ context.Context, e *Env) error {
	err := e.Workspace.Reset()
	if walk := e.Workspace.Current().Walk; walk.Position() == engine.Nowhere {
		e.Note("The maze is as it began.")
	} else {
		e.Note("The walker is back at %v, facing %s.", walk.Position(), engine.Direction(walk.Heading()))
	}
	return err
}

// TellMaze describes the current maze.
func (e *Env) TellMaze() {
	e.Note("%s", summary(describeCurrent(e.Workspace.Current())))
	e.Workspace.TellSeed()
}
