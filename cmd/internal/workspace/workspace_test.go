package workspace_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

const corridor = "#####\n#G H#\n#####\n"

// A bench is a workspace with its files in memory, its notes kept, and the verbs in lab.
type bench struct {
	*workspace.Workspace
	env   *verb.Env
	t     *testing.T
	disk  *files.Memory
	notes []workspace.Message
}

func start(t *testing.T, limits engine.Limits, texts map[string]string) *bench {
	t.Helper()
	b := &bench{t: t, disk: files.NewMemory(texts)}
	b.env = verb.NewEnv(workspace.Host{
		Disk:  b.disk,
		Input: func() (string, io.Reader, error) { return "pasted", strings.NewReader(corridor), nil },
		Seed:  func() int64 { return 7 },
	}, term.Plain(io.Discard), term.Plain(io.Discard))
	b.env.Library.Tell = func(m workspace.Message) { b.notes = append(b.notes, m) }
	b.must(b.env.OpenWorkspace(limits))
	b.Workspace = b.env.Workspace
	t.Cleanup(b.Close)
	return b
}

func (b *bench) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// eval runs each input, and returns the values of the last.
func (b *bench) eval(inputs ...string) (values string) {
	b.t.Helper()
	for _, input := range inputs {
		r, err := b.Eval(b.t.Context(), input, bindings.Origin{})
		b.must(err)
		if r.Stop != nil {
			b.t.Fatalf("%s: %v", input, r.Stop)
		}
		values = strings.Join(r.Values, " ")
	}
	return values
}

func (b *bench) replay() *replay.Replay {
	b.t.Helper()
	r, err := b.Replay(b.t.Context())
	b.must(err)
	return r
}

func (b *bench) noted(part string) bool {
	return slices.ContainsFunc(b.notes, func(m workspace.Message) bool { return strings.Contains(m.Text, part) })
}

func TestAFailedCheckKeepsMazesThatHaveNoFile(t *testing.T) {
	for name, choose := range map[string]func(*bench){
		"pasted":        func(b *bench) { b.must(b.Load("-", workspace.MazeOptions{})) },
		"rows":          func(b *bench) { b.eval(`lab.load{ "G  H" }`) },
		"backtracker-7": func(b *bench) { b.eval(`lab.gen{ size = 5 }`) },
	} {
		t.Run(name, func(t *testing.T) {
			b := start(t, engine.Limits{}, nil)
			choose(b)
			b.must(b.Place(workspace.Placing{Angle: new(engine.Up)}))
			before := b.eval("ORDER = { 0 }", "lab.rows(), maze.heading()")
			r, err := verb.CheckRequest{NoCause: true}.Result(t.Context(), b.env)
			b.must(err)
			last, err := b.LoadFailure("counterexample", r.Verdict.Record, r.Faults, nil)
			b.must(err)
			if last != name || b.Current().Maze.Name != "counterexample" {
				t.Fatalf("the last maze is %q, and the current one %q", last, b.Current().Maze.Name)
			}
			b.must(b.Load(last, workspace.MazeOptions{}))
			if b.eval("lab.rows(), maze.heading()") != before {
				t.Errorf("it was %s, and came back as %s", before, b.eval("lab.rows(), maze.heading()"))
			}
		})
	}
}

func TestBreakpointsStayWithTheirStrategy(t *testing.T) {
	b := start(t, engine.Limits{}, nil)
	b.must(b.replay().SetBreakpoints(t.Context(),
		[]replay.Breakpoint{{Line: 9}, {Function: "find_path"}, {Cell: engine.Cell{Row: 1, Col: 2}}}))
	const all = " function find_path cell (1,2)]"
	for _, step := range []struct {
		name string
		do   func() error
		want string
	}{
		{"an alteration", func() error { b.eval("ORDER = {\n0, 90 }"); return nil }, "[line 10" + all},
		{"a save", func() error { _, err := b.Save("mine", false); return err }, "[line 10" + all},
		{"another strategy", func() error { return b.Use("nearest-first") }, "[]"},
		{"coming back", func() error { return b.Use("mine.lua") }, "[line 10" + all},
		{"a reset", b.Reset, "[line 10" + all},
		{"a new maze", func() error { return b.Load("fork", workspace.MazeOptions{}) }, "[line 10 function find_path]"},
	} {
		b.must(step.do())
		if fmt.Sprint(b.replay().Breakpoints()) != step.want {
			t.Fatalf("after %s they are %v", step.name, b.replay().Breakpoints())
		}
	}
}

func TestAFunctionThatIsNeverCalledIsSavedAndNotTakenForChecked(t *testing.T) {
	b := start(t, engine.Limits{}, nil)
	b.eval("STEP = 1", "function solve(r, c) return maze.is_free(r, c) and solve(r, c + STEP) end")
	path, err := b.Save("mine", false)
	b.must(err)
	text, _ := fs.ReadFile(b.disk, "mine.lua")
	if path != "mine.lua" || !strings.Contains(string(text), "STEP = 1\n\nfunction solve") {
		t.Errorf("%s holds:\n%s", path, text)
	}
	b.notes = nil
	b.WarnOfUncalled()
	if !b.noted("mine.lua does not call your solve") {
		t.Errorf("the notes are %q", b.notes)
	}
	b.eval("solve(maze.start())")
	if got := b.eval("r = lab.check{ mazes = 10 }", "r.strategy, r.passed"); got != `"typed" false` {
		t.Errorf("the check gave %s", got)
	}
}

func TestAFileIsCompiledAgainOnlyIfItChanges(t *testing.T) {
	b := start(t, engine.Limits{}, map[string]string{"mine.lua": "return 1"})
	b.must(b.Use("mine.lua"))
	b.must(b.disk.WriteFile("mine.lua", []byte("\x00")))
	b.Refresh()
	b.Refresh()
	if len(b.notes) != 1 || !b.noted("earlier text is still in use") {
		t.Errorf("the notes are %q", b.notes)
	}
	b.must(b.disk.WriteFile("mine.lua", []byte("return 2")))
	b.Refresh()
	if got := b.eval("lab.run().answer"); got != `"2"` || b.Current().Unsaved {
		t.Errorf("the answer is %s", got)
	}
}

func TestWhatFailsChangesNothing(t *testing.T) {
	b := start(t, engine.Limits{}, map[string]string{"broken.lua": "if", "cell.txt": "###\n#G#\n###\n",
		"other.lua": ""})
	b.must(errors.Join(b.Use("wall-follower"), b.Load("cell.txt", workspace.MazeOptions{})))
	before := b.Current()
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, replayErr := b.Replay(ended)
	_, saveErr := b.Save("other.lua", false)
	for name, err := range map[string]error{
		"a script that does not compile": b.Use("broken.lua"),
		"a task that needs a goal":       b.Use("find-path"),
		"a text with such a task":        b.SetSource("-- task: find"),
		"a start in a wall":              b.Place(workspace.Placing{Start: &engine.Cell{}}),
		"a maze that is not there":       b.Load("nowhere", workspace.MazeOptions{}),
		"a reading for no file":          b.Load("", workspace.MazeOptions{Wall: "x"}),
		"nothing to undo":                b.Undo(true),
		"an interrupted replay":          replayErr,
		"another's file":                 saveErr,
	} {
		if err == nil || b.Current() != before {
			t.Errorf("%s: %v, leaving %+v", name, err, b.Current())
		}
	}
}

func TestLabGivesWhatRunGives(t *testing.T) {
	b := start(t, engine.Limits{}, nil)
	b.eval(`r = lab.run("find-path", { maze = "fork", goal = { 1, 3 }, angle = "left",
		max_memory = "1G", define = { "ORDER = { 180 }" } })`)
	got := b.eval(`r.outcome, r.goal, r.angle, r.seed, r.faults[1].code, r.faults[1].line, r.notes, r.Record`)
	if diff := cmp.Diff(`"exhausted" {1, 3} 180 nil "gave-up-early" 16 {} nil`, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestADeadEndIsPartOfThePathOnlyIfItIsWalkedBack(t *testing.T) {
	for _, c := range []struct {
		name, old, new string
		want           string
	}{
		{"find-path", "", "", "4 4"},
		{"find-path", "col, angle)\n", "col, 'o')\n", "4 4"},
		{"breadth-first", "cell.angle", "'.'", "4 4"},
		{"right-hand", "", "", "8 4"},
		{"right-hand", ", 180", "", "4 4"},
	} {
		b := start(t, engine.Limits{}, nil)
		script := workspace.BundledScript(c.name)
		b.must(b.SetSource(strings.Replace(script.Source(), c.old, c.new, 1)))
		b.eval(`row = lab.compare{ maze = "fork" }.strategies[1]`) // 4 steps, with a dead end 2 deep to the right
		if got := b.eval("row.path, row.shortest"); got != c.want {
			t.Errorf("%+v: the path and the shortest are %s", c, got)
		}
	}
}
