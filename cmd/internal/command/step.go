package command

import (
	"cmp"
	"context"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/bindings/option"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine/replay"
)

// repeats is the annotation of a command that an empty line repeats.
const repeats = "repeats"

// A stepAction is what a stepper command does. Its argument may be "".
type stepAction func(ctx context.Context, s *replay.Replay, arg string) error

func (r *Runner) stepperCommands() []*cobra.Command {
	return []*cobra.Command{
		r.moving("step [N]", "Go on to the next call, return or move. Enter repeats it", counted(1)),
		r.moving("back [N]", "Go back a step", counted(-1)),
		r.moving("next", "Go on, over a whole call", simply((*replay.Replay).Next)),
		r.moving("finish", "Go on until this call returns", simply((*replay.Replay).Finish)),
		r.moving("continue", "Go on to a breakpoint, or to the end", simply((*replay.Replay).Continue)),
		r.moving("goto MOVE", "Go to a move by its number; 0 is the start", gotoMove),
		r.moving("up", "Look at the call that made this one", func(_ context.Context, s *replay.Replay, _ string) error { return s.Up() }),
		r.moving("down", "Look at the call that this one made", func(_ context.Context, s *replay.Replay, _ string) error { return s.Down() }),
		r.stepping("where", "List the calls that are open", func(_ context.Context, s *replay.Replay, _ string) error {
			text.Stack(r.Out, s)
			return nil
		}),
		r.stepping("locals", "List this call's variables", r.listLocals),
		r.breakCommand(),
		r.stepping("clear [PLACE]", "Remove a breakpoint, or all of them", clearBreakpoint),
		r.displayCommand(), r.undisplayCommand(),
		{
			Use: "why", Short: "Go to the last run's fault, or to where a diff parted", Args: r.Takes(0, 0),
			RunE: func(cmd *cobra.Command, _ []string) error { return r.why(cmd.Context()) },
		},
	}
}

func (r *Runner) breakCommand() *cobra.Command {
	cmd := r.stepping("break [PLACE] [if LUA]", "Stop at a line (12), a cell (3,9) or a function", r.setBreakpoint)
	cmd.Long = "With a condition, it stops only where that is true. With no place, it lists the breakpoints."
	cmd.Example = "break find_path if row == 3 and maze.is_wall(row, col)"
	return cmd
}

// stepping returns a command that works on the stepper, and starts it if need be.
func (r *Runner) stepping(use, short string, action stepAction) *cobra.Command {
	_, argument, _ := strings.Cut(use, " ")
	least, most := 0, 0
	if argument != "" {
		if most = 1; !strings.HasPrefix(argument, "[") {
			least = 1
		}
	}
	return &cobra.Command{
		Use: use, Short: short, Args: r.Takes(least, most), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			run, err := r.Session.Replay(cmd.Context())
			if err != nil {
				return err
			}
			return action(cmd.Context(), run, firstOf(args))
		},
	}
}

// moving is stepping for a command that then draws where it is, and that Enter repeats.
func (r *Runner) moving(use, short string, action stepAction) *cobra.Command {
	cmd := r.stepping(use, short, func(ctx context.Context, s *replay.Replay, arg string) error {
		if err := action(ctx, s, arg); err != nil {
			return err
		}
		return r.drawStop(ctx, s)
	})
	cmd.Annotations = map[string]string{repeats: "yes"}
	return cmd
}

func simply(move func(*replay.Replay)) stepAction {
	return func(_ context.Context, s *replay.Replay, _ string) error {
		move(s)
		return nil
	}
}

// counted returns the action that takes N steps in a direction, 1 or -1.
func counted(direction int) stepAction {
	return func(_ context.Context, s *replay.Replay, arg string) error {
		n, err := option.Whole(0, math.MaxInt32)(cmp.Or(arg, "1"))
		if err == nil {
			s.Step(direction * n)
		}
		return err
	}
}

func gotoMove(_ context.Context, s *replay.Replay, arg string) error {
	move, err := option.Whole(0, math.MaxInt32)(arg)
	if err != nil {
		return err
	}
	return s.Goto(move)
}

func (r *Runner) listLocals(ctx context.Context, s *replay.Replay, _ string) error {
	progress := r.Err.Progress("replaying")
	locals, err := s.Locals(ctx)
	progress.Stop()
	if err == nil {
		text.Locals(r.Out, locals)
	}
	return err
}

func (r *Runner) setBreakpoint(ctx context.Context, s *replay.Replay, where string) error {
	if where == "" {
		r.listBreakpoints(s)
		return nil
	}
	b, err := replay.ParseBreakpoint(where)
	if err != nil {
		return err
	}
	progress := r.Err.Progress("replaying")
	stops, err := s.Break(ctx, b)
	progress.Stop()
	if err == nil {
		writeSentence(r.Out, stops.String())
	}
	return err
}

func (r *Runner) listBreakpoints(s *replay.Replay) {
	all := s.Hits()
	if len(all) == 0 {
		r.Note("There are no breakpoints. :break 12 sets one on a line, :break 3,9 on a cell, and :break NAME on a function.")
	}
	for _, stops := range all {
		writeSentence(r.Out, stops.String())
	}
}

func clearBreakpoint(ctx context.Context, s *replay.Replay, where string) error {
	if where == "" {
		return s.SetBreakpoints(ctx, nil)
	}
	b, err := replay.ParseBreakpoint(where)
	if err != nil {
		return err
	}
	return s.Clear(b)
}

func (r *Runner) why(ctx context.Context) error {
	run, err := r.Session.Why(ctx)
	if err != nil {
		return err
	}
	return r.drawStop(ctx, run)
}
