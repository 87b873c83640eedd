//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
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

func TestAFullDiskIsAnError(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip("this system has no full device: ", err)
	}
	defer full.Close()
	for _, line := range []string{"show fork", "tree find-path fork", "diff wall-follower-short", "gen --seed 1 --json",
		"help", "--version", "--max-depth 9"} {
		cmd := command(t.TempDir(), "mazelab", strings.Fields(line)...)
		var said strings.Builder
		cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader("print(1)\nprint(2)\n"), full, &said
		err := cmd.Run()
		if cmd.ProcessState.ExitCode() != 2 ||
			said.String() != "error: cannot write to standard output: no space left on device\n" {
			t.Errorf("%s: %v\n%s", line, err, &said)
		}
	}
}

func TestAClosedPipeCostsNoFile(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "class", "ann.lua"), "return false")
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	reader.Close()
	defer writer.Close()
	for line, pattern := range map[string]string{"grade class --csv grades.csv": "grades.csv",
		"": ".mazelab/unsaved/*.lua"} {
		cmd := command(dir, "mazelab", strings.Fields(line)...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader("ORDER = { 0 }\nprint(1)\n"), writer, writer
		err := cmd.Run()
		if written, _ := filepath.Glob(filepath.Join(dir, pattern)); cmd.ProcessState.ExitCode() != 141 ||
			len(written) != 1 {
			t.Errorf("mazelab %s: %v, having written %v", line, err, written)
		}
	}
}
