package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/mazelab/mazelab/scripts/scriptstest"
)

var update = scriptstest.Update

// root is the top of the repository.
const root = "../.."

// TestMain puts this test binary on the PATH as mazelab.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"mazelab": main})
}

// command returns a program to run in dir, for a user with no settings.
func command(dir, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "MAZELAB_HOME=.mazelab", "TERM=xterm", "NO_COLOR=", "VISUAL=", "EDITOR=",
		"LC_ALL=C", "GORACE=atexit_sleep_ms=0")
	return cmd
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAssignmentsComeOutByteForByte(t *testing.T) {
	for golden, args := range map[string][]string{
		"islands.wall-follower.out":       {"wall-follower", "islands"},
		"islands.wall-follower-short.out": {"wall-follower-short", "islands"},
		"forest.find-path.out":            {"find-path", "forest", "--start", "1,1", "--goal", "3,9"},
	} {
		want := readFile(t, filepath.Join(root, "testdata", "assignments", golden))
		for _, language := range []string{"", "go:"} {
			got, err := command(t.TempDir(), "mazelab",
				append([]string{"run", language + args[0]}, args[1:]...)...).CombinedOutput()
			if err != nil || string(got) != want {
				t.Errorf("%s%s: %v\n%s", language, args[0], err, got)
			}
		}
	}
}
