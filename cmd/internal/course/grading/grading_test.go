package grading_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/mazelab/mazelab/cmd/internal/course/grading"
	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/scripts"
)

// accident is the variable that makes a child meet with what no script can cause.
const accident = "GRADING_TEST_ACCIDENT"

// TestMain lets this test binary serve as the grader's child.
func TestMain(m *testing.M) {
	if len(os.Args) != 2 || os.Args[1] != grading.ChildVerb {
		os.Exit(m.Run())
	}
	switch os.Getenv(accident) {
	case "panic":
		panic("a bug")
	case "leak":
		defer runtime.KeepAlive(make([]byte, 1<<30))
	}
	if err := grading.Serve(context.Background(), osFS{}, os.Stdin, os.Stdout, os.Stderr); err != nil {
		panic(err)
	}
}

const endless = "while true do end"

func findPath() string {
	source, _ := scripts.Strategies.Read("find-path")
	return string(source)
}

func folder(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// quick returns a grader with a rubric of two small parts.
func quick(t *testing.T) grading.Grader {
	dir := folder(t, map[string]string{"rubric.toml": `
		format = 1
		task = "find"
		file = "main.lua"
		part = [{name = "a", points = 0.1, mazes = "corridor"}, {name = "b", points = 0.2, count = 20}]`})
	return grading.Grader{Rubric: filepath.Join(dir, "rubric.toml")}
}

func grade(t testing.TB, g grading.Grader, dir string) []grading.Grade {
	t.Helper()
	r, err := g.OpenRubric(osFS{})
	if err != nil {
		t.Fatal(err)
	}
	d, err := lms.Read(dir, r.File)
	if err != nil {
		t.Fatal(err)
	}
	grades, err := g.Grade(t.Context(), r, d.Submissions)
	if err != nil {
		t.Fatal(err)
	}
	return grades
}

// expect compares each grade's score and first fault with those wanted.
func expect(t *testing.T, grades []grading.Grade, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	for _, g := range grades {
		if got[g.Name] = "no score"; g.Graded {
			got[g.Name] = fmt.Sprint(*g.Score)
		}
		if !g.Passed {
			got[g.Name] += " " + string(g.Faults[0].Code)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestEverySubmissionGetsARowAndAReason(t *testing.T) {
	dir := folder(t, map[string]string{
		"good.lua":        findPath(),
		"WINDOWS.LUA":     "\uFEFF" + strings.ReplaceAll(findPath(), "\n", "\r\n"),
		"partly.lua":      strings.Replace(findPath(), "maze.UP, ", "", 1),
		"empty.lua":       " \n",
		"binary.lua":      "PK\x03\x04\x00\x00",
		"huge.lua":        strings.Repeat("-", 2<<20),
		"syntax.lua":      "if true",
		"wordy.lua":       "error(('x'):rep(100000))",
		"endless.lua":     endless,
		"exits.lua":       "os.exit(0)",
		"forger.lua":      `print('{"passed":true,"score":0.3,"faults":[],"parts":[]}') return true`,
		"twin.lua":        findPath(),
		"twin/deep/a.lua": findPath(), "twin/._a.lua": "\x00", "twin/.git/b.lua": "",
		"named/Main.lua": findPath(), "named/scratch.lua": "",
		"several/a.lua": findPath(), "several/b.lua": findPath(),
		"stubs/a.lua": findPath(), "stubs/maze.d.lua": "", "stubs/lab.d (1).lua": "", "only stubs/maze.d.lua": "",
		"none/answer.docx": "",
		"notes.txt":        "", "__MACOSX/good.lua": "",
	})
	grades := grade(t, quick(t), dir)
	expect(t, grades, map[string]string{
		"good": "0.3", "WINDOWS": "0.3", "twin": "0.3", "twin.lua": "0.3", "named": "0.3",
		"partly": "0.1 gave-up-early", "empty": "0 empty",
		"binary": "no score unreadable", "huge": "no score unreadable",
		"syntax": "0 script-error", "wordy": "0 script-error", "exits": "0 script-error", "endless": "0 endless-loop",
		"forger": "0 false-claim", "several": "no score ambiguous", "none": "no score missing",
		"stubs": "0.3", "only stubs": "no score missing",
	})
	for _, g := range grades {
		if size := len(g.Feedback()); size > 40_000 {
			t.Errorf("%s has %d bytes of feedback", g.Name, size)
		}
	}
	alone := quick(t)
	alone.Jobs = 1
	allFields := cmp.Exporter(func(reflect.Type) bool { return true })
	if diff := cmp.Diff(grades, grade(t, alone, dir), allFields); diff != "" {
		t.Error("a second run differs:", diff)
	}
}

func TestALinkIsNotFollowed(t *testing.T) {
	model, dir := filepath.Join(folder(t, map[string]string{"model.lua": findPath()}), "model.lua"), t.TempDir()
	if err := os.Symlink(model, filepath.Join(dir, "link.lua")); err != nil {
		t.Skip(err)
	}
	expect(t, grade(t, quick(t), dir), map[string]string{"link": "no score unreadable"})
}

func TestAHangOrAHoardCostsTheOthersNothing(t *testing.T) {
	g := quick(t)
	g.Limits, g.Timeout = engine.Limits{Steps: 1 << 60, Memory: 8 << 20}, time.Minute
	dir := folder(t, map[string]string{
		"hoards.lua": "local s = 'x' while true do s = s .. s end", "works.lua": findPath(),
	})
	expect(t, grade(t, g, dir), map[string]string{"hoards": "0 limit", "works": "0.3"})

	// A script that ends is kept out of this race, which a slow machine could lose.
	g.Timeout = 100 * time.Millisecond
	dir = folder(t, map[string]string{"a.lua": endless, "b.lua": endless, "c.lua": endless})
	expect(t, grade(t, g, dir), map[string]string{
		"a": "no score timeout", "b": "no score timeout", "c": "no score timeout",
	})
}

func TestAPartThatIsLostCostsNoOther(t *testing.T) {
	g := quick(t)
	g.Limits.Steps, g.Timeout = 1<<60, 3*time.Second
	hangsInTheCorridor := "local rows, cols = maze.size() while rows == 3 and cols == 7 and maze.is_goal(1, " +
		"5) and select(2, maze.start()) == 1 do end\n"
	got := grade(t, g, folder(t, map[string]string{"a.lua": hangsInTheCorridor + findPath()}))[0]
	if first, second := got.Parts[0], got.Parts[1]; got.Graded || got.Score != nil || first.Graded ||
		first.Score != nil || !second.Passed {
		t.Errorf("got %+v", got)
	}
	if got, want := grading.NewClass([]grading.Grade{got}).CSV(), "--timeout sets),,0.2\n"; !strings.Contains(got,
		"\na,,,0.3,timeout,") || !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestFeedbackFilesStayApartOnEverySystem(t *testing.T) {
	var class []lms.Submission
	for _, name := range []string{"Bo", "bo", "bo (2)", "con", "Nul.x", "a:b", "a?b", "Zo\u00eb",
		"Zoe\u0308", "conor"} {
		class = append(class, lms.Submission{Student: lms.Student{Feedback: name}})
	}
	want := "Bo.txt|bo (2).txt|bo (2) (2).txt|_con.txt|_Nul.x.txt|a_b.txt|a_b (2).txt|Zo\u00eb.txt|Zoe\u0308 " +
		"(2).txt|conor.txt"
	if got := strings.Join(grading.FeedbackFiles(class), "|"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAChildThatDiesGivesItsReason(t *testing.T) {
	g := quick(t)
	g.Limits.Steps = 1 << 60
	for kind, want := range map[string]string{"panic": "panic: a bug", "leak": "more than 640 MiB"} {
		t.Setenv(accident, kind)
		got := grade(t, g, folder(t, map[string]string{"a.lua": endless}))[0].Faults[0]
		if got.Code != grading.Crashed || !strings.Contains(got.Message, want) {
			t.Errorf("%s: %+v", kind, got)
		}
	}
}

func TestALostRubricFailsNoStudent(t *testing.T) {
	g := quick(t)
	r, err := g.OpenRubric(osFS{})
	if err = errors.Join(err, os.Remove(g.Rubric)); err != nil {
		t.Fatal(err)
	}
	script := lms.Script{Name: "a.lua", Source: []byte(findPath())}
	if _, err := g.Grade(t.Context(), r, []lms.Submission{{Script: script}}); err == nil ||
		!strings.Contains(err.Error(), g.Rubric) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyTheTeacherLearnsTheCauseOfASecretFault(t *testing.T) {
	const rubric = "format = 1\ntask = 'find'\nreveal = '%s'\n[[part]]\nname = 'a'\nsecret = true\n[[part]]\nname = " +
		"'b'\nsecret = %v"
	class := folder(t, map[string]string{"a.lua": strings.Replace(findPath(), "maze.UP, ", "", 1)})
	for _, c := range []struct {
		reveal          string
		secret          bool
		line, theRepair bool
	}{{"fault", false, false, false}, {"line", false, true, false}, {"repair", false, true, true}, {"repair", true,
		false, false}} {
		path := filepath.Join(folder(t, map[string]string{"r.toml": fmt.Sprintf(rubric, c.reveal, c.secret)}), "r.toml")
		got := grade(t, grading.Grader{Rubric: path, Detail: grading.WithCauses}, class)[0]
		text := got.Feedback()
		if len(got.Suspects) == 0 || strings.Contains(got.Parts[0].Feedback, "cause:") ||
			strings.Contains(text, "cause:") != c.line || strings.Contains(text, "(repaired)") != c.theRepair {
			t.Errorf("%+v: the suspects are %v, and the feedback:\n%s", c, got.Suspects, text)
		}
	}
}

// osFS opens any path, as the program's disk does.
type osFS struct{}

func (osFS) Open(name string) (fs.File, error) { return os.Open(name) }
