// Package text draws results on a [term.Screen]: mazes, verdicts and faults, the call tree,
// a step of a replay, and comparisons. A function that returns nothing writes to the screen.
package text

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// Paragraph writes text after a coloured label, wrapped if the screen is a
// terminal. It writes nothing for empty text.
func Paragraph(screen *term.Screen, style term.Style, label, text string) {
	if text == "" {
		return
	}
	var lines []string
	for line := range strings.SplitSeq(label+": "+term.Safe(text), "\n") {
		if cols, _ := screen.Size(); screen.IsTerminal() && term.Width(line) >= cols {
			lines = append(lines, plaintext.Wrap(line, min(cols-1, 100), "  ")...)
		} else {
			lines = append(lines, line)
		}
	}
	rest, _ := strings.CutPrefix(strings.Join(lines, "\n"), label+":")
	fmt.Fprintln(screen, screen.Paint(style.With(term.Bold), label+":")+rest)
}

// Notes writes what is worth knowing, but no fault.
func Notes(screen *term.Screen, notes []judge.Note) {
	for _, note := range NotesWithFlags(notes) {
		Paragraph(screen, term.Accent, "note", note.Message)
	}
}

func writeLines(screen *term.Screen, lines []string) { fmt.Fprintln(screen, strings.Join(lines, "\n")) }

// writeWrapped writes a user's text in a style, wrapped to the screen.
func writeWrapped(screen *term.Screen, style term.Style, text string) {
	cols, _ := screen.Size()
	fmt.Fprintln(screen, screen.Paint(style, strings.Join(plaintext.Wrap(term.Safe(text), cols, ""), "\n")))
}

// writeBlocks writes blocks of lines side by side, as far as they fit in a width.
func writeBlocks(screen *term.Screen, blocks [][]string, width int) {
	var above, lines []string
	for _, block := range blocks {
		if left := widest(lines); lines != nil && left+paneGap+widest(block) < width {
			lines = beside(lines, left, block)
		} else {
			above = append(above, lines...)
			lines = block
		}
	}
	for _, line := range append(above, lines...) {
		fmt.Fprintln(screen, strings.TrimRight(line, " "))
	}
}

// Source quotes a line of Lua, with a caret under a column that is not 0. Of a
// long line it shows the part around the column. It writes nothing if there is
// no such line.
func Source(screen *term.Screen, source string, line, column int) {
	lines := strings.Split(source, "\n")
	if line < 1 || line > len(lines) || strings.TrimSpace(lines[line-1]) == "" {
		return
	}
	const before = 50 // bytes shown to the left of the caret
	text := lines[line-1]
	at := min(max(column-1, 0), len(text))
	start := len(text[:at]) - len(strings.TrimLeft(text[:at], " \t"))
	lead := ""
	if column == 0 {
		text = strings.TrimLeft(text, " \t")
	} else if at-start > before {
		for start, lead = at-before, "…"; start < at && !utf8.RuneStart(text[start]); {
			start++
		}
	}
	shown := func(part string) string { return lead + term.Safe(strings.ReplaceAll(part, "\t", " ")) }
	cols, _ := screen.Size()
	if !screen.IsTerminal() || column > 0 {
		cols = max(cols, 100)
	}
	margin := fmt.Sprintf("%4d | ", line)
	code := screen.Lua(shown(text[start:min(len(text), start+1000)]))
	fmt.Fprintln(screen, screen.Paint(term.Dim, margin)+term.Cut(code, cols-len(margin)))
	if column > 0 {
		indent := strings.Repeat(" ", len(margin)+term.Width(shown(text[start:at])))
		fmt.Fprintln(screen, indent+screen.Paint(term.Bad, "^"))
	}
}

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, term.Width(line))
	}
	return width
}
