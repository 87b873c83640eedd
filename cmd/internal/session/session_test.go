package session_test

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
	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/replay"
)

const corridor = "#####\n#G H#\n#####\n"

// A bench is a started session, with its files in memory and its notes kept.
type bench struct {
	*session.Session
	t     *testing.T
	disk  *files.Memory
	notes []string
}

func start(t *testing.T, limits engine.Limits, texts map[string]string) *bench {
	t.Helper()
	b := &bench{t: t, disk: files.NewMemory(texts)}
	b.Session = session.New(session.Host{
		Files: b.disk,
		Input: func() (string, io.Reader, error) { return "pasted", strings.NewReader(corridor), nil },
		Note:  func(n session.Note) { b.notes = append(b.notes, n.Text) },
		Seed:  func() int64 { return 7 },
	})
	b.must(b.Start(limits))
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
		if b.must(err); r.Stop != nil {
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
	return slices.ContainsFunc(b.notes, func(note string) bool { return strings.Contains(note, part) })
}

func TestTheSessionsLimitsReachEveryVerb(t *testing.T) {
	b, ctx := start(t, engine.Limits{Depth: 1}, nil), t.Context()
	run, runErr := b.Run(ctx, session.RunRequest{})
	diff, diffErr := b.Diff(ctx, session.DiffRequest{})
	trace, traceErr := b.Trace(ctx, session.TraceRequest{})
	check, checkErr := b.Check(ctx, session.CheckRequest{Mazes: 10})
	compare, compareErr := b.Compare(ctx, session.CompareRequest{Mazes: 2})
	tutor, learnErr := b.Learn(ctx, session.LearnRequest{})
	raised, raisedErr := b.Run(ctx, session.RunRequest{Limits: engine.Limits{Depth: 100}})
	b.must(errors.Join(runErr, diffErr, traceErr, checkErr, compareErr, learnErr, raisedErr))
	for verb, held := range map[string]bool{
		"run": run.Outcome == "limit", "diff": diff.Run.Outcome == "limit", "trace": trace.Replay.Record.Stop != nil,
		"check": !check.Passed, "compare": compare.Stopped, "learn": tutor.Current.Limits.Depth == 1,
		"lab": b.eval("lab.run().outcome") == `"limit"`, "a request's own": raised.Outcome == engine.Found,
	} {
		if !held {
			t.Errorf("the limit of %s did not hold", verb)
		}
	}
}

func TestAFailedCheckKeepsMazesThatHaveNoFile(t *testing.T) {
	for name, choose := range map[string]func(*bench){
		"pasted":        func(b *bench) { b.must(b.Load("-", session.MazeOptions{})) },
		"rows":          func(b *bench) { b.eval(`lab.load{ "G  H" }`) },
		"backtracker-7": func(b *bench) { b.eval(`lab.gen{ size = 5 }`) },
	} {
		t.Run(name, func(t *testing.T) {
			b := start(t, engine.Limits{}, nil)
			choose(b)
			b.must(b.Place(session.Placing{Angle: new(engine.Up)}))
			before := b.eval("ORDER = { 0 }", "lab.rows(), maze.heading()")
			r, err := b.Check(t.Context(), session.CheckRequest{Mazes: 10})
			b.must(err)
			last, err := b.LoadCounterexample(t.Context(), r)
			if b.must(err); last != name || b.Current().MazeName != "counterexample" {
				t.Fatalf("the last maze is %q, and the current one %q", last, b.Current().MazeName)
			}
			if b.must(b.Load(last, session.MazeOptions{})); b.eval("lab.rows(), maze.heading()") != before {
				t.Errorf("it was %s, and came back as %s", before, b.eval("lab.rows(), maze.heading()"))
			}
		})
	}
}

func TestBreakpointsStayWithTheirStrategy(t *testing.T) {
	b := start(t, engine.Limits{}, nil)
	b.must(b.replay().SetBreakpoints(t.Context(), []replay.Breakpoint{{Line: 9}, {Function: "find_path"}, {Cell: engine.Cell{Row: 1, Col: 2}}}))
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
		{"a new maze", func() error { return b.Load("fork", session.MazeOptions{}) }, "[line 10 function find_path]"},
	} {
		if b.must(step.do()); fmt.Sprint(b.replay().Breakpoints()) != step.want {
			t.Fatalf("after %s they are %v", step.name, b.replay().Breakpoints())
		}
	}
}

func TestAFunctionThatIsNeverCalledIsSavedAndNotTakenForChecked(t *testing.T) {
	b := start(t, engine.Limits{}, nil)
	b.eval("STEP = 1", "function solve(r, c) return maze.is_free(r, c) and solve(r, c + STEP) end")
	path, err := b.Save("mine", false)
	b.must(err)
	if text, _ := fs.ReadFile(b.disk, "mine.lua"); path != "mine.lua" || !strings.Contains(string(text), "STEP = 1\n\nfunction solve") {
		t.Errorf("%s holds:\n%s", path, text)
	}
	b.notes = nil
	_, err = b.Check(t.Context(), session.CheckRequest{Mazes: 1})
	if b.must(err); !b.noted("mine.lua does not call your solve") {
		t.Errorf("the notes are %q", b.notes)
	}
	b.eval("solve(maze.start())")
	if r, err := b.Check(t.Context(), session.CheckRequest{Mazes: 10}); err != nil || r.Passed || r.Strategy != "typed" {
		t.Errorf("%v: %s passed: %v", err, r.Strategy, r.Passed)
	}
}

func TestAFileIsCompiledAgainOnlyIfItChanges(t *testing.T) {
	b := start(t, engine.Limits{}, map[string]string{"mine.lua": "return 1"})
	b.must(b.Use("mine.lua"))
	b.must(b.disk.WriteFile("mine.lua", []byte("\x00")))
	b.Refresh()
	if b.Refresh(); len(b.notes) != 1 || !b.noted("earlier text is still in use") {
		t.Errorf("the notes are %q", b.notes)
	}
	b.must(b.disk.WriteFile("mine.lua", []byte("return 2")))
	b.Refresh()
	if r, err := b.Run(t.Context(), session.RunRequest{}); err != nil || r.Answer != "2" || b.Current().Unsaved {
		t.Errorf("%v: the answer is %s", err, r.Answer)
	}
}

func TestWhatFailsChangesNothing(t *testing.T) {
	b := start(t, engine.Limits{}, map[string]string{"broken.lua": "if", "cell.txt": "###\n#G#\n###\n", "other.lua": ""})
	b.must(errors.Join(b.Use("wall-follower"), b.Load("cell.txt", session.MazeOptions{})))
	before := b.Current()
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, replayErr := b.Replay(ended)
	_, saveErr := b.Save("other.lua", false)
	for name, err := range map[string]error{
		"a script that does not compile": b.Use("broken.lua"),
		"a task that needs a goal":       b.Use("find-path"),
		"a text with such a task":        b.SetSource("-- task: find"),
		"a start in a wall":              b.Place(session.Placing{Start: &engine.Cell{}}),
		"a maze that is not there":       b.Load("nowhere", session.MazeOptions{}),
		"a reading for no file":          b.Load("", session.MazeOptions{Reading: mazefile.Options{Wall: "x"}}),
		"nothing to undo":                b.Undo(true),
		"an interrupted replay":          replayErr,
		"another's file":                 saveErr,
	} {
		if err == nil || b.Current() != before {
			t.Errorf("%s: %v, leaving %+v", name, err, b.Current())
		}
	}
}

func TestATraceIsRefusedBeforeItRuns(t *testing.T) {
	var work []string
	s := session.New(session.Host{Progress: func(label string) (func(int, int), func()) {
		work = append(work, label)
		return nil, func() {}
	}})
	tooLarge := errors.New("too large")
	req := session.TraceRequest{RunRequest: session.RunRequest{Strategy: "find-path"}, Admit: func(*engine.Maze) error { return tooLarge }}
	if _, err := s.Trace(t.Context(), req); !errors.Is(err, tooLarge) || work != nil {
		t.Errorf("%v, after %v", err, work)
	}
}

func TestLabGivesWhatRunGives(t *testing.T) {
	b := start(t, engine.Limits{}, nil)
	b.eval(`r = lab.run("find-path", { maze = "fork", goal = { 1, 3 }, angle = "left", max_memory = "1G", define = { "ORDER = { 180 }" } })`)
	got := b.eval(`r.outcome, r.goal, r.angle, r.seed, r.faults[1].code, r.faults[1].line, r.notes, r.Record`)
	if diff := cmp.Diff(`"exhausted" {1, 3} 180 nil "gave-up-early" 16 {} nil`, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestADeadEndIsPartOfThePathOnlyIfItIsWalkedBack(t *testing.T) {
	for _, c := range []struct {
		name, old, new string
		want           float64
	}{
		{"find-path", "", "", 4},
		{"find-path", "col, angle)\n", "col, 'o')\n", 4},
		{"breadth-first", "cell.angle", "'.'", 4},
		{"right-hand", "", "", 8},
		{"right-hand", ", 180", "", 4},
	} {
		b := start(t, engine.Limits{}, nil)
		script, err := b.Script(c.name)
		b.must(err)
		b.must(b.SetSource(strings.Replace(script.Source(), c.old, c.new, 1)))
		r, err := b.Compare(t.Context(), session.CompareRequest{Maze: "fork"}) // 4 steps, with a dead end 2 deep to the right
		b.must(err)
		if row := r.Strategies[0]; *row.Path != c.want || *row.Shortest != 4 {
			t.Errorf("%+v: the path is %v, and the shortest %v", c, *row.Path, *row.Shortest)
		}
	}
}
