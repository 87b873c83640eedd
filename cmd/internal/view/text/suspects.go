package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/mazelab/mazelab/bindings/cause"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// SuspectsHeading says how sure one or more suspects are.
func SuspectsHeading(suspects []cause.Suspect) Heading {
	switch first := suspects[0]; {
	case !first.Proved:
		const text = "no small edit was found that mends the whole script, but the runs show this much."
		return Heading{term.Warning, "suspects", text}
	case len(suspects) == 1:
		return Heading{term.Good, "cause", "one change, at " + linesOf(first.Lines) + ", makes the script pass."}
	}
	return Heading{term.Good, "cause", fmt.Sprintf("%d changes together make the script pass.", len(suspects))}
}

// Suspects writes the lines of a script to look at: each with the values that
// it had on the failing maze, and a question. It writes nothing for none.
func Suspects(screen *term.Screen, source string, suspects []cause.Suspect) {
	if len(suspects) == 0 {
		return
	}
	fmt.Fprintln(screen)
	h := SuspectsHeading(suspects)
	Paragraph(screen, h.Style, h.Label, h.Text)
	for i, s := range suspects {
		if i > 0 {
			fmt.Fprintln(screen)
		}
		Source(screen, source, s.Line, 0)
		others := slices.DeleteFunc(slices.Clone(s.Lines), func(line int) bool { return line == s.Line })
		if len(others) > 0 && !(s.Proved && len(suspects) == 1) {
			Paragraph(screen, term.Accent, "also", linesOf(others)+".")
		}
		Paragraph(screen, term.Accent, "seen", s.Saw)
		Paragraph(screen, term.Accent, "think", s.Kind.Question())
	}
}

// linesOf names some lines, as in "lines 3, 5 and 7".
func linesOf(lines []int) string {
	numbers := make([]string, len(lines))
	for i, line := range lines {
		numbers[i] = strconv.Itoa(line)
	}
	if len(numbers) > 1 {
		return "lines " + plaintext.List(numbers, "and")
	}
	return "line " + numbers[0]
}

// Repair writes the difference between a script and its repair, as a unified diff.
func Repair(screen *term.Screen, name, source, repair string) {
	// The edits are udiff's own, so they apply.
	diff, _ := udiff.ToUnified(name, name+" (repaired)", source, udiff.Lines(source, repair), 2)
	styles := map[byte]term.Style{'-': term.Bad, '+': term.Good, '@': term.Dim}
	for line := range strings.Lines(term.Safe(diff)) {
		if style, ok := styles[line[0]]; ok {
			line = screen.Paint(style, strings.TrimSuffix(line, "\n")) + "\n"
		}
		fmt.Fprint(screen, line)
	}
}
