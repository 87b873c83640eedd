package command

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine/replay"
)

// takingLua are the commands whose one argument is the rest of the line, quotes and all.
var takingLua = []string{"break", "clear", "display", "undisplay"}

func (r *Runner) displayCommand() *cobra.Command {
	return &cobra.Command{
		Use: "display [LUA]", Short: "Show a value at every stop", Example: "display maze.get(row, col)",
		Long: "With no Lua, it shows them all now. They stay with the strategy.",
		Args: r.Takes(0, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				if err := r.Session.AddDisplay(args[0]); err != nil {
					return err
				}
			}
			displays, err := r.Session.Displays(cmd.Context())
			if err == nil && len(displays) == 0 {
				r.Note("Nothing is displayed. :display row shows the variable row at every stop.")
			}
			for _, d := range displays {
				writeLines(r.Out, r.displayed(d, d.Value))
			}
			return err
		},
	}
}

func (r *Runner) undisplayCommand() *cobra.Command {
	return &cobra.Command{
		Use: "undisplay [LUA]", Short: "Stop showing a value, or all of them",
		Args: r.Takes(0, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, args []string) error { return r.Session.RemoveDisplay(firstOf(args)) },
	}
}

func (r *Runner) displayed(d session.Display, value string) string {
	name := r.Out.Paint(term.Bold, term.SafeLine(d.Lua))
	if d.Missing {
		return name + r.Out.Paint(term.Dim, ": "+term.SafeLine(value))
	}
	return name + " = " + r.Out.Lua(value)
}

// oneLine joins the lines of a value.
func oneLine(value string) string {
	lines := strings.Split(value, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimLeft(line, " ")
	}
	return strings.Join(lines, " ")
}

// drawStop fills the screen with the present step, and a line for each display.
func (r *Runner) drawStop(ctx context.Context, run *replay.Replay) error {
	displays, err := r.Session.Displays(ctx)
	if err != nil {
		return err
	}
	cols, rows := r.Out.Size()
	lines := text.StepLines(r.Out, run, text.StepOptions{Width: cols, Height: max(rows/2, rows-1-len(displays))})
	for _, d := range displays {
		line := r.displayed(d, oneLine(d.Value))
		if r.Out.IsTerminal() { // so that the picture stands still
			line = term.Cut(line, cols)
		}
		lines = append(lines, line)
	}
	writeLines(r.Out, lines...)
	return nil
}
