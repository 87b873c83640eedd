package verb

import (
	"context"
	"errors"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
)

var newVerb = Verb{
	Name:    "new",
	Summary: "Start a script of your own",
	Help: "It writes the task's starter to a new file, and never replaces one. " +
		"In the REPL the script becomes the strategy, and needs no file until you :save it.",
	Example: "new flood.lua --task area",
	Request: newRequest{},
}

type newRequest struct {
	Path string      `arg:"FILE" kind:"word" prompt:"optional"`
	Task engine.Task `flag:"task" help:"write it for this <TASK>, and not for find or the current one"`
}

func (req newRequest) Do(_ context.Context, e *Env) error {
	if e.Workspace != nil {
		return req.use(e)
	}
	if req.Path == "" {
		return errors.New("give the file a name, as in: mazelab new mine.lua")
	}
	script, err := e.Library.NewScript(req.Path, req.Task)
	if err == nil {
		name := script.Name()
		e.Note("Wrote %s, for the task %s. To work on it: mazelab %s", name, script.Task(), term.JoinCommand(name))
	}
	return err
}

func (req newRequest) use(e *Env) error {
	last := e.Workspace.Current()
	script, err := e.Workspace.NewScript(req.Path, req.Task)
	if err != nil {
		return err
	}
	e.list(script.Source())
	e.Note("Using the new %s, for the task %s. :edit it, or type its function anew, and then :run.",
		script.Name(), script.Task())
	e.tellWhatElseChanged(last)
	return nil
}
