package terminal_test

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mazelab/mazelab/cmd/internal/testkit"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/terminal"
)

func rawKeyboard(t *testing.T) (*testkit.Terminal, *terminal.Keyboard) {
	tty := testkit.Open(t, 80, 24)
	keyboard := terminal.NewKeyboard(tty.TTY)
	restore, err := keyboard.Raw()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(restore)
	return tty, keyboard
}

func readThrough(t *testing.T, keyboard *terminal.Keyboard, last string) (text string) {
	t.Helper()
	for !strings.HasSuffix(text, last) {
		next, err := keyboard.Next(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		text += next
	}
	return text
}

func TestNextCleansInput(t *testing.T) {
	for name, c := range map[string]struct{ typed, want string }{
		"CRLF":                 {"a\r\nb\r\n\r\n", "a\rb\r\r"},
		"LF":                   {"a\n\nb", "a\n\nb"},
		"NUL":                  {"\x00a\x00", "a"},
		"Delete":               {"\x1b[3~", string(terminal.DeleteKey)},
		"arrows":               {"\x1b[A\x1bOB\x1b[1;5C", "\x1b[A\x1bOB\x1b[1;5C"},
		"Alt-b":                {"\x1bb", "\x1bb"},
		"pasted and typed tab": {"\x1b[200~\tx\x1b[201~\t", "  x\t"},
		"pasted control keys":  {"\x1b[200~a\x03\x04\x1b[31mb\x1b[201~", "ab"},
		"unmarked paste":       {"do\r\tx\r", "do\r  x\r"},
		"typed tab":            {"ma\t", "ma\t"},
		"mark across reads":    {strings.Repeat("x", 1021) + "\x1b[200~\t", strings.Repeat("x", 1021) + "  "},
	} {
		t.Run(name, func(t *testing.T) {
			tty, keyboard := rawKeyboard(t)
			tty.Type(c.typed + "$")
			if got := readThrough(t, keyboard, "$"); got != c.want+"$" {
				t.Errorf("got %q, want %q", got, c.want+"$")
			}
		})
	}
}

func TestKeysAfterALineGoToThePlayer(t *testing.T) {
	tty, keyboard := rawKeyboard(t)
	tty.Type(":play\r é\x1b[C\x1bOD\x1b[H\x1b[4~\x1b[15~\x03\x1b")
	readThrough(t, keyboard, "\r")
	want := []terminal.Key{' ', 'é', terminal.Right, terminal.Left, terminal.Home, terminal.End, terminal.NoKey,
		terminal.Interrupt, terminal.Escape}
	got := make([]terminal.Key, len(want))
	for i := range got {
		got[i], _ = keyboard.Key(t.Context(), nil)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTimeoutLosesNoKey(t *testing.T) {
	tty, keyboard := rawKeyboard(t)
	if key, err := keyboard.Key(t.Context(), time.After(time.Millisecond)); key != terminal.NoKey || err != nil {
		t.Fatalf("got %q, %v before anything was typed", key, err)
	}
	tty.Type("next\r")
	if got := readThrough(t, keyboard, "\r"); got != "next\r" {
		t.Errorf("the prompt read %q", got)
	}
}

func TestCancellingEndsARead(t *testing.T) {
	_, keyboard := rawKeyboard(t)
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	if _, err := keyboard.Next(ctx); err != context.Canceled {
		t.Errorf("got %v", err)
	}
}

func TestIsTerminal(t *testing.T) {
	null, err := os.Open(os.DevNull)
	if err != nil {
		t.Fatal(err)
	}
	defer null.Close()
	if !terminal.IsTerminal(testkit.Open(t, 80, 24).TTY) || terminal.IsTerminal(null) {
		t.Error("only the pseudo-terminal should count as a terminal")
	}
}
