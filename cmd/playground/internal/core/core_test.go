package core

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/scripts"
)

// started returns a core with a course, or the bundled one. The page's own tests, in ../../web/test, cover the rest.
func started(t testing.TB, course map[string][]byte) (*Core, catalog) {
	t.Helper()
	c, err := New(Host{Progress: func(string, int, int) {}, Early: func([]byte) {}})
	if err != nil {
		t.Fatal(err)
	}
	cat, err := c.start(t.Context(), course)
	if err != nil {
		t.Fatal(err)
	}
	return c, cat
}

func shown(t testing.TB, c *Core, d desk) state {
	t.Helper()
	s, err := c.show(t.Context(), d)
	if err != nil {
		t.Fatalf("%s: %v", d.Work.Name, err)
	}
	return s
}

func read(t testing.TB, folder fs.FS, name string) string {
	t.Helper()
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func bundled(name string) work {
	source, _ := scripts.Strategies.Read(name)
	return work{Name: name + ".lua", Source: string(source)}
}

var terminalWords = regexp.MustCompile(`(^|[ (])--[a-z]{3}|mazelab (run|play|tree|compare|learn|check)\b`)

func TestEveryStarterIsShownAlikeByAnyCore(t *testing.T) {
	c, cat := started(t, nil)
	var works []work
	for _, e := range append(cat.Strategies, cat.Tasks...) {
		works = append(works, work{Name: e.Name + ".lua", Source: e.Source})
	}
	for _, l := range cat.Lessons {
		works = append(works, work{Name: l.Name, Source: l.Source, Board: l.Board},
			work{Name: "linked.lua", Source: l.Source})
	}
	other, _ := started(t, nil)
	for _, w := range works {
		first := shown(t, c, desk{Work: w})
		if !first.Scene.Ran || first.Change != (change{}) {
			t.Errorf("%s: got %q, and the change %+v", w.Name, first.Scene.Finding.Headline, first.Change)
		}
		if again := shown(t, c, desk{Work: w}); again.Scene != nil {
			t.Errorf("%s was run again, with no change", w.Name)
		}
		request, _ := json.Marshal(desk{Work: w})
		want, _ := json.Marshal(first)
		if got, err := other.Answer(t.Context(), "show", request); string(got) != string(want) {
			t.Errorf("%s runs otherwise in another core (%v)", w.Name, err)
		}
		if words := terminalWords.FindString(w.Source + string(want)); words != "" {
			t.Errorf("%s names %q, which the page lacks", w.Name, words)
		}
	}
}

func TestALimitNamesNoFlag(t *testing.T) {
	c, _ := started(t, nil)
	d := desk{Work: work{Name: "a.lua", Source: "-- task: explore\nfunction f(n) return 1 + f(n + 1) end\nreturn f(1)"}}
	check, err := c.check(t.Context(), d)
	all, _ := json.Marshal([]finding{shown(t, c, d).Scene.Finding, check})
	if err != nil || len(check.Faults) == 0 || terminalWords.Match(all) {
		t.Errorf("got %s (%v)", all, err)
	}
}

func TestTheMazeReadersOptionsAreControls(t *testing.T) {
	c, _ := started(t, nil)
	for maze, want := range map[string]string{
		"1111\n1001\n1111":       "use “Walls: 0” if it is the other way round, or “Walls: 1” to confirm",
		"Not a maze":             "“Walls” names other walls, and “Format: tiles” reads",
		" _ _\n|_ _|\n|_|_|":     "use “Walls: _|” to read",
		"9 9\nXXXX\nX  X\nXXXX":  "use “Format” if the file is of another kind",
		"XXXXX\nXS TX\nXXXXX":    "use Draw to move G and H if that is wrong",
		"XXXXXX\nXSS EX\nXXXXXX": "use Draw for another",
	} {
		r, err := c.read(t.Context(), upload{Name: "maze.txt", Data: []byte(maze)})
		if got := fmt.Sprint(r.Warnings, err); !strings.Contains(got, want) || terminalWords.MatchString(got) {
			t.Errorf("%q: got %s, want %s", maze, got, want)
		}
	}
}

func TestABoardFromALinkIsRefusedClearly(t *testing.T) {
	c, _ := started(t, nil)
	for text, want := range map[string]string{
		`{"rows": []}`:                                   "row",
		`{"rows": [""]}`:                                 "column",
		`{"rows": ["###"]}`:                              "open cells",
		`{"rows": ["  ", " "]}`:                          "row",
		`{"rows": [" #"], "start": [0, 1]}`:              "wall",
		`{"rows": ["  "], "goal": [-9, 1000]}`:           "grid",
		`{"rows": ["  "], "angle": 45}`:                  "90",
		`{"rows": ["` + strings.Repeat(" ", 202) + `"]}`: "limit is 201",
	} {
		w := work{Name: "a.lua"}
		if err := json.Unmarshal([]byte(text), &w.Board); err != nil {
			t.Fatal(err)
		}
		if f := shown(t, c, desk{Work: w}).Scene.Finding; f.Label != "error" || !strings.Contains(f.Headline, want) {
			t.Errorf("%.40s: got %q, want an error with %q", text, f.Headline, want)
		}
	}
}

func TestAFileIsReadForTheTask(t *testing.T) {
	c, _ := started(t, nil)
	assignments := os.DirFS("../../../../scripts/assignments")
	for name, maze := range map[string]string{"word-search": "cab\nsta\neks\ninput: \"cats\"\n", "blob": "oo \no o\n"} {
		source := read(t, assignments, name+"/"+name+".task.lua")
		var task reading
		for _, ending := range []string{".task (1).lua", ".task.lua.txt", " (2).task.lua", ".task-2.lua", ".TASK.LUA"} {
			task, _ = c.read(t.Context(), upload{Name: name + ending, Data: []byte(source)})
			if task.Name != name+".task.lua" || task.Starter == nil {
				t.Fatalf("%s was not read as a task file", name+ending)
			}
		}
		d := desk{Work: work{Name: "mine.lua", Source: task.Starter.Source}, Files: []file{task.file}}
		got, err := c.read(t.Context(), upload{desk: d, Name: "case.txt", Data: []byte(maze)})
		want, _ := mazefile.Parse([]byte(maze), mazefile.Options{Format: mazefile.Tiles})
		if err != nil || !sameJSON(got.Board, boardOf("case.txt", want.Maze)) {
			t.Errorf("%s: got %+v (%v)", name, got.Board, err)
		}
		made, err := c.generate(t.Context(), generateRequest{desk: d, Rows: 9, Cols: 9})
		if err != nil || strings.Trim(strings.Join(made.Rows, ""), " #") == "" {
			t.Errorf("%s: generated %+v (%v), which has no tiles", name, made, err)
		}
	}
}

func TestALessonRunsUnderItsOwnTask(t *testing.T) {
	course := map[string][]byte{}
	for name, answer := range map[string]string{"01-rows": "(maze.size())", "02-cols": "select(2, maze.size())"} {
		course[name+"/lesson.toml"] = []byte("format = 1\ntask = 'count'\n[[part]]\nname = 'a'\nmazes = ['fork']")
		course[name+"/starter.lua"] = []byte("-- task: count\nreturn " + answer)
		course[name+"/count.task.lua"] = []byte("return { format = 1, title = 'a', brief = 'b', " +
			"answer = function() return " + answer + " end }")
	}
	c, cat := started(t, course)
	for _, l := range cat.Lessons {
		_, untasked, _ := strings.Cut(l.Source, "\n")
		linked := strings.TrimPrefix(l.Name, "mazelab-lessons/")
		for _, w := range []work{
			{Name: l.Name, Source: l.Source}, {Name: l.Name, Source: untasked}, {Name: linked, Source: l.Source},
		} {
			w.Board = l.Board
			if s := shown(t, c, desk{Work: w}).Scene; !s.Ran || s.Task != "count" || s.Finding.Faults != nil {
				t.Errorf("%s runs under %q, and finds %+v", w.Name, s.Task, s.Finding)
			}
		}
	}
}

func TestACheckOfALessonHasTheWarningsOfTheRun(t *testing.T) {
	c, _ := started(t, nil)
	source := "-- task: farthest\nfunction farthest(row, col, seen) return row + col end\n" +
		"return farthest(maze.start(), {})"
	d := desk{Work: work{Name: "mazelab-lessons/12-local.lua", Source: source}}
	check, err := c.check(t.Context(), d)
	run := shown(t, c, d).Scene.Finding
	if err != nil || run.Warnings == nil || !sameJSON(check.Warnings, run.Warnings) {
		t.Errorf("the check warns of %v (%v), and the run of %v", check.Warnings, err, run.Warnings)
	}
}

func BenchmarkEdit(b *testing.B) {
	c, _ := started(b, nil)
	w := bundled("find-path")
	w.Source = strings.Replace(w.Source, "maze.is_goal(row, col)", "false", 1)
	w.Board, _ = c.generate(b.Context(), generateRequest{Rows: 21, Cols: 31})
	for b.Loop() {
		w.Source += " "
		request, _ := json.Marshal(desk{Work: w, To: &place{Step: 1 << 30}})
		if _, err := c.Answer(b.Context(), "show", request); err != nil {
			b.Fatal(err)
		}
	}
}
