package terminal_test

import (
	"io"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/testkit"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/terminal"
)

func environment(name, value string) func(string) string {
	return func(asked string) string { return map[string]string{name: value}[asked] }
}

func TestNewScreen(t *testing.T) {
	type traits struct {
		terminal, redraws, colour bool
		cols, rows                int
	}
	tty := testkit.Open(t, 100, 30).TTY
	for name, c := range map[string]struct {
		w      io.Writer
		getenv func(string) string
		want   traits
	}{
		"terminal": {tty, environment("TERM", "xterm"), traits{true, true, true, 100, 30}},
		"NO_COLOR": {tty, environment("NO_COLOR", "1"), traits{true, true, false, 100, 30}},
		"dumb":     {tty, environment("TERM", "dumb"), traits{true, false, false, 100, 30}},
		"no size":  {testkit.Open(t, 0, 0).TTY, environment("TERM", "xterm"), traits{true, true, true, 80, 24}},
		"pipe":     {io.Discard, environment("TERM", "xterm"), traits{false, false, false, 80, 24}},
	} {
		t.Run(name, func(t *testing.T) {
			s := terminal.NewScreen(c.w, c.getenv)
			cols, rows := s.Size()
			hasColour := s.Paint(term.Bold, "x") != "x"
			if got := (traits{s.IsTerminal(), s.CanRedraw(), hasColour, cols, rows}); got != c.want {
				t.Errorf("got %+v, want %+v", got, c.want)
			}
		})
	}
}

func TestProgressShowsLongWorkAndLeavesNoTrace(t *testing.T) {
	var piped strings.Builder
	_, stopSilent := term.Plain(&piped).Progress("recording")
	tty := testkit.Open(t, 80, 24)
	set, stop := terminal.NewScreen(tty.TTY, environment("TERM", "xterm")).Progress("recording")
	tty.WaitFor("recording: ")
	set(1, 4)
	tty.WaitFor("recording: 25%")
	stop()
	stop()
	tty.WaitUntil("an empty screen", func() bool { return tty.Screen() == "" })
	stopSilent()
	if piped.Len() > 0 {
		t.Errorf("a pipe got %q", piped.String())
	}
}
