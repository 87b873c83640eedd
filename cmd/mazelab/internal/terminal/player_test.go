package terminal_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/testkit"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/terminal"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

const right, left, home, end = "\x1b[C", "\x1b[D", "\x1b[H", "\x1b[F"

// A show is an animation that is running on a pseudo-terminal.
type show struct {
	*testkit.Terminal
	cancel func()
	err    chan error
}

func play(t *testing.T, maze string, speed float64) show {
	ctx, cancel := context.WithCancel(t.Context())
	s := show{testkit.Open(t, 80, 24), cancel, make(chan error, 1)}
	rec := scriptstest.Trace(t, native.FindPath, maze)
	screen := terminal.NewScreen(s.TTY, func(string) string { return "" })
	go func() {
		s.err <- terminal.Play(ctx, screen, terminal.NewKeyboard(s.TTY), rec, speed)
	}()
	s.WaitFor("q quit")
	return s
}

// press types keys, and waits for a screen that shows all of the texts.
func (s show) press(keys string, texts ...string) {
	s.Type(keys)
	for _, text := range texts {
		s.WaitFor(text)
	}
}

func TestKeys(t *testing.T) {
	s := play(t, "fork", 0.25)
	s.press(" ", "paused")
	s.press(end, "ended", "End: Hansel found")
	s.press(home+right+right+right+left, "step 2 of", "paused", "calls find_path(2, 1)")
	s.press("++++-", " 2/s")
	s.press("+++++++ ", "ended", "256/s")
	s.press("-------------- ", "playing 0.1/s", "step 0 of")
	if strings.Contains(s.Received(), "\x1b[2J") {
		t.Error("the screen was cleared, which flickers")
	}
}

func TestAStepRewritesOnlyWhatChanged(t *testing.T) {
	s := play(t, "fork", 0.25)
	s.press(home, "paused")
	before := len(s.Received())
	s.press(right, "Call:")
	if sent := s.Received()[before:]; strings.Contains(sent, "0 1 2 3") || strings.Contains(sent, "quit") {
		t.Errorf("unchanged lines were sent again: %q", sent)
	}
}

func TestFollowsTheWalkerThroughResizes(t *testing.T) {
	s := play(t, "101x101", 1e6)
	s.WaitFor("ended")
	for _, size := range [][2]int{{120, 40}, {44, 12}, {80, 24}} {
		s.Resize(3, 1)
		s.Resize(size[0], size[1])
		s.WaitUntil("a screen of the new size", func() bool {
			lines := strings.Split(s.Screen(), "\n")
			return len(lines) == size[1] && term.Width(lines[0]) == size[0]-1 &&
				strings.Contains(lines[size[1]-1], "q quit") &&
				strings.Count(s.Screen(), "@") == 2 // in the maze and in the legend
		})
	}
}

func TestTheMazeComesFirst(t *testing.T) {
	for maze, want := range map[string]string{"21x31": "\n20 █", "41x15": "showing rows 0-16 of 41x15"} {
		play(t, maze, 0.25).WaitFor(want)
	}
}

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	for name, key := range map[string]string{"q": "q", "Escape": "\x1b", "Ctrl-C": "\x03", "Ctrl-D": "\x04",
		"cancelled": ""} {
		t.Run(name, func(t *testing.T) {
			s := play(t, "forest", 0)
			if !s.IsRaw() {
				t.Error("keys wait for Enter")
			}
			var want error
			s.Type(key)
			if key == "" {
				s.cancel()
				want = context.Canceled
			}
			s.WaitUntil("the terminal as it was", s.IsRestored)
			if err := <-s.err; !errors.Is(err, want) || s.Screen() != "" {
				t.Errorf("got %v and the screen %q", err, s.Screen())
			}
		})
	}
}
