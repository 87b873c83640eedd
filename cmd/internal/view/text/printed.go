package text

import (
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/replay"
)

// printedNote returns the words that go beside a call which has printed something, and otherwise "".
func printedNote(screen *term.Screen, verb, printed string) string {
	if printed == "" {
		return ""
	}
	return screen.Paint(term.Special, "  "+verb+" "+term.SafeLine(printed))
}

// printedPane lists the end of what a run has printed by some moment, in at most height lines.
func printedPane(screen *term.Screen, r *replay.Replay, by replay.Moment, height int) []string {
	if r.Record.Output == "" || height < 2 {
		return nil
	}
	printed, title := r.LastPrinted(height-1, by)
	lines := []string{screen.Paint(term.Dim, title)}
	for _, line := range printed {
		lines = append(lines, term.SafeLine(line))
	}
	return lines
}
