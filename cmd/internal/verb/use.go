package verb

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
)

// This file holds the verbs that change the current strategy, or show it.

var useVerb = Verb{
	Name:    "use",
	Group:   Session,
	Summary: "Make a strategy the current one",
	Help: "A file is read again whenever it changes. " +
		"Unsaved alterations to the last strategy are still there when you come back to it.",
	Example: "use find-path",
	Request: useRequest{},
}

type useRequest struct {
	Name string `arg:"STRATEGY"`
}

func (req useRequest) Do(_ context.Context, e *Env) error {
	last := e.Workspace.Current()
	switch err := e.Workspace.Use(req.Name); {
	case e.ExplainSyntax(err):
		e.Note("Still using %s. Mend the file, and :use it again.", last.Strategy.Name())
		return Failed
	case err != nil && e.IsMaze(req.Name):
		return errors.New(":use is for strategies. For a maze, write :load " + req.Name)
	case err != nil:
		return err
	}
	if now := e.Workspace.Current(); now.Unsaved {
		e.Note("Using %s, with your unsaved alterations. :undo --all drops them.", req.Name)
	} else if now.Shown().Setup.NoMaze {
		e.Note("Using %s, which names no task and uses no maze.", req.Name)
	} else {
		e.Note("Using %s, for the task %s.", req.Name, now.Strategy.Task())
	}
	e.tellWhatElseChanged(last)
	return nil
}

// tellWhatElseChanged follows the news of another strategy, given what was current.
func (e *Env) tellWhatElseChanged(last workspace.State) {
	e.TellKept(last)
	if summary(describeCurrent(e.Workspace.Current())) != summary(describeCurrent(last)) {
		e.TellMaze()
	}
}

// TellKept says that the alterations of a strategy are kept, if it has some and is current no more.
func (e *Env) TellKept(last workspace.State) {
	if name := last.Strategy.Name(); last.Unsaved && name != e.Workspace.Current().Strategy.Name() {
		e.Note("Your unsaved alterations to %s are kept: :use it again to go on with them.", name)
	}
}

var taskVerb = Verb{
	Name:    "task",
	Group:   Session,
	Summary: "Say what the strategy must do, or give it another task",
	Help:    "Another task is an alteration of the script's first line.",
	Example: "task area",
	Request: taskRequest{},
}

type taskRequest struct {
	Task engine.Task `arg:"[TASK]"`
}

func (req taskRequest) Do(_ context.Context, e *Env) error {
	last := e.Workspace.Current()
	if req.Task != "" {
		if err := e.Workspace.SetTask(req.Task); err != nil {
			return err
		}
	}
	rules := e.Workspace.Current().Setup.Rules
	writeSentence(e.Out, fmt.Sprintf("The task is %s. %s", rules.Task, course.Brief(rules)))
	e.tellWhatElseChanged(last)
	return nil
}

var listVerb = Verb{
	Name:    "list",
	Group:   Session,
	Summary: "Show a strategy's Lua",
	Help:    "For the current one, this is what runs and what :save writes. On a terminal the lines are numbered.",
	Request: listRequest{},
}

type listRequest struct {
	Name string `arg:"[STRATEGY]"`
}

func (req listRequest) Do(_ context.Context, e *Env) error {
	strategy, err := e.Strategy(req.Name)
	if err != nil {
		return err
	}
	script, err := workspace.AsScript(strategy)
	if err == nil {
		e.list(script.Source())
	}
	return err
}

func (e *Env) list(source string) {
	source = strings.TrimSuffix(source, "\n")
	if !e.Out.IsTerminal() {
		WriteLines(e.Out, source)
		return
	}
	for i, line := range strings.Split(e.Out.Lua(source), "\n") {
		WriteLines(e.Out, e.Out.Paint(term.Dim, fmt.Sprintf("%3d  ", i+1))+line)
	}
}

var undoVerb = Verb{Name: "undo", Group: Session, Summary: "Take back the last alteration", Request: undoRequest{}}

type undoRequest struct {
	All bool `flag:"all" help:"take back every unsaved alteration"`
}

func (req undoRequest) Do(_ context.Context, e *Env) error {
	if err := e.Workspace.Undo(req.All); err != nil {
		return err
	}
	if now := e.Workspace.Current(); now.Unsaved {
		e.Note("Undone. %s still differs from what is stored.", now.Strategy.Name())
	} else {
		e.Note("Undone. %s is as it is stored.", now.Strategy.Name())
	}
	return nil
}
