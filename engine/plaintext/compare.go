package plaintext

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Place is that of a character in a text. Both numbers count from 1.
type Place struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

// plainSpace also replaces the no-break spaces of text that was copied from a web page.
var plainSpace = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ")

// Lines splits text at line ends of any kind. It drops the white space at the end of
// each line, and the empty lines at the end of the text.
func Lines(text string) (lines []string) {
	for line := range strings.Lines(plainSpace.Replace(strings.TrimRightFunc(text, unicode.IsSpace))) {
		lines = append(lines, strings.TrimRightFunc(line, unicode.IsSpace))
	}
	return lines
}

// Tidy returns the [Lines] of a text, each followed by a line feed.
func Tidy(text string) string { return strings.Join(append(Lines(text), ""), "\n") }

// FirstDifference returns the place in each of two texts at which they first differ once they
// are tidy, or once they have no white space at all. A text that has ended is at the start of a further line.
func FirstDifference(a, b string, ignoreSpace bool) (places [2]Place, differ bool) {
	if a == b {
		return places, false
	}
	x := scanner{Tidy(a), Place{1, 1}}
	y := scanner{Tidy(b), Place{1, 1}}
	for {
		if ignoreSpace {
			x.skipSpace()
			y.skipSpace()
		}
		places = [2]Place{x.Place, y.Place}
		if char := x.next(); char != y.next() {
			return places, true
		} else if char == "" {
			return [2]Place{}, false
		}
	}
}

// Offset returns how many bytes of a text come before a place in its [Lines], or else before the end of that line.
func Offset(text string, at Place) int {
	s := scanner{text, Place{1, 1}}
	for s.rest != "" && (s.Line < at.Line || s.Column < at.Column && s.rest[0] != '\n' && s.rest[0] != '\r') {
		s.next()
	}
	return len(text) - len(s.rest)
}

// A scanner goes through a text, and keeps its place.
type scanner struct {
	rest string
	Place
}

// next passes a character and returns it, or "" at the end.
func (s *scanner) next() string {
	_, size := utf8.DecodeRuneInString(s.rest)
	char := s.rest[:size]
	s.rest = s.rest[size:]
	s.Column++
	if char == "\n" || char == "\r" && !strings.HasPrefix(s.rest, "\n") {
		s.Place = Place{s.Line + 1, 1}
	}
	return char
}

func (s *scanner) skipSpace() {
	for end := len(strings.TrimLeftFunc(s.rest, unicode.IsSpace)); len(s.rest) > end; {
		s.next()
	}
}
