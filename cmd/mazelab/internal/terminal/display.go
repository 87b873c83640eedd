package terminal

import (
	"fmt"
	"io"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
)

const (
	// The alternate screen, with no cursor and no wrapping of lines; and back.
	enterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l"
	leaveScreen = "\x1b[?7h\x1b[?25h\x1b[?1049l"

	// rewriteLine goes to a row, writes over it, and erases what is left.
	rewriteLine = "\x1b[%d;1H%s\x1b[K"
)

// A display does not flicker: it never clears the screen, and rewrites only
// the lines that have changed, in one write.
type display struct {
	screen *term.Screen
	shown  []string
	cols   int // the screen's width when they were
}

func openDisplay(screen *term.Screen) *display {
	fmt.Fprint(screen, enterScreen)
	return &display{screen: screen}
}

func (d *display) close() { fmt.Fprint(d.screen, leaveScreen) }

func (d *display) show(lines []string) error {
	cols, _ := d.screen.Size()
	resized := cols != d.cols || len(lines) != len(d.shown)
	var update strings.Builder
	for i, line := range lines {
		if resized || line != d.shown[i] {
			fmt.Fprintf(&update, rewriteLine, i+1, line)
		}
	}
	d.shown, d.cols = lines, cols
	_, err := io.WriteString(d.screen, update.String())
	return err
}
