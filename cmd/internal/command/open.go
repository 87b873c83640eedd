package command

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
)

// An openRequest is a command line with no verb, which opens the prompt.
type openRequest struct {
	Script string `arg:"[FILE.lua]"`
	Maze   string `arg:"[MAZE]"`
	Echo   bool   `flag:"echo" help:"when reading a pipe, show each prompt and line"`
	verb.Limits

	runner *Runner
}

func (r *Runner) bindOpen(root *cobra.Command) {
	r.bind(root, verb.Verb{Name: root.Use, Request: openRequest{runner: r}})
	root.Version, root.Args, root.ValidArgsFunction = r.Version, r.checkScriptAndMaze, nil
}

// Do only shows a syntax error, since the prompt is a place to mend it.
func (req openRequest) Do(_ context.Context, e *verb.Env) error {
	p, err := req.runner.OpenPrompt(req.Budgets())
	if err != nil {
		return err
	}
	defer e.Workspace.Close()
	if req.Script != "" {
		if err := e.Workspace.UseUnchecked(req.Script); err != nil {
			return err
		}
	}
	if req.Maze != "" {
		if err := e.Workspace.Load(req.Maze, workspace.MazeOptions{}); err != nil {
			return err
		}
		e.TellMaze()
	}
	e.ExplainSyntax(workspace.Compiles(e.Workspace.Current().Strategy))
	return p.ReadLines(p, req.Echo)
}

func (r *Runner) checkScriptAndMaze(root *cobra.Command, args []string) error {
	if len(args) == 0 || !files.HasEnding(args[0], ".lua") {
		return r.refuseUnknownCommand(root, args)
	}
	if !files.Exists(r.Library.Disk, args[0]) {
		if _, err := r.Strategy(args[0]); err != nil {
			return fmt.Errorf("%w\nTo start it from nothing: mazelab new %s", err, term.JoinCommand(args[0]))
		}
	}
	switch {
	case len(args) > 2:
		return fmt.Errorf("%q is one word too many. Write: mazelab FILE.lua [MAZE]", args[2])
	case len(args) == 2 && args[1] == "-":
		return errors.New("the prompt reads its lines from standard input, so the maze cannot be -: " +
			"name a file, or paste it after :load")
	}
	return nil
}

func (r *Runner) quitVerb() verb.Verb {
	return verb.Verb{
		Name:    "quit",
		Aliases: []string{"exit", "q"},
		Group:   verb.Session,
		Follows: "save",
		Summary: "Leave the prompt",
		Help:    "Unsaved alterations are written to a file, which is named.",
		Request: verb.Action(func(context.Context, *verb.Env) error {
			r.prompt.quit = true
			return nil
		}),
	}
}
