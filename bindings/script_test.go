package bindings_test

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/replay"
	"github.com/mazelab/mazelab/scripts"
)

func bundled(t testing.TB, name string) *bindings.Script {
	t.Helper()
	data, _ := scripts.Strategies.Read(name)
	return compile(t, string(data))
}

func compile(t testing.TB, source string) *bindings.Script {
	t.Helper()
	script, err := bindings.NewScript("script.lua", source)
	if err != nil {
		t.Fatal(err)
	}
	return script
}

// small has the start at (1,1), facing right, and the goal at (1,3).
func small(t testing.TB, task engine.Task) engine.Setup {
	t.Helper()
	file, err := mazefile.Parse([]byte("4 5\n#####\n#G H#\n# ###\n# ###\n"), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	setup, err := task.Rules().Place(file.Maze, engine.Placement{})
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// randomSetup returns a grid with walls strewn at random, from an open room to
// scattered pockets, with a border or without.
func randomSetup(t testing.TB, seed int, task engine.Task) engine.Setup {
	t.Helper()
	chance := rand.New(rand.NewPCG(uint64(seed), 0))
	rows, cols, density, border := 4+chance.IntN(7), 4+chance.IntN(7), chance.Float64()/2, seed%2 == 0
	walls := make([]bool, rows*cols)
	for i := range walls {
		row, col := i/cols, i%cols
		walls[i] = chance.Float64() < density || border && (row == 0 || col == 0 || row == rows-1 || col == cols-1)
	}
	walls[cols+1], walls[cols+2] = false, false
	m, err := engine.NewMaze(rows, cols, walls)
	if err != nil {
		t.Fatal(err)
	}
	setup, err := task.Rules().Place(m, engine.Placement{Random: true, Seed: int64(seed)})
	if err != nil {
		t.Fatal(err)
	}
	setup.Limits.Depth = 2000
	return setup
}

// story writes out all of a record that a script and a native search share.
func story(r *engine.Record) string {
	var b strings.Builder
	fmt.Fprintln(&b, r.Outcome, r.Answer, r.Visits, r.MaxDepth, r.Report())
	for _, e := range r.Events() {
		if r.Lap != nil && e.Kind != engine.Move && e.Kind != engine.Turn {
			continue
		}
		fmt.Fprintln(&b, e.Kind, e.Cell, e.Angle, e.Mark, e.Values)
	}
	return b.String()
}

func TestEachTwinEqualsItsNative(t *testing.T) {
	for _, reference := range []engine.Strategy{native.WallFollower, native.WallFollowerShort, native.FindPath} {
		name := strings.TrimPrefix(reference.Name(), "go:")
		t.Run(name, func(t *testing.T) {
			twin, outcomes := bundled(t, name), map[engine.Outcome]int{}
			for seed := range 150 {
				setup := randomSetup(t, seed, reference.Task())
				want, got := engine.Trace(t.Context(), reference, setup), engine.Trace(t.Context(), twin, setup)
				if diff := cmp.Diff(story(want), story(got)); diff != "" {
					t.Fatalf("seed %d (-native +script):\n%s", seed, diff)
				}
				if plain := engine.Run(t.Context(), twin, setup); plain.Report() != got.Report() {
					t.Fatalf("seed %d: tracing changed the report", seed)
				}
				outcomes[got.Outcome]++
			}
			if len(outcomes) < 2 {
				t.Errorf("the mazes gave only the outcomes %v", outcomes)
			}
		})
	}
}

func TestReadScriptTakesFilesAsEditorsSaveThem(t *testing.T) {
	const clean = "-- task: escape\nprint('é')\nreturn true\n"
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(strings.ReplaceAll(clean, "\n", "\r\n"))) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, data := range map[string][]byte{
		"byte order mark": []byte("\ufeff" + clean),
		"CRLF":            []byte(strings.ReplaceAll(clean, "\n", "\r\n")),
		"CR":              []byte(strings.ReplaceAll(clean, "\n", "\r")),
		"UTF-16":          wide,
	} {
		script, err := bindings.ReadScript(name, bytes.NewReader(data))
		if err != nil || script.Source() != clean || script.Task() != engine.Escape {
			t.Errorf("%s: got %+v, %v", name, script, err)
		}
	}
}

func TestANonBreakingSpaceIsASpaceOutsideStrings(t *testing.T) {
	script := compile(t, "--\u00a0task:\u00a0escape\n\u00a0\u00a0print(#'\u00a0',\u202f1)")
	rec := engine.Run(t.Context(), script, small(t, script.Task()))
	if rec.Output != "2\t1\n" || script.Task() != engine.Escape {
		t.Errorf("got the output %q, the task %s and the error %v", rec.Output, script.Task(), rec.Stop)
	}
}

func TestReadScriptRefuses(t *testing.T) {
	for want, source := range map[string]string{
		"not a text file":         "\x1bLua\x00\x01",
		"over the limit of 1 MiB": strings.Repeat(" ", 1<<20+1),
	} {
		_, err := bindings.ReadScript("x", strings.NewReader(source))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTask(t *testing.T) {
	for source, want := range map[string]engine.Task{
		"return true":                                 engine.Find,
		"--task:escape":                               engine.Escape,
		"-- Week 3\n\n-- Task : Explore.\n":           engine.Explore,
		"--[[\n  Week 3\n  task: escape\n]]":          engine.Escape,
		"-- Task: write a search\n-- task: escape":    engine.Escape,
		"--[==[\n]]\ntask: escape ]==]":               engine.Escape,
		"--[[ a ]] x = 1\n-- task: escape":            engine.Find,
		"-- task: blob2":                              "blob2",
		"-- task: 8-queens (week 3)":                  "8-queens",
		"-- task: blob.v2.task.lua":                   "blob.v2",
		"-- task: \"blob\".":                          "blob",
		"-- task: cafe\u0301":                         "cafe\u0301",
		"-- Task: hw3\n-- task: find":                 engine.Find,
		"-- task: write a solver":                     engine.Find,
		"-- Task: https://example.com/3":              engine.Find,
		"-- Task: ____":                               engine.Find,
		"-- Task: 3":                                  engine.Find,
		"-- Task: 2.1":                                engine.Find,
		"-- Task: 3b":                                 engine.Find,
		"local x = 1\n-- task: escape (not leading)":  engine.Find,
		"#!/usr/bin/env mazelab\n-- task: escape\n":   engine.Escape,
		"--[[ task: explore ]]\n-- task: escape\nx=1": engine.Explore,
	} {
		if got := compile(t, source).Task(); got != want {
			t.Errorf("%q: got %s, want %s", source, got, want)
		}
	}
}

func TestNothingReachesTheNextRun(t *testing.T) {
	script := compile(t, `
		print(left, maze.UP, ("x").rep ~= nil, getmetatable(_G))
		left, maze.UP, string.rep = true, 7, nil
		getmetatable("").__index = {}
		setmetatable(_G, {})`)
	for range 2 {
		if got := engine.Run(t.Context(), script, small(t, engine.Find)).Output; got != "nil\t90\ttrue\tnil\n" {
			t.Errorf("printed %q", got)
		}
	}
}

func TestLocalsAndLineArrivals(t *testing.T) {
	script := compile(t, `local top = "t"
		local function step(row, col)
		  do local gone = 1 end
		  local next_col = col + 1
		  maze.visit(row, next_col)
		  if next_col < 3 then step(row, next_col) end
		end
		step(1, 1)`)
	setup := small(t, engine.Find)
	got, err := script.LocalsAt(t.Context(), setup, replay.After(3)) // the second move
	want := [][]replay.Variable{
		{{Name: "top", Value: `"t"`}, {Name: "step", Value: "<function>"}},
		{{Name: "row", Value: "1"}, {Name: "col", Value: "1"}, {Name: "next_col", Value: "2"}},
		{{Name: "row", Value: "1"}, {Name: "col", Value: "2"}, {Name: "next_col", Value: "3"}},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("Locals: %v (-want +got):\n%s", err, diff)
	}
	visits, err := script.LineArrivals(t.Context(), setup, 5)
	if diff := cmp.Diff([]int{1, 3}, visits); err != nil || diff != "" {
		t.Errorf("LineArrivals: %v (-want +got):\n%s", err, diff)
	}
	got, err = script.LocalsAt(t.Context(), setup, replay.Moment{Passed: 3, Line: 5})
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("at a line: %v (-want +got):\n%s", err, diff)
	}
}

func TestAFailureOfTheInterpreterIsNotTheScripts(t *testing.T) {
	prompt := bindings.NewPrompt(io.Discard, bindings.Lab{{Name: "rows"}}) // whose Call is nil
	defer prompt.Close()
	prompt.SetWalk(engine.NewWalk(small(t, engine.Find)))
	if _, stop := prompt.Eval(t.Context(), "pcall(lab.rows)"); stop == nil || stop.Cause != engine.Internal {
		t.Errorf("got %+v, want an internal failure", stop)
	}
}

func TestIsPlain(t *testing.T) {
	for source, want := range map[string]bool{
		"":                                      true,
		"return 1 -- with no maze":              true,
		"local maze = {{1}} return maze[1][1]":  true,
		"print('maze')":                         true,
		"function f(":                           true,
		"function f() maze.visit(":              false,
		"-- task: find\nreturn 1":               false,
		"function unused() return maze.UP end":  false,
		"local m = maze":                        false,
		"return _G.maze.size()":                 false,
		"return loadstring('return maze.UP')()": false,
	} {
		if got := compile(t, source).IsPlain(); got != want {
			t.Errorf("IsPlain of %q is %v", source, got)
		}
	}
}
