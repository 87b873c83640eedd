package terminal

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/mazelab/mazelab/cmd/mazelab/internal/disk"
)

// historyLines is how many lines of history are kept.
const historyLines = 1000

// A history is a private file of typed lines, oldest first. The REPL works as
// well without it, so its errors are dropped.
type history struct {
	path string
	last string
}

// load returns the newest lines, and trims a file that has grown to twice as many.
func (h *history) load() []string {
	data, _ := os.ReadFile(h.path)
	lines := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	newest := lines[max(0, len(lines)-historyLines):]
	if len(lines) > 2*historyLines {
		_ = disk.FS{}.WriteFile(h.path, []byte(strings.Join(newest, "\n")+"\n"))
	}
	return newest
}

// add appends a line at once, so that several REPLs can share the file.
func (h *history) add(line string) {
	if line == h.last || os.MkdirAll(filepath.Dir(h.path), 0o700) != nil {
		return
	}
	h.last = line
	if file, err := os.OpenFile(h.path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600); err == nil {
		_, _ = file.WriteString(line + "\n")
		file.Close()
	}
}
