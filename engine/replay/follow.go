package replay

import (
	"slices"
	"strings"
	"unicode"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// FollowEdit carries breakpoints over from one text of a script to the next.
// One on a line goes where that line has gone or, if the line was rewritten, to
// the line most like it among those that took its place. It is lost if the line
// was deleted. Those on cells and functions stay as they are.
func FollowEdit(breakpoints []Breakpoint, before, after string) (kept, lost []Breakpoint) {
	old, altered := normalLines(before), normalLines(after)
	changes := lcs.DiffLines(old, altered)
	for _, b := range breakpoints {
		if b.Line != 0 {
			line, ok := followLine(b.Line-1, old, altered, changes)
			if !ok {
				lost = append(lost, b)
				continue
			}
			b.Line = line + 1
		}
		if !slices.Contains(kept, b) {
			kept = append(kept, b)
		}
	}
	return kept, lost
}

// normalLines returns lines with their words evenly spaced and no indent.
func normalLines(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	return lines
}

// followLine returns the index in altered of a line of old.
func followLine(line int, old, altered []string, changes []lcs.Diff) (int, bool) {
	if line >= len(old) {
		return 0, false
	}
	i := slices.IndexFunc(changes, func(c lcs.Diff) bool { return line < c.End })
	if i < 0 {
		return line + len(altered) - len(old), true
	}
	c := changes[i]
	if line < c.Start {
		return line + c.ReplStart - c.Start, true
	}
	for _, other := range changes { // it may have been moved
		if at := slices.Index(altered[other.ReplStart:other.ReplEnd], old[line]); at >= 0 {
			return other.ReplStart + at, true
		}
	}
	return c.ReplStart + mostAlike(altered[c.ReplStart:c.ReplEnd], old[line]), c.ReplStart < c.ReplEnd
}

func wordsOf(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// mostAlike returns the index of the first of the lines that has most words in common with line.
func mostAlike(lines []string, line string) int {
	best, most := 0, 0
	for i, other := range lines {
		words := wordsOf(other)
		shared := len(slices.DeleteFunc(wordsOf(line), func(word string) bool { return !slices.Contains(words, word) }))
		if shared > most {
			best, most = i, shared
		}
	}
	return best
}
