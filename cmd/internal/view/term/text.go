package term

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"
)

// Safe returns a user's text with nothing in it that a terminal would obey.
// Control characters and bytes that are not UTF-8 are spelt out, as in \x1b.
// Tabs and line ends stay, with CRLF as LF.
func Safe(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	var b strings.Builder
	b.Grow(len(text))
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == '\n' || r == '\t':
			b.WriteRune(r)
		case size == 1 && (r == utf8.RuneError || unicode.IsControl(r)):
			fmt.Fprintf(&b, `\x%02x`, text[0])
		case size > 1 && unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
		text = text[size:]
	}
	return b.String()
}

// SafeLine is like [Safe], but also spells out tabs and line ends.
func SafeLine(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(Safe(text), "\n", `\n`), "\t", `\t`)
}

var painted = displaywidth.Options{ControlSequences: true}

// Width returns how many columns a line takes. The line may be painted, here
// and in [Cut] and [Pad], but holds no tabs.
func Width(line string) int { return painted.String(line) }

// Cut shortens a line to at most width columns. What is cut ends in "…".
func Cut(line string, width int) string {
	if width <= 0 {
		return ""
	}
	return painted.TruncateString(line, width, "…")
}

// Pad cuts a line, or adds spaces to it, so that it takes exactly width columns.
func Pad(line string, width int) string {
	line = Cut(line, width)
	return line + strings.Repeat(" ", max(0, width-Width(line)))
}
