package command

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/course/task"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/cmd/internal/shell"
	"github.com/mazelab/mazelab/engine"
)

func (r *Runner) newCommand() *cobra.Command {
	var task engine.Task
	cmd := &cobra.Command{
		Use:   "new FILE",
		Short: "Start a script of your own",
		Long: "It writes the task's starter to a new file, and never replaces one. " +
			"In the REPL the script becomes the strategy, and needs no file until you :save it.",
		Example:           "new flood.lua --task area",
		Args:              r.Takes(1, 1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, args []string) error {
			if r.atPrompt {
				return r.newAtPrompt(firstOf(args), task)
			}
			if args[0] == "" {
				return errors.New("give the file a name, as in: mazelab new mine.lua")
			}
			script, err := r.Session.NewScript(args[0], task)
			if err == nil {
				r.Note("Wrote %s, for the task %s. To work on it: mazelab %s", script.Name(), script.Task(), shell.Join(script.Name()))
			}
			return err
		},
	}
	AddTaskFlag(cmd, &task, "write it for this `TASK`, and not for find or the current one")
	return cmd
}

func (r *Runner) newAtPrompt(path string, task engine.Task) error {
	last, lastMaze := r.Session.Current(), summary(r.Session.Maze())
	script, err := r.Session.NewScript(path, task)
	if err != nil {
		return err
	}
	r.list(script.Source())
	r.Note("Using the new %s, for the task %s. :edit it, or type its function anew, and then :run.", script.Name(), script.Task())
	return r.tellWhatElseChanged(last, lastMaze)
}

func (r *Runner) taskCommand() *cobra.Command {
	return &cobra.Command{
		Use: "task [TASK]", Short: "Say what the strategy must do, or give it another task", Example: "task area",
		Long: "Another task is an alteration of the script's first line.",
		Args: r.Takes(0, 1), ValidArgsFunction: completeInTurn(cobra.FixedCompletions(task.Names(), cobra.ShellCompDirectiveDefault)),
		RunE: func(_ *cobra.Command, args []string) error {
			last, lastMaze := r.Session.Current(), summary(r.Session.Maze())
			if len(args) > 0 {
				if err := r.Session.SetTask(engine.Task(args[0])); err != nil {
					return err
				}
			}
			rules := r.Session.Current().Setup.Rules
			writeSentence(r.Out, fmt.Sprintf("The task is %s. %s", rules.Task, task.Brief(rules)))
			return r.tellWhatElseChanged(last, lastMaze)
		},
	}
}

// Open makes a script current at a new prompt, and a maze too unless its name
// is "". A syntax error is only shown, since the prompt is a place to mend it.
func (p *Prompt) Open(script, maze string) error {
	if err := p.Session.UseUnchecked(script); err != nil {
		return err
	}
	if maze != "" {
		if err := p.tellMaze(p.Session.Load(maze, session.MazeOptions{})); err != nil {
			return err
		}
	}
	p.explainSyntax(session.Compiles(p.Session.Current().Strategy))
	return nil
}

// ScriptAndMaze checks the arguments of a program that was given no verb: none, or FILE.lua [MAZE].
func (r *Runner) ScriptAndMaze(root *cobra.Command, args []string) error {
	switch name := firstOf(args); {
	case !files.HasEnding(name, ".lua"):
		return r.refuseUnknownCommand(root, args)
	case !files.Exists(r.Disk, name):
		_, err := r.Session.Script(name)
		if err != nil {
			return fmt.Errorf("%w\nTo start it from nothing: mazelab new %s", err, shell.Join(name))
		}
	}
	switch {
	case len(args) > 2:
		return fmt.Errorf("%q is one word too many. Write: mazelab FILE.lua [MAZE]", args[2])
	case len(args) == 2 && args[1] == "-":
		return errors.New("the prompt reads its lines from standard input, so the maze cannot be -: name a file, or paste it after :load")
	}
	return nil
}
