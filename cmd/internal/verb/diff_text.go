package verb

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file shows, on about one screen, where and how two runs differ.

// Each side has a letter and a colour, which it keeps throughout.
var (
	sideLetters = [2]rune{'A', 'B'}
	sideStyles  = [2]term.Style{term.Accent, term.Special}
)

// Heading returns the sentence that says whether the reports differ, and where.
func (r *DiffResult) Heading() text.Heading {
	mine, theirs := term.SafeLine(r.Names[0]), term.SafeLine(r.Names[1])
	same := func(format string, args ...any) text.Heading {
		return text.Heading{Style: term.Good, Label: "same", Text: fmt.Sprintf(format, args...)}
	}
	different := func(format string, args ...any) text.Heading {
		return text.Heading{Style: term.Warning, Label: "different", Text: fmt.Sprintf(format, args...)}
	}
	switch {
	case r.Same && r.OfFile && r.ByPrinting:
		return same("%s prints the text in %s.", mine, theirs)
	case r.Same && r.OfFile:
		return same("the report of %s is the text in %s.", mine, theirs)
	case r.Same && r.ByPrinting:
		return same("%s and %s print the same text.", mine, theirs)
	case r.Same:
		return same("%s and %s give the same report.", mine, theirs)
	case r.Printed != nil:
		return different("%s%s.", text.Location(mine, r.Printed.Line), term.SafeLine(r.Printed.Message))
	case r.OfFile:
		return different("%s prints nothing, and its report is not the text in %s.", mine, theirs)
	case r.Parting == nil:
		return different("%s and %s move alike, but their reports differ.", mine, theirs)
	case r.Parting.From == engine.Nowhere:
		return different("the two part on their first move.")
	}
	return different("the two part at %v, on move %d.", r.Parting.From, r.Parting.Move)
}

// Write shows the difference. Unless full, it keeps to about one screen.
func (r *DiffResult) Write(screen *term.Screen, full bool) {
	sides := [2]*engine.Record{r.Run.Record, r.Against.Record}
	h := r.Heading()
	text.Paragraph(screen, h.Style, h.Label, h.Text)
	if r.ByPrinting || r.OfFile {
		if !r.Same {
			writeTextDifference(screen, r, full)
		}
		return
	}
	defer text.Paragraph(screen, term.Accent, "note", r.uncompared())
	if r.Same {
		if sides[0].Stop != nil {
			fmt.Fprintf(screen, "Neither ends by itself. Both reports end: %s\n", sides[0].Ending())
		}
		return
	}
	if r.Parting != nil {
		writeParting(screen, r)
	}
	fmt.Fprintln(screen)
	writeUnified(screen, r, full)
	fmt.Fprintln(screen)
	writeSides(screen, r, func(side int) string {
		return fmt.Sprintf("%s, %s", outcome(sides[side]), plaintext.Count(sides[side].Visits, "visit"))
	})
	if verdict := verdictOn(r); verdict != "" {
		fmt.Fprintln(screen, term.SafeLine(r.Names[0])+verdict)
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
func writeSides(screen *term.Screen, r *DiffResult, describe func(side int) string) {
	width := max(term.Width(term.SafeLine(r.Names[0])), term.Width(term.SafeLine(r.Names[1])))
	for i, name := range r.Names {
		letter := screen.Paint(sideStyles[i].With(term.Bold), string(sideLetters[i]))
		fmt.Fprintf(screen, "  %s  %s  %s\n", letter, term.Pad(term.SafeLine(name), width), describe(i))
	}
}

func writeParting(screen *term.Screen, r *DiffResult) {
	writeSides(screen, r, func(side int) string { return r.Parting.Actions[side] })
	cols, _ := screen.Size()
	opts := text.GridOptions{Width: cols, Height: 11, Numbered: true, Walker: true, Visited: true}
	if r.Parting.From != engine.Nowhere {
		opts.Focus = &r.Parting.From
	}
	for i, to := range []*engine.Cell{r.Parting.To, r.Parting.AgainstTo} {
		if to != nil {
			opts.Spots = append(opts.Spots, text.Spot{Cell: *to, Char: sideLetters[i], Style: sideStyles[i]})
		}
	}
	fmt.Fprintln(screen, strings.Join(text.Grid(screen, r.Parting.Before, opts), "\n"))
	if r.Parting.Line == nil {
		return
	}
	source := replay.SourceOf(r.Run.Record.Strategy)
	line := *r.Parting.Line
	call := r.Parting.Call
	if call == nil || call.Line == 0 {
		fmt.Fprintf(screen, "A moves on line %d:\n", line)
	} else {
		fmt.Fprintf(screen, "A calls %s on line %d, which moves on line %d:\n",
			term.SafeLine(call.Signature()), call.Line, line)
		if call.Line != line {
			text.Source(screen, source, call.Line, 0)
		}
	}
	text.Source(screen, source, line, 0)
}

func writeUnified(screen *term.Screen, r *DiffResult, full bool) {
	const room = 16
	lines := strings.Split(strings.TrimSuffix(r.Diff, "\n"), "\n")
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
		more := plaintext.Count(len(lines)-shown, "more line")
		fmt.Fprintln(screen, screen.Paint(term.Dim, "... "+more+": --full shows them all"))
	} else if cut {
		fmt.Fprintln(screen, screen.Paint(term.Dim, "... long lines are cut: --full shows them whole"))
	}
}

// verdictOn follows the strategy's name, and says what the difference comes to.
func verdictOn(r *DiffResult) string {
	mine, theirs := r.Run.Record, r.Against.Record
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
	case mine.Outcome.Solved() && theirs.Outcome.Solved() && r.Parting == nil:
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
