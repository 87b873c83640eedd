// Package plaintext decodes, joins, shortens, wraps and matches text.
// It knows nothing of mazes or Lua, so any package may import it.
package plaintext

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Truncate returns text if it has at most limit bytes. Otherwise it returns as many
// whole characters as fit in those, and then an ellipsis, which may be "".
func Truncate(text string, limit int, ellipsis string) string {
	if len(text) <= limit {
		return text
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return text[:limit] + ellipsis
}

// Wrap breaks text at spaces into lines of at most width columns, and puts an indent
// before each line after the first. A word that is longer than a line stays whole,
// since it may be a path, and no line breaks at a hyphen, which may be a flag's.
func Wrap(text string, width int, indent string) []string {
	if text == "" {
		return nil
	}
	painted := displaywidth.Options{ControlSequences: true}
	var lines []string
	for word := range strings.SplitSeq(strings.ReplaceAll(text, "\n", " "), " ") {
		switch last := len(lines) - 1; {
		case last < 0:
			lines = append(lines, word)
		case painted.String(lines[last])+1+painted.String(word) <= width:
			lines[last] += " " + word
		case word != "":
			lines = append(lines, indent+word)
		}
	}
	return lines
}

// NewReader decodes the text in r, which is UTF-8, or UTF-16 with a byte order mark. The mark is dropped.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Decode is like [NewReader] for text that has been read.
func Decode(data []byte) []byte {
	text, _ := io.ReadAll(NewReader(bytes.NewReader(data))) // neither reader fails
	return text
}

// List joins items as a sentence does: "a, b and c".
func List[S ~string](items []S, conjunction string) (text string) {
	for i, item := range items {
		if i > 0 && i == len(items)-1 {
			text += " " + conjunction + " "
		} else if i > 0 {
			text += ", "
		}
		text += string(item)
	}
	return text
}

// Count returns a number with its noun: "1 call", "2 calls".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
