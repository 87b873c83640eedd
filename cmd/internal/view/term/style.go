package term

import (
	"strings"

	"github.com/mazelab/mazelab/bindings"
)

// A Style is a way to paint text: the parameters of an SGR escape sequence.
// The zero Style leaves text as it is.
type Style string

// The named styles. Their colours are the terminal's own, which suit its background.
const (
	Bold    Style = "1"
	Dim     Style = "2"
	Reverse Style = "7"
	Bad     Style = "31"
	Good    Style = "32"
	Warning Style = "33"
	Special Style = "35"
	Accent  Style = "36"
)

// With returns both styles at once.
func (s Style) With(other Style) Style { return Style(strings.Trim(string(s+";"+other), ";")) }

// Paint returns text in a style, if the screen has colour. Each line is
// painted by itself, so the result may be split into lines.
func (s *Screen) Paint(style Style, text string) string {
	if !s.traits.Colour || style == "" || text == "" {
		return text
	}
	on, off := "\x1b["+string(style)+"m", "\x1b[0m"
	return on + strings.ReplaceAll(text, "\n", off+"\n"+on) + off
}

// Lua returns source made [Safe] and highlighted. The result may be split into lines.
func (s *Screen) Lua(source string) string {
	if !s.traits.Colour {
		return Safe(source)
	}
	var b strings.Builder
	for class, piece := range bindings.Highlight(source) {
		b.WriteString(s.Paint(classStyles[class], Safe(piece)))
	}
	return b.String()
}

var classStyles = map[string]Style{"keyword": Special, "string": Good, "number": Accent, "comment": Dim}
