// Package term lays out text for a terminal: its size, its colours and its line breaks.
package term

import "io"

// The size of a screen whose own is unknown.
const (
	defaultCols = 80
	defaultRows = 24
)

// A Screen is where output goes: a terminal, or a pipe or a file.
type Screen struct {
	io.Writer
	traits   Traits
	terminal bool
}

// Traits are what a terminal can do.
type Traits struct {
	Redraws, Colour bool
	Size            func() (cols, rows int, err error) // nil if unknown
}

// New returns a screen that treats w as a terminal.
func New(w io.Writer, t Traits) *Screen { return &Screen{Writer: w, traits: t, terminal: true} }

// Plain returns a screen that treats w as a pipe.
func Plain(w io.Writer) *Screen { return &Screen{Writer: w} }

// Sized returns a screen that treats w as a terminal of a fixed size.
func Sized(w io.Writer, cols, rows int, colour bool) *Screen {
	return New(w, Traits{Redraws: true, Colour: colour, Size: func() (int, int, error) { return cols, rows, nil }})
}

// IsTerminal reports whether the screen is a terminal.
func (s *Screen) IsTerminal() bool { return s.terminal }

// CanRedraw reports whether the screen is a terminal that moves its cursor on request.
func (s *Screen) CanRedraw() bool { return s.traits.Redraws }

// Size returns the screen's present size, or 80 by 24 if that is unknown.
func (s *Screen) Size() (cols, rows int) {
	if s.traits.Size != nil {
		if cols, rows, err := s.traits.Size(); err == nil && cols > 0 && rows > 0 {
			return cols, rows
		}
	}
	return defaultCols, defaultRows
}
