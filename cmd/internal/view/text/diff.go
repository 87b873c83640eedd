package text

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file shows, on about one screen, where and how two runs differ.

// Each side has a letter and a colour, which it keeps throughout.
var (
	sideLetters = [2]rune{'A', 'B'}
	sideStyles  = [2]term.Style{term.Accent, term.Special}
)

// Diff shows a difference. Unless full, it keeps to about one screen.
func Diff(screen *term.Screen, c session.DiffResult, full bool) {
	sides := [2]*engine.Record{c.Run.Record, c.Against.Record}
	mine, theirs := term.SafeLine(c.Names[0]), term.SafeLine(c.Names[1])
	if c.Same {
		label := screen.Paint(term.Good.With(term.Bold), "same")
		fmt.Fprintf(screen, "%s: %s and %s give the same report.\n", label, mine, theirs)
		if sides[0].Stop != nil {
			fmt.Fprintf(screen, "Neither ends by itself. Both reports end: %s\n", sides[0].Ending())
		}
		return
	}
	label := screen.Paint(term.Warning.With(term.Bold), "different")
	if c.Parting == nil {
		fmt.Fprintf(screen, "%s: %s and %s move alike, but their reports differ.\n", label, mine, theirs)
	} else if c.Parting.From == engine.Nowhere {
		fmt.Fprintf(screen, "%s: the two part on their first move.\n", label)
		writeParting(screen, c)
	} else {
		fmt.Fprintf(screen, "%s: the two part at %v, on move %d.\n", label, c.Parting.From, c.Parting.Move)
		writeParting(screen, c)
	}
	fmt.Fprintln(screen)
	writeUnified(screen, c, full)
	fmt.Fprintln(screen)
	writeSides(screen, c, func(side int) string {
		return fmt.Sprintf("%s, %s", outcome(sides[side]), term.Count(sides[side].Visits, "visit"))
	})
	if verdict := verdictOn(c); verdict != "" {
		fmt.Fprintln(screen, mine+verdict)
	}
}

// outcome says how a run ended. Where a task file judges the answer, the walker's place does not matter.
func outcome(rec *engine.Record) string {
	if rec.Setup.Exam != nil && rec.Setup.WantsAnswer && rec.Stop == nil {
		return "finished"
	}
	return string(rec.Outcome)
}

// writeSides writes a line on each side, with the names lined up.
func writeSides(screen *term.Screen, c session.DiffResult, describe func(side int) string) {
	width := max(term.Width(term.SafeLine(c.Names[0])), term.Width(term.SafeLine(c.Names[1])))
	for i, name := range c.Names {
		letter := screen.Paint(sideStyles[i].With(term.Bold), string(sideLetters[i]))
		fmt.Fprintf(screen, "  %s  %s  %s\n", letter, term.Pad(term.SafeLine(name), width), describe(i))
	}
}

func writeParting(screen *term.Screen, c session.DiffResult) {
	writeSides(screen, c, func(side int) string { return c.Parting.Actions[side] })
	cols, _ := screen.Size()
	opts := GridOptions{Width: cols, Height: 11, Numbered: true, Walker: true, Visited: true, Focus: &c.Parting.From}
	if c.Parting.From == engine.Nowhere {
		opts.Focus = nil
	}
	for i, to := range []*engine.Cell{c.Parting.To, c.Parting.AgainstTo} {
		if to != nil {
			opts.Spots = append(opts.Spots, Spot{Cell: *to, Char: sideLetters[i], Style: sideStyles[i]})
		}
	}
	writeLines(screen, Grid(screen, c.Parting.Before, opts))
	if c.Parting.Line == nil {
		return
	}
	source, line, call := replay.SourceOf(c.Run.Record.Strategy), *c.Parting.Line, c.Parting.Call
	if call == nil || call.Line == 0 {
		fmt.Fprintf(screen, "A moves on line %d:\n", line)
	} else {
		fmt.Fprintf(screen, "A calls %s on line %d, which moves on line %d:\n",
			term.SafeLine(call.Signature()), call.Line, line)
		if call.Line != line {
			Source(screen, source, call.Line, 0)
		}
	}
	Source(screen, source, line, 0)
}

func writeUnified(screen *term.Screen, c session.DiffResult, full bool) {
	const room = 16
	lines := strings.Split(strings.TrimSuffix(c.Diff, "\n"), "\n")
	shown, cut := len(lines), false
	if !full && shown > room+1 {
		shown = room
	}
	cols, _ := screen.Size()
	for _, line := range lines[:shown] {
		style := map[byte]term.Style{'+': sideStyles[0], '-': sideStyles[1], '@': term.Dim}[line[0]]
		line = term.SafeLine(line)
		if !full && term.Width(line) > cols {
			line, cut = term.Cut(line, cols), true
		}
		fmt.Fprintln(screen, screen.Paint(style, line))
	}
	if shown < len(lines) {
		more := term.Count(len(lines)-shown, "more line")
		fmt.Fprintln(screen, screen.Paint(term.Dim, "... "+more+": --full shows them all"))
	} else if cut {
		fmt.Fprintln(screen, screen.Paint(term.Dim, "... long lines are cut: --full shows them whole"))
	}
}

// verdictOn follows the strategy's name, and says what the difference comes to.
func verdictOn(c session.DiffResult) string {
	mine, theirs := c.Run.Record, c.Against.Record
	aim := "reaches the goal"
	if mine.Outcome == engine.Exited || theirs.Outcome == engine.Exited {
		aim = "gets out"
	}
	switch {
	case mine.Setup.MayBuild && mine.Answer == theirs.Answer:
		return ""
	case mine.Setup.WantsAnswer:
		return fmt.Sprintf(" returned %s, and the other %s.",
			term.SafeLine(replay.Brief(mine.Answer)), term.SafeLine(replay.Brief(theirs.Answer)))
	case mine.Outcome.Solved() && theirs.Outcome.Solved() && c.Parting == nil:
		return " also " + aim + "."
	case mine.Outcome == engine.Exited && theirs.Outcome == engine.Exited && mine.Position() != theirs.Position():
		return fmt.Sprintf(" takes a different route, and gets out at %v, not at %v.",
			mine.Position(), theirs.Position())
	case mine.Outcome.Solved() && theirs.Outcome.Solved():
		return " takes a different route, but it also " + aim + "."
	case mine.Outcome.Solved():
		return " " + aim + ", and the other does not."
	case theirs.Outcome.Solved():
		return " never " + aim + ", but the other does."
	}
	return " never " + aim + ", and nor does the other."
}
