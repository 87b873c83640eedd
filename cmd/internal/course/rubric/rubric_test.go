package rubric_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/scripts"
)

// opening is the first four lines of a rubric.
const opening = "format = 1\ntask = 'find'\n[[part]]\nname = 'a'\n"

const exploring = "format = 1\ntask = 'explore'\n[[part]]\nname = 'a'\n"

func read(text string) (*rubric.Rubric, error) {
	return rubric.Read(fstest.MapFS{
		"rubric.toml":    {Data: []byte(text)},
		"hidden/one.txt": {Data: []byte("3 6\n######\n#G  H#\n######\n")},
		"hidden/two.txt": {Data: []byte("3 5\n#####\n#H G#\n#####\n")},
		"copy[1].txt":    {Data: []byte("G H")},
		"blank.txt":      {},
		"crashes.lua":    {Data: []byte("local rows = maze.size()\nreturn rows > 6 and rows + nil or rows")},
		"spins.lua":      {Data: []byte("while true do end")},
		"seven.lua":      {Data: []byte("maze.mark(maze.start()) return 7")},
		"broken.lua":     {Data: []byte("\nif true\n")},
	}, "rubric.toml")
}

func TestMistakesAreRefusedWithTheirLine(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "line 1: the file must begin with the line: format = 1"},
		{"# new\nformat = 2\nnovelty = true", "line 2: this mazelab reads format 1, not 2"},
		{"format = 1", "line 1: the task is missing"},
		{"format = 1\ntask = find", "line 2: this is not valid TOML"},
		{"format = 1\ntask = “find”", "line 2: this is not valid TOML: a word processor's curly quotes"},
		{"format = 1\ntask = 'fnid'", `line 2: there is no task "fnid", and no file fnid.task.lua. Did you mean find?`},
		{"format = 1\ntask = 'find'", "nothing is required"},
		{"format = 1\npoints = 3", "line 2: points belongs under a line [[part]]"},
		{"format = 1\n\n[[parts]]", `line 3: there is no key "parts": did you mean "part"?`},
		{"format = 1\ntask = 'find'\n[part]", "line 3: part must be written [[part]]"},
		{"format = 1\ntask = 'find'\npart = [{name = 1}]", "line 3: name must be text"},
		{opening + "piont = 2", `line 5: there is no key "piont"`},
		{opening + "task = 'find'", "line 5: task belongs above the first [[part]]"},
		{opening + "name = 'b'", "line 5: this is not valid TOML"},
		{opening + "[part.extra]", `there is no key "extra"`},
		{opening + "[[part]]\npoints = 2", "line 5: this part needs a name"},
		{opening + "[[part]]\nname = 'a'", `line 6: two parts are named "a"`},
		{opening + "points = -1", "line 5: points must be a number from 0"},
		{opening + "points = nan", "line 5: points must be a number from 0"},
		{opening + "points = '2'", "line 5: points must be a number from 0"},
		{opening + "count = 0", "line 5: count must be a whole number from 1"},
		{opening + "path = 'yes'", "line 5: path must be true or false"},
		{opening + "families = []", "line 5: families is empty"},
		{opening + "families = [1]", "line 5: families must be a list of texts"},
		{opening + "families = ['loop']", `line 5: the task find has no family "loop": did you mean "loops"?`},
		{opening + "visibility = 'never'", "line 5: visibility cannot be \"never\": choose from visible, hidden"},
		{opening + "anywhere = true", "line 5: anywhere is only for the task escape"},
		{opening + "rotate = true", "line 5: rotate needs a list of mazes"},
		{opening + "same = 'moves'", "line 5: same needs a reference"},
		{opening + "mazes = 'lost.txt'", "line 5: there is no file or bundled maze called lost.txt"},
		{opening + "mazes = 'blank.txt'", "line 5: blank.txt: "},
		{opening + "mazes = 'ring'\ncount=2", "line 6: count is for generated mazes"},
		{opening + "reference = 'findpath'", `Did you mean find-path?`},
		{opening + "reference='broken.lua'", "line 5: broken.lua:2: "},
		{opening + "mazes = [\n'ring',\n'lost.txt',\n]", "line 7: there is no file or bundled maze called lost.txt"},
		{opening + "families = [\n'loops',\n'loop']", "line 7: the task find has no family"},
		{"format = 1\ntask = 'find'\npart = [\n{name = 'a'},\n{name = 'b', count = 0}]", "line 5: count must be"},
		{
			opening + `mazes = ["tests\new.txt"]`,
			`line 5: tests\new.txt: a path needs / between its folders, on Windows too. Write "tests/new.txt"`,
		},
		{opening + `mazes = ["tests\new"]`, `Write "tests/new"`},
		{opening + `mazes = ["hidden\two.txt"]`, `Write "hidden/two.txt"`},
		{opening + `mazes = ['hidden\*.txt']`, `Write "hidden/*.txt"`},
		{opening + `mazes = ["hidden\one.txt"]`, "line 5: this is not valid TOML: a backslash"},
		{opening + `mazes = ["C:\Users\one.txt"]`, "line 5: this is not valid TOML: a backslash"},
		{opening + `reference = "model\right.lua"`, `Write "model/right.lua"`},
		{opening + "points – 2", "line 5: this is not valid TOML: the character – (U+2013)"},
		{opening + "secret = 'yes'", "line 5: secret must be true or false"},
		{
			strings.Replace(opening, "find", "escape", 1) + "families = 'beside'",
			`line 5: the task escape has no family "beside"`,
		},
		{strings.Replace(opening, "find", "escape", 1) + "path = true", "line 5: path asks for a way from G to H"},
	} {
		if _, err := read(c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestARubricMayBeSavedAsOnWindows(t *testing.T) {
	text := strings.ReplaceAll(opening+"points = 2.5\nmazes = '''\n####\n#GH#\n####\n'''\n", "\n", "\r\n")
	utf16 := "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
	for _, saved := range []string{text, "\uFEFF" + text, utf16, strings.ReplaceAll(text, " ", "\u00a0"),
		strings.ReplaceAll(text, " ", "\u200b ")} {
		if r, err := read(saved); err != nil || r.Parts[0].Points != 2.5 {
			t.Errorf("%q: %v", saved, err)
		}
	}
}

func bundled(name string) string {
	source, _ := scripts.Strategies.Read(name)
	return string(source)
}

func apply(t *testing.T, part, source string) rubric.Result {
	t.Helper()
	if !strings.HasPrefix(part, exploring) {
		part = opening + part
	}
	r, err := read(part)
	if err != nil {
		t.Fatal(err)
	}
	script, err := bindings.NewScript("mine.lua", source)
	if err != nil {
		t.Fatal(err)
	}
	result, err := r.Parts[0].Apply(t.Context(), script, rubric.Conditions{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestRequirements(t *testing.T) {
	findPath, stack := bundled("find-path"), bundled("find-path-stack")
	noArrows := strings.Replace(findPath, "mark(row, col, angle)", "mark(row, col, 'o')", 1)
	noMarks := strings.Replace(findPath, "maze.mark(row, col, angle)", "", 1)
	unmarks := strings.Replace(findPath, `"."`, `" "`, 1)
	decoy := strings.Replace(stack, "return find_path(maze.start())", `
		function dive(n) if n == 0 then return find_path(maze.start()) end return dive(n - 1) end
		return dive(9)`, 1)
	for _, c := range []struct {
		name, part, source string
		want               judge.Code
	}{
		{"recursion", "recursion = true", findPath, ""},
		{"mutual recursion", "recursion = true", bundled("find-path-mutual"), ""},
		{"a loop for recursion", "recursion = true", stack, rubric.NoRecursion},
		{"a loop inside a decoy", "recursion = true", decoy, rubric.NoRecursion},
		{"a loop", "recursion = false", bundled("breadth-first"), ""},
		{"recursion for a loop", "recursion = false", findPath, rubric.UsesRecursion},
		{"a path", "path = true", findPath, ""},
		{"no path", "path = true", noArrows, judge.NoPath},
		{"no path asked for", "", noArrows, ""},
		{"the same report", "reference = 'go:find-path'", stack, ""},
		{"another report", "reference = 'find-path'", noArrows, judge.Differs},
		{"the same moves", "reference = 'find-path'\nsame = 'moves'", noArrows, ""},
		{"other moves", "reference = 'find-path'\nsame = 'moves'", bundled("nearest-first"), judge.Differs},
		{"the same ending", "reference = 'find-path'\nsame = 'ending'", bundled("nearest-first"), ""},
		{"a fault before a difference", "reference = 'find-path'", noMarks, judge.EndlessRecursion},
		{
			"stars in dead ends", "path = true", strings.NewReplacer(", angle)\n", ")\n", `"."`,
				`"*"`).Replace(findPath), judge.NoPath,
		},
		{"a path of stars", "path = true", strings.Replace(findPath, "mark(row, col, angle)", "mark(row, col)", 1), ""},
		{"a search that unmarks", "", unmarks, ""},
		{"and must not", "efficient = true", unmarks, judge.RepeatsWork},
		{"another task's script", "", "-- task: explore\nreturn true", judge.FalseClaim},
	} {
		t.Run(c.name, func(t *testing.T) {
			var got judge.Code
			if result := apply(t, "count = 200\n"+c.part, c.source); !result.Passed {
				got = result.Faults[0].Code
			}
			if got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestACountMayUseAnyMark(t *testing.T) {
	count := strings.Replace(bundled("flood-fill"), "maze.mark(row, col", "maze.mark(row, col, 'x'--[[", 1)
	count = regexp.MustCompile(`--\[\[.*`).ReplaceAllString(count, ")")
	part := exploring + "count = 30\nreference = 'flood-fill'\n"
	if !apply(t, part, count).Passed || apply(t, part+"same = 'report'", count).Passed {
		t.Errorf("only its report should differ:\n%s", count)
	}
	if got := apply(t, exploring+"path = true", "return 0"); got.Passed {
		t.Error("a script that draws nothing has drawn a path")
	}
}

// The scripts' names say whether recursion does their work. A token is too little
// where recursion is asked for, and too much where it is forbidden.
func TestRecursionIsJudgedByWhatDependsOnIt(t *testing.T) {
	names, err := filepath.Glob("testdata/*.lua")
	if err != nil || len(names) == 0 {
		t.Fatal("there are no scripts", err)
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			source, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			part := "count = 60\n"
			kind, _, _ := strings.Cut(filepath.Base(name), "-")
			if strings.Contains(string(source), "task: explore") {
				part = exploring + part + "reference = 'flood-fill'\n"
			}
			for _, wanted := range []bool{true, false} {
				if got := apply(t, fmt.Sprint(part, "recursion = ", wanted), string(source)); got.Passed != (wanted &&
					kind == "yes" || !wanted && kind == "no") ||
					!got.Passed && !strings.Contains(string(got.Faults[0].Code), "recursion") {
					t.Errorf("with recursion = %v: %+v", wanted, got.Faults)
				}
			}
		})
	}
}

func TestAModelIsVettedBeforeAnyStudent(t *testing.T) {
	for part, want := range map[string]string{
		"reference = 'flood-fill'":  "",
		"":                          `line 3: in the part "a", nothing says what the right answer is`,
		"recursion = false":         `reference = "model.lua"`,
		"reference = 'crashes.lua'": `line 5: in the part "a", the model answer itself fails on a maze of`,
		"reference = 'spins.lua'":   "the model answer itself fails",
		"reference = 'seven.lua'":   "for the model answer, 7 is right on every maze",
		"reference = 'seven.lua'\nmazes = 'ring'": "",
		"reference = 'flood-fill'\npath = true": "flood-fill itself fails: the walker reached H, " +
			"but no path",
		"reference = 'count-paths'\nfamilies = 'no-loops'": "for count-paths, 1 is right on every maze",
	} {
		r, err := read(exploring + part)
		if err == nil {
			err = r.Vet(t.Context(), rubric.Conditions{Limits: engine.Limits{Steps: 500_000}})
		}
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", part, err, want)
		}
	}
}

func TestARubricThatMeansNothingIsRefused(t *testing.T) {
	const second = "\n[[part]]\nname = 'b'\n"
	for part, want := range map[string]string{
		"families = 'unreachable'":                            "a script that did nothing would pass",
		"families = 'unreachable'" + second:                   "",
		"mazes = 'walled-in'":                                 "",
		"mazes = ['walled-in', '''\nG#H\n''']":                "a script that did nothing would pass",
		"families = 'unreachable'\nrecursion = true" + second: "nothing can meet recursion = true",
		"mazes = '''\nGH\n'''\nrecursion = true":              "nothing can meet recursion = true",
		"families = 'beside'\nrecursion = true":               "",
	} {
		r, err := read(opening + part)
		if err == nil {
			err = r.Vet(t.Context(), rubric.Conditions{})
		}
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", part, err, want)
		}
	}
}

func TestRotatedMazesDefeatFixedCells(t *testing.T) {
	const fixed = "for col = 2, 5 do maze.visit(1, col) end return true"
	if !apply(t, "mazes = 'corridor'", fixed).Passed || apply(t, "mazes = 'corridor'\nrotate = true", fixed).Passed {
		t.Error("it should pass only as the maze is drawn")
	}
	if got := apply(t, "mazes = 'hidden/*.txt'\nrotate = true", bundled("find-path")); !got.Passed || got.Mazes != 8 {
		t.Errorf("find-path: %+v", got.Verdict)
	}
}

func TestMazeFilesAreSecretUnlessTheRubricSaysOtherwise(t *testing.T) {
	const telltale = "error('columns: ' .. select(2, maze.size()))"
	for part, shown := range map[string]bool{
		"mazes = 'hidden/one.txt'":                     false,
		"mazes = 'copy[1].txt'":                        false,
		"mazes = 'hidden/one.txt'\nsecret = false":     true,
		"mazes = '''\nG H\n'''\nvisibility = 'hidden'": false,
		"visibility = 'after_due_date'":                false,
		"visibility = 'hidden'\nsecret = false":        true,
		"mazes = 'corridor'":                           true,
		"mazes = 'corridor'\nsecret = true":            false,
	} {
		whole := apply(t, part, telltale)
		if result := whole.ForStudent(); strings.Contains(result.Faults[0].Message, "columns") != shown ||
			(result.Record != nil) != shown {
			t.Errorf("%q: the student gets %+v", part, result.Verdict)
		}
		if !strings.Contains(whole.Faults[0].Message, "columns") {
			t.Errorf("%q: the teacher gets %+v", part, whole.Faults)
		}
	}
}
