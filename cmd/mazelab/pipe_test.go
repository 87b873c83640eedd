//go:build unix

package main

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// Reading a named pipe that stays silent is work which no context can end.
func TestASecondCtrlCLeavesWorkThatCannotBeInterrupted(t *testing.T) {
	dir := t.TempDir()
	pipe := filepath.Join(dir, "silent")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	r := startREPL(t, dir)
	r.enter("ORDER = { 0 }", "replaced ORDER")
	r.Type(":load silent\r")
	writer, err := os.OpenFile(pipe, os.O_WRONLY, 0) // returns once mazelab is reading
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	r.Type(ctrlC)
	r.WaitFor("Press Ctrl-C again")
	r.Type(ctrlC)
	r.WaitFor("are kept in .mazelab/unsaved/find-path-")
	if status := r.ExitStatus(); status != 130 || !r.IsRestored() {
		t.Errorf("status %d, restored %v", status, r.IsRestored())
	}
}
