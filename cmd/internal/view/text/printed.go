package text

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/plaintext"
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

// PrintedAt writes the line of some output that holds a place, with a caret under that, and so many lines on each side.
func PrintedAt(screen *term.Screen, output string, at plaintext.Place, around int) {
	lines := plaintext.Lines(output)
	if at.Line > len(lines) {
		at = plaintext.Place{Line: len(lines) + 1, Column: 1}
		lines = append(lines, "")
	}
	cols, _ := screen.Size()
	room := max(cols-len("1234 : "), leastWidth)
	spot := []rune(lines[at.Line-1])
	column := min(at.Column-1, len(spot))
	skipped := 0 // characters, at the start of each line
	if column >= room-2 {
		skipped = column - room/2
	}
	shown := func(line []rune) string {
		if skipped == 0 {
			return term.SafeLine(string(line))
		}
		return "…" + term.SafeLine(string(line[min(skipped, len(line)):]))
	}
	fmt.Fprintln(screen, screen.Paint(term.Dim, "It printed:"))
	for n := max(1, at.Line-around); n <= min(len(lines), at.Line+around); n++ {
		number := screen.Paint(term.Dim, fmt.Sprintf("%4d :", n))
		fmt.Fprintln(screen, strings.TrimRight(number+" "+term.Cut(shown([]rune(lines[n-1])), room), " "))
		if n == at.Line {
			indent := term.Width(number) + 1 + term.Width(shown(spot[:column]))
			fmt.Fprintln(screen, strings.Repeat(" ", indent)+screen.Paint(term.Bad, "^ here"))
		}
	}
}
