package stepper

import (
	"context"

	"github.com/mazelab/mazelab/cmd/mazelab/internal/stage"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/term"
)

// Locals lists the variables of the selected call.
func (s *Stepper) Locals(ctx context.Context, screen *term.Screen) error {
	frame := s.stage.Frame(s.stage.Selected())
	write(screen, append([]string{screen.Paint(term.Bold, term.SafeLine(frame.Name))}, arguments(frame)...))
	return ctx.Err()
}

func arguments(frame stage.Frame) []string {
	var lines []string
	for i, value := range frame.Call.Values {
		if i < len(frame.Call.Func.Params) {
			lines = append(lines, term.SafeLine("  "+frame.Call.Func.Params[i]+" = "+value.String()))
		}
	}
	return lines
}
