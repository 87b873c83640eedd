package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file words the errors of a wrong call.

func (r *Runner) refuseUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	name := args[0]
	advice := fmt.Sprintf("%q lists the commands.", r.Spell("help"))
	switch near := plaintext.Nearest(name, commandNames(root)); {
	case r.IsMaze(name):
		advice = fmt.Sprintf("To see that maze, write: %s %s", r.Spell("show"), name)
	case files.Exists(r.Library.Disk, name) || slices.Contains(files.Strategy.Names(), name):
		advice = fmt.Sprintf("To run it, write: %s %s", r.Spell("run"), name)
	case r.isOnlyAtPrompt(name):
		advice = atThePrompt(name)
	case near != "":
		advice = fmt.Sprintf("Did you mean %q?", r.Spell(near))
	}
	return fmt.Errorf("there is no command %q. %s", name, advice)
}

// isOnlyAtPrompt reports whether a name is that of a command of the prompt, which is not open.
func (r *Runner) isOnlyAtPrompt(name string) bool {
	v, ok := r.find(strings.TrimPrefix(name, ":"))
	return ok && v.Group != verb.Shared && !r.offers(v)
}

func atThePrompt(command string) string {
	return "Start mazelab with no verb, and type :" + strings.TrimPrefix(command, ":") + " at its prompt."
}

func commandNames(root *cobra.Command) []string {
	var names []string
	for _, cmd := range root.Commands() {
		if !cmd.Hidden {
			names = append(append(names, cmd.Name()), cmd.Aliases...)
		}
	}
	return names
}

func (r *Runner) flagError(cmd *cobra.Command, err error) error {
	if !cmd.HasParent() && cmd.Flags().NArg() > 0 {
		return r.refuseUnknownCommand(cmd, cmd.Flags().Args())
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
		written := "--" + unknown.GetSpecifiedName()
		if letters := unknown.GetSpecifiedShortnames(); letters != "" {
			written = "-" + letters
		}
		err = fmt.Errorf("there is no flag %s", written)
		near := strings.TrimLeft(written, "-")
		if !slices.Contains(names, near) {
			near = plaintext.Nearest(near, names)
		}
		if near != "" {
			return fmt.Errorf("%w. Did you mean --%s?", err, near)
		}
	}
	topic := "help"
	if cmd.HasParent() {
		topic += " " + cmd.Name()
	}
	return fmt.Errorf("%w. For the flags, see %q", err, r.Spell(topic))
}
