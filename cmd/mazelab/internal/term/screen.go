// Package term is mazelab's view of a terminal: its size, its colours and its keys.
package term

import (
	"io"
	"os"

	xterm "golang.org/x/term"
)

// The size of a screen whose own is unknown.
const (
	defaultCols = 80
	defaultRows = 24
)

// A Screen is where output goes: a terminal, or a pipe or a file.
type Screen struct {
	io.Writer
	terminal, redraws, colour bool
	size                      func() (cols, rows int, err error) // nil if unknown
}

// NewScreen returns the screen behind w. It reads TERM and NO_COLOR with getenv.
func NewScreen(w io.Writer, getenv func(string) string) *Screen {
	file, ok := w.(*os.File)
	if !ok || !IsTerminal(file) {
		return Plain(w)
	}
	redraws := getenv("TERM") != "dumb" && enableEscapes(file)
	return &Screen{
		Writer: w, terminal: true, redraws: redraws, colour: redraws && getenv("NO_COLOR") == "",
		size: func() (int, int, error) { return xterm.GetSize(int(file.Fd())) },
	}
}

// Plain returns a screen that treats w as a pipe.
func Plain(w io.Writer) *Screen { return &Screen{Writer: w} }

// Sized returns a screen that treats w as a terminal of a fixed size.
func Sized(w io.Writer, cols, rows int, colour bool) *Screen {
	return &Screen{
		Writer: w, terminal: true, redraws: true, colour: colour,
		size: func() (int, int, error) { return cols, rows, nil },
	}
}

// IsTerminal reports whether the screen is a terminal.
func (s *Screen) IsTerminal() bool { return s.terminal }

// CanRedraw reports whether the screen is a terminal that moves its cursor on request.
func (s *Screen) CanRedraw() bool { return s.redraws }

// HasColour reports whether [Screen.Paint] has any effect.
func (s *Screen) HasColour() bool { return s.colour }

// Size returns the screen's present size, or 80 by 24 if that is unknown.
func (s *Screen) Size() (cols, rows int) {
	if s.size != nil {
		if cols, rows, err := s.size(); err == nil && cols > 0 && rows > 0 {
			return cols, rows
		}
	}
	return defaultCols, defaultRows
}

// IsTerminal reports whether a file is a terminal.
func IsTerminal(file *os.File) bool { return xterm.IsTerminal(int(file.Fd())) }
