package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/mazelab/mazelab/cmd/internal/testkit"
)

func TestTwoPromptsComeBackAfterAKillAndAHangUp(t *testing.T) {
	dir := t.TempDir()
	first, second := startREPL(t, dir), startREPL(t, dir)
	first.enter(":gen --size 7x9 --seed 4", "backtracker-4")
	second.enter(":use wall-follower", "islands")
	first.enter("ORDER = { 0, 90, 180, -90 }", "replaced ORDER")
	first.enter(":break 9 if row == 1", "Breakpoint")
	second.enter("TURNS = { 90, 0, -90, 180 }", "replaced TURNS")
	_ = first.process.Kill()
	_ = second.process.Signal(syscall.SIGHUP)
	first.ExitStatus()
	second.ExitStatus()

	r := startREPL(t, dir)
	r.WaitFor(":resume brings back wall-follower, with unsaved work.")
	r.enter(":resume --list", "find-path on backtracker-4, with unsaved work")
	r.enter(":resume", "wall-follower* on islands>")
	r.enter(":resume 2", "find-path* on backtracker-4>")
	r.enter(":break", "line 9 if row == 1")
	r.enter("ORDER", "{0, 90, 180, -90}")
	r.enter(":use wall-follower", "with your unsaved alterations")
}

func TestOldSessionsGoButTheirUnsavedWorkStays(t *testing.T) {
	const kept = 30
	dir := t.TempDir()
	pipe := func(lines string) {
		cmd := command(dir, "mazelab")
		cmd.Stdin = strings.NewReader(lines)
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
	}
	glob := func(pattern string) []string {
		paths, _ := filepath.Glob(filepath.Join(dir, ".mazelab", pattern))
		return paths
	}
	pipe("ORDER = { 0 }\n")
	oldest, yesterday := glob("sessions/*")[0], time.Now().AddDate(0, 0, -1)
	for i := range kept - 1 {
		writeFile(t, filepath.Join(filepath.Dir(oldest), fmt.Sprint(i, "-piped.json")), readFile(t, oldest))
	}
	if err := errors.Join(os.Chtimes(oldest, yesterday, yesterday), os.Remove(glob("unsaved/*")[0])); err != nil {
		t.Fatal(err)
	}
	pipe(":load fork\n")
	if left := glob("sessions/*"); len(left) != kept || slices.Contains(left, oldest) {
		t.Errorf("the sessions that are left are %v", left)
	}
	if unsaved := glob("unsaved/*"); len(unsaved) != 1 || !strings.Contains(readFile(t, unsaved[0]), "ORDER = { 0 }") {
		t.Errorf("the unsaved files are %v", unsaved)
	}
}

func TestWatchFollowsEveryWayOfSaving(t *testing.T) {
	const task = `return { format = 1, answer = function() return %d end }`
	for name, start := range map[string]func(*testing.T, string) *testkit.Terminal{
		"command line": func(t *testing.T, dir string) *testkit.Terminal {
			return testkit.Start(t, command(dir, "mazelab", "run", "a.lua", "m.txt", "--watch"), 100, 200)
		},
		"prompt": func(t *testing.T, dir string) *testkit.Terminal {
			r := startREPL(t, dir)
			r.enter(":use a.lua", "a.lua on")
			r.enter(":load m.txt", "on m.txt")
			r.Type(":run --watch\r")
			return r.Terminal
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			script, temporary := filepath.Join(dir, "a.lua"), filepath.Join(dir, "a.lua~")
			source := func(n int) string {
				return fmt.Sprintf("-- task: t\nprint('version', %d, maze.size()) return 1", n)
			}
			writeFile(t, script, source(1))
			writeFile(t, filepath.Join(dir, "m.txt"), "####\n#GH#\n####\n")
			writeFile(t, filepath.Join(dir, "t.task.lua"), fmt.Sprintf(task, 1))
			term, rounds := start(t, dir), 0
			expect := func(text string) {
				t.Helper()
				rounds++
				term.WaitUntil(fmt.Sprintf("%q in round %d", text, rounds), func() bool {
					parts := strings.Split(term.Screen(), "Ctrl-C stops.")
					return len(parts) > rounds &&
						strings.Contains(strings.Join(strings.Fields(parts[len(parts)-2]), " "), text)
				})
			}
			expect("version 1 3 4")
			writeFile(t, script, source(2))
			expect("version 2")
			for n := 3; n <= 4; n++ {
				writeFile(t, temporary, source(n))
				if err := os.Rename(temporary, script); err != nil {
					t.Fatal(err)
				}
				expect(fmt.Sprint("version ", n))
			}
			os.Remove(script)
			expect("a.lua changed")
			writeFile(t, script, source(5))
			expect("version 5")
			writeFile(t, filepath.Join(dir, "m.txt"), "#####\n#G H#\n#####\n")
			expect("version 5 3 5")
			writeFile(t, filepath.Join(dir, "t.task.lua"), fmt.Sprintf(task, 2))
			expect("wrong-answer")
			texts := map[string]string{script: source(6)}
			for _, name := range []string{"m.txt", "t.task.lua"} {
				texts[filepath.Join(dir, name)] = readFile(t, filepath.Join(dir, name))
			}
			if err := os.RemoveAll(dir); err != nil { // which is the program's current folder
				t.Fatal(err)
			}
			expect("changed")
			if err := os.Mkdir(dir, 0o777); err != nil {
				t.Fatal(err)
			}
			for path, text := range texts {
				writeFile(t, path, text)
			}
			expect("version 6")
			term.Type(ctrlC)
			term.WaitFor("Interrupted.")
		})
	}
}

func TestALoopOfLabCallsShowsProgressAndStops(t *testing.T) {
	r := startREPL(t, t.TempDir())
	r.Type("while true do lab.run() end\r")
	r.WaitFor("lab calls: ")
	r.Type(ctrlC)
	r.WaitFor("Interrupted.")
	r.waitForLine("find-path on forest>")
}

func TestEnterStepsOnAfterAQuestion(t *testing.T) {
	r := startREPL(t, t.TempDir())
	r.enter(":step", "step 1 of")
	r.enter("row + 100", "101")
	r.Type("\r")
	r.WaitFor("step 2 of")
}
