// Package testkit drives a real terminal, for tests.
package testkit

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	xterm "golang.org/x/term"
)

// timeout is how long a test waits for something that should come at once.
const timeout = 20 * time.Second

// A Terminal is a pseudo-terminal with an emulator on its far end. It is
// closed when the test ends.
type Terminal struct {
	// TTY is the program's end: its standard input and output.
	TTY *os.File

	t      testing.TB
	master *os.File
	cooked *xterm.State
	exited chan int // delivers the status of the command that Start began

	mu       sync.Mutex
	emulator *vt.Emulator
	received strings.Builder
	hidden   bool // whether the cursor is
}

// Open returns a terminal of the given size. It skips the test on a system
// without pseudo-terminals.
func Open(t testing.TB, cols, rows int) *Terminal {
	t.Helper()
	master, tty, err := pty.Open()
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	term := &Terminal{TTY: tty, t: t, master: master, emulator: vt.NewEmulator(cols, rows)}
	term.emulator.SetCallbacks(vt.Callbacks{CursorVisibility: func(visible bool) { term.hidden = !visible }})
	term.Resize(cols, rows)
	term.cooked = term.mode()
	go term.display()
	go io.Copy(master, term.emulator) // its answers to queries; it blocks unless they are taken
	t.Cleanup(func() {
		tty.Close()
		master.Close()
		term.emulator.InputPipe().(io.Closer).Close()
	})
	return term
}

// Start runs cmd on a new terminal, as a shell would, so that Ctrl-C and
// resizing reach it. It is killed if it outlives the test.
func Start(t testing.TB, cmd *exec.Cmd, cols, rows int) *Terminal {
	t.Helper()
	term := Open(t, cols, rows)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = term.TTY, term.TTY, term.TTY
	cmd.SysProcAttr = ownSession()
	term.check(cmd.Start())
	term.exited = make(chan int, 1)
	go func() {
		_ = cmd.Wait() // the status says it all
		term.exited <- cmd.ProcessState.ExitCode()
	}()
	t.Cleanup(func() { _ = cmd.Process.Kill() })
	return term
}

// ExitStatus waits for the command that [Start] began to end.
func (term *Terminal) ExitStatus() int {
	term.t.Helper()
	select {
	case status := <-term.exited:
		return status
	case <-time.After(timeout):
		term.t.Fatalf("the command did not end; the screen shows:\n%s", term.Screen())
		return 0
	}
}

// Type sends keys: "\r" is Enter, "\x03" Ctrl-C and "\x1b[C" the right arrow.
func (term *Terminal) Type(keys string) {
	term.t.Helper()
	_, err := io.WriteString(term.master, keys)
	term.check(err)
}

// Resize changes the size of the window.
func (term *Terminal) Resize(cols, rows int) {
	term.t.Helper()
	term.mu.Lock()
	defer term.mu.Unlock()
	term.emulator.Resize(cols, rows)
	term.check(pty.Setsize(term.TTY, &pty.Winsize{Cols: uint16(cols), Rows: uint16(rows)}))
}

// Screen returns the text on the screen, without blanks at the ends of lines or after the last.
func (term *Terminal) Screen() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	var b strings.Builder
	for line := range strings.Lines(term.emulator.String()) {
		b.WriteString(strings.TrimRight(line, " \r\n") + "\n")
	}
	return strings.TrimRight(b.String(), "\n")
}

// Received returns every byte that was written to the terminal.
func (term *Terminal) Received() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.received.String()
}

// WaitFor waits until the screen shows text, and returns the screen.
func (term *Terminal) WaitFor(text string) (screen string) {
	term.t.Helper()
	term.WaitUntil("the text "+text, func() bool {
		screen = term.Screen()
		return strings.Contains(screen, text)
	})
	return screen
}

// WaitUntil waits for a condition, and fails the test if it never holds.
func (term *Terminal) WaitUntil(what string, holds func() bool) {
	term.t.Helper()
	for deadline := time.Now().Add(timeout); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			term.t.Fatalf("gave up waiting for %s; the screen shows:\n%s", what, term.Screen())
		}
	}
}

// IsRaw reports whether the terminal has left the mode that it began in.
func (term *Terminal) IsRaw() bool { return *term.mode() != *term.cooked }

// IsRestored reports whether the terminal is as a shell expects it: in its
// first mode, on the main screen and with the cursor showing.
func (term *Terminal) IsRestored() bool {
	term.mu.Lock()
	defer term.mu.Unlock()
	return !term.IsRaw() && !term.emulator.IsAltScreen() && !term.hidden
}

func (term *Terminal) mode() *xterm.State {
	state, err := xterm.GetState(int(term.TTY.Fd()))
	term.check(err)
	return state
}

// display feeds the emulator until the terminal is closed.
func (term *Terminal) display() {
	data := make([]byte, 1<<16)
	for {
		n, readErr := term.master.Read(data)
		term.mu.Lock()
		term.received.Write(data[:n])
		_, writeErr := term.emulator.Write(data[:n])
		term.mu.Unlock()
		if errors.Join(readErr, writeErr) != nil {
			return
		}
	}
}

func (term *Terminal) check(err error) {
	term.t.Helper()
	if err != nil {
		term.t.Fatal(err)
	}
}
