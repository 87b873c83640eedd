package terminal_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/mazelab/mazelab/cmd/internal/testkit"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/terminal"
)

func TestPipeSplitsAtEveryKindOfLineEnd(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		for _, last := range []string{"", end} {
			want := []string{"a", "", "b c"}
			text := strings.Join(want, end) + last
			for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
				var got []string
				lines := terminal.Pipe(r, io.Discard)
				for line, err := lines.ReadLine(""); err == nil; line, err = lines.ReadLine("") {
					got = append(got, line)
				}
				if !slices.Equal(got, want) {
					t.Errorf("%q gave %q", text, got)
				}
			}
		}
	}
}

// historyVariable turns the test binary into a prompt, and names its history.
const historyVariable = "CONSOLE_TEST_HISTORY"

func TestMain(m *testing.M) {
	if history := os.Getenv(historyVariable); history != "" {
		showInputs(history)
		return
	}
	m.Run()
}

// showInputs prints what each typed line or paste held.
func showInputs(history string) {
	lines, err := terminal.Editor(terminal.NewKeyboard(os.Stdin), terminal.NewScreen(os.Stdout, os.Getenv), history,
		nil)
	if err != nil {
		panic(err)
	}
	for n, input := 1, []string{}; ; {
		line, err := lines.ReadLine(fmt.Sprint(n, "> "))
		switch {
		case errors.Is(err, terminal.ErrDropped):
			n, input = n+1, nil
			continue
		case err != nil:
			return
		}
		lines.Remember(line)
		input = append(input, line)
		if !lines.More() {
			fmt.Printf("got %d: %.60q\n", len(input), strings.Join(input, "|"))
			n, input = n+1, nil
		}
	}
}

func start(t *testing.T, term string, command ...string) *testkit.Terminal {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = append(os.Environ(), "TERM="+term, "PS1=$ ", "ENV=",
		historyVariable+"="+filepath.Join(t.TempDir(), "history"))
	return testkit.Start(t, cmd, 100, 30)
}

func startPrompt(t *testing.T, term string) *testkit.Terminal {
	tty := start(t, term, os.Args[0])
	tty.WaitFor("1>")
	return tty
}

func marked(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

func TestAPasteIsOneInput(t *testing.T) {
	for name, c := range map[string]struct{ term, pasted string }{
		"marked":   {"xterm", marked("do\r\n\tx\r\n\r\nend\r\n")},
		"unmarked": {"xterm", "do\r\tx\r\rend\r"},
		"dumb":     {"dumb", "do\r\tx\r\rend\r"},
	} {
		t.Run(name, func(t *testing.T) {
			tty := startPrompt(t, c.term)
			tty.Type(c.pasted)
			tty.WaitFor(`got 4: "do|  x||end"` + "\n2>")
			tty.Type("typed\r")
			tty.WaitFor(`got 1: "typed"`)
		})
	}
}

func TestTheLastLineOfAPasteCanBeEdited(t *testing.T) {
	tty := startPrompt(t, "xterm")
	tty.Type("x = " + marked("{\r1, 2]"))
	tty.WaitFor("1> x = {\n1> 1, 2]")
	tty.Type("\x1b[D\x1b[3~}\r")
	tty.WaitFor(`got 2: "x = {|1, 2}"` + "\n2>")
	tty.Type("\x1b[A\x1b[A\r")
	tty.WaitFor(`got 1: "x = {"`)
}

func TestAPasteIsDrawnOnlyAFewTimes(t *testing.T) {
	for name, c := range map[string]struct{ pasted, want string }{
		"many lines":    {strings.Repeat(strings.Repeat("x", 60)+"\r", 300), "got 300:"},
		"one long line": {strings.Repeat("é", 9000) + "\r", `got 1: "ééé`},
	} {
		t.Run(name, func(t *testing.T) {
			tty := startPrompt(t, "xterm")
			tty.Type(marked(c.pasted))
			tty.WaitFor(c.want)
			if drawn := len(tty.Received()); drawn > 10*len(c.pasted) {
				t.Errorf("%d bytes were drawn for a paste of %d", drawn, len(c.pasted))
			}
		})
	}
}

func TestCtrlZWithoutJobControl(t *testing.T) {
	tty := startPrompt(t, "xterm")
	tty.Type("before\x1a after\r")
	tty.WaitFor(`got 1: "before after"`)
}

func TestCtrlZUnderAShell(t *testing.T) {
	tty := start(t, "xterm", "sh", "-i")
	tty.Type("'" + os.Args[0] + "'\r")
	tty.WaitFor("1>")
	tty.Type("before\x1a")
	tty.WaitFor("Stopped")
	tty.Type("fg\r")
	tty.WaitUntil("the line again", func() bool { return strings.HasSuffix(tty.Screen(), "1> before") && tty.IsRaw() })
	tty.Type(" after\r")
	tty.WaitFor(`got 1: "before after"`)
}

func TestADumbTerminal(t *testing.T) {
	tty := startPrompt(t, "dumb")
	tty.Type("dropped\x03")
	tty.WaitFor("2>")
	tty.Type("kept\r")
	tty.WaitFor(`got 1: "kept"` + "\n3>")
	tty.Type("\x04")
	if status := tty.ExitStatus(); status != 0 || strings.Contains(tty.Received(), "\x1b") {
		t.Errorf("status %d after %q", status, tty.Received())
	}
}
