package verb

import (
	"context"
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine/replay"
)

var displayVerb = Verb{
	Name:    "display",
	Group:   Stepper,
	Summary: "Show a value at every stop",
	Help:    "With no Lua, it shows them all now. They stay with the strategy.",
	Example: "display maze.get(row, col)",
	Request: displayRequest{},
}

type displayRequest struct {
	Lua string `arg:"[LUA]" kind:"lua"`
}

func (req displayRequest) Do(ctx context.Context, e *Env) error {
	if req.Lua != "" {
		if err := e.Workspace.AddDisplay(req.Lua); err != nil {
			return err
		}
	}
	displays, err := e.Workspace.Displays(ctx)
	if err == nil && len(displays) == 0 {
		e.Note("Nothing is displayed. :display row shows the variable row at every stop.")
	}
	for _, d := range displays {
		WriteLines(e.Out, e.displayed(d, d.Value))
	}
	return err
}

var undisplayVerb = stepping("undisplay", "Stop showing a value, or all of them", undisplayRequest{})

type undisplayRequest displayRequest

func (req undisplayRequest) Do(_ context.Context, e *Env) error {
	if !e.Workspace.RemoveDisplay(req.Lua) {
		return fmt.Errorf("%s is not displayed. :display lists what is", req.Lua)
	}
	return nil
}

func (e *Env) displayed(d workspace.Display, value string) string {
	name := e.Out.Paint(term.Bold, term.SafeLine(d.Lua))
	if d.Missing {
		return name + e.Out.Paint(term.Dim, ": "+term.SafeLine(value))
	}
	return name + " = " + e.Out.Lua(value)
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
func (e *Env) drawStop(ctx context.Context, run *replay.Replay) error {
	displays, err := e.Workspace.Displays(ctx)
	if err != nil {
		return err
	}
	cols, rows := e.Out.Size()
	lines := text.StepLines(e.Out, run, text.StepOptions{Width: cols, Height: max(rows/2, rows-1-len(displays))})
	for _, d := range displays {
		line := e.displayed(d, oneLine(d.Value))
		if e.Out.IsTerminal() { // so that the picture stands still
			line = term.Cut(line, cols)
		}
		lines = append(lines, line)
	}
	WriteLines(e.Out, lines...)
	return nil
}
