package command

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file words the errors of a wrong call.

// Takes checks the number of a command's arguments. In the prompt, where there is
// a current strategy and maze, a verb may be given none.
func (r *Runner) Takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		dashed := slices.IndexFunc(args, func(arg string) bool { return strings.IndexAny(arg, "–—") == 0 && !files.Exists(r.Disk, arg) })
		switch {
		case dashed >= 0:
			return fmt.Errorf("%s begins with a word processor's dash. Write: --%s", args[dashed], strings.TrimLeft(args[dashed], "–—-"))
		case len(args) > 0 && most == 0 && cmd.Example != "":
			return fmt.Errorf("%q needs a flag before it, as in: %s", args[0], r.spell(cmd.Example))
		case len(args) > 0 && most == 0:
			return fmt.Errorf("%q is one word too many. Write: %s", args[0], r.spell(cmd.Use))
		case len(args) > most:
			return fmt.Errorf("%q is one word too many (put quotes round anything with spaces in it). Write: %s",
				args[most], r.spell(cmd.Use))
		case len(args) < least && (!r.atPrompt || cmd.GroupID != verbGroup):
			return fmt.Errorf("something is missing. Write %q, or see %q", r.spell(cmd.Use), r.spell("help "+cmd.Name()))
		}
		return nil
	}
}

func (r *Runner) refuseUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	name := args[0]
	advice := fmt.Sprintf("%q lists the commands.", r.spell("help"))
	switch near := plaintext.Nearest(name, commandNames(root)); {
	case r.Session.IsMaze(name):
		advice = fmt.Sprintf("To see that maze, write: %s %s", r.spell("show"), name)
	case files.Exists(r.Disk, name) || slices.Contains(session.StrategyNames(), name):
		advice = fmt.Sprintf("To run it, write: %s %s", r.spell("run"), name)
	case r.isOnlyAtPrompt(name):
		advice = atThePrompt(name)
	case near != "":
		advice = fmt.Sprintf("Did you mean %q?", r.spell(near))
	}
	return fmt.Errorf("there is no command %q. %s", name, advice)
}

// isOnlyAtPrompt reports whether a name is that of a command of the prompt, which is not open.
func (r *Runner) isOnlyAtPrompt(name string) bool {
	return !r.atPrompt && slices.ContainsFunc(append(r.sessionCommands(), r.stepperCommands()...),
		func(cmd *cobra.Command) bool { return cmd.Name() == strings.TrimPrefix(name, ":") })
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
	return fmt.Errorf("%w. For the flags, see %q", err, r.spell(topic))
}
