//go:build unix

package terminal

import (
	"io"
	"os"
	"os/signal"
	"time"

	"github.com/chzyer/readline"
	"golang.org/x/sys/unix"
)

func enableEscapes(*os.File) bool { return true }

// makeRaw is readline's, which still lets a newline in the output begin a line.
var makeRaw, restoreMode = readline.MakeRaw, readline.Restore

func keySource(terminal *os.File) io.Reader { return terminal }

// hasInput reports whether a read would end at once, waiting so long for that.
// It uses select, since poll does not work on the terminals of macOS.
func hasInput(terminal *os.File, wait time.Duration) bool {
	fd := int(terminal.Fd())
	for {
		var readable unix.FdSet
		readable.Set(fd)
		timeout := unix.NsecToTimeval(wait.Nanoseconds())
		if n, err := unix.Select(fd+1, &readable, nil, nil, &timeout); err != unix.EINTR {
			return err == nil && n > 0
		}
	}
}

// suspendJob stops the job, as Ctrl-Z does, and returns when the shell resumes it.
// Where no shell could, the system ignores the request, and suspendJob soon returns.
func suspendJob() {
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, unix.SIGCONT)
	defer signal.Stop(resumed)
	_ = unix.Kill(0, unix.SIGTSTP) // a process may always signal its own group
	select {
	case <-resumed:
	case <-time.After(200 * time.Millisecond): // time enough for the signal to stop every thread
	}
}
