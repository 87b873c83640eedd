package command_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazelab/mazelab/cmd/internal/command"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
)

var texts = map[string]string{"maze.txt": "#####\n#G H#\n#####\n", "mine": "return false", "model.lua": "return true",
	"deep/x": ""}

// A user has a runner whose files are in memory, and one screen for all that it writes.
type user struct {
	*command.Runner
	t      *testing.T
	screen *strings.Builder
	prompt *command.Prompt
}

func newUser(t *testing.T) *user {
	u := &user{t: t, screen: &strings.Builder{}}
	screen := term.Plain(u.screen)
	host := workspace.Host{Disk: files.NewMemory(texts), Seed: func() int64 { return 7 }}
	u.Runner = command.NewRunner(command.Program{Host: host}, screen, screen)
	return u
}

func atPrompt(t *testing.T) *user { return withLimits(t, engine.Limits{}) }

func withLimits(t *testing.T, limits engine.Limits) *user {
	u := newUser(t)
	var err error
	if u.prompt, err = u.OpenPrompt(limits); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(u.Workspace.Close)
	return u
}

// run runs a command line, and returns what it wrote.
func (u *user) run(line string) (string, verb.Status) {
	u.screen.Reset()
	status := u.Explain(u.t.Context(), u.Execute(u.t.Context(), strings.Fields(line)))
	return u.screen.String(), status
}

// feed gives the prompt each line of a text, made by how, and returns what it wrote.
func (u *user) feed(text string, how func(number int, isLast bool) command.Line) (_ string, worst verb.Status) {
	u.screen.Reset()
	lines := strings.Split(text, "\n")
	for i, text := range lines {
		line := how(i+1, i == len(lines)-1)
		line.Text = text
		worst = max(worst, u.Explain(u.t.Context(), u.prompt.Feed(u.t.Context(), line)))
	}
	return u.screen.String(), worst
}

func typed(int, bool) command.Line           { return command.Line{} }
func piped(number int, _ bool) command.Line  { return command.Line{Number: number, Piped: true} }
func pasted(_ int, isLast bool) command.Line { return command.Line{More: !isLast} }

func (u *user) read(name string) string {
	text, _ := fs.ReadFile(u.Library.Disk, name)
	return string(text)
}

func TestAVerbGivesTheSameAtThePrompt(t *testing.T) {
	for _, line := range []string{
		"run find-path fork", "run mine maze.txt --json", "diff wall-follower-short islands --json",
		"tree find-path fork",
		"check find-path --mazes 5", "show fork --goal 1,3", "gen --size 5 --json",
		"compare find-path nearest-first --mazes 2",
		"export find-path fork -o run.svg", "learn --json", "run nothing",
	} {
		want, wantStatus := newUser(t).run(line)
		got, status := atPrompt(t).feed(":"+line, typed)
		if diff := cmp.Diff(want, got); diff != "" || status != wantStatus || want == "" {
			t.Errorf("%s: status %d, then %d (-command line +prompt):\n%s", line, wantStatus, status, diff)
		}
	}
}

func TestNoOutputReplacesAnInput(t *testing.T) {
	for _, line := range []string{
		"run mine fork -o ./mine", "run find-path maze.txt -o deep/../maze.txt",
		"diff find-path fork --against mine -o mine",
		"check mine -o mine", "check find-path --against mine -o mine", "show maze.txt -o maze.txt", "gen -o model.lua",
		"compare find-path mine -o mine", "compare find-path --maze maze.txt -o maze.txt",
		":load maze.txt\n:gen -o maze.txt", ":load maze.txt\n:check mine -o maze.txt",
		":use mine\n:use find-path\n:show -o mine",
	} {
		u := atPrompt(t)
		got, status := u.feed(":"+strings.TrimPrefix(line, ":"), typed)
		if status != verb.Misused || !strings.Contains(got, "would replace") {
			t.Errorf("%q: status %d:\n%s", line, status, got)
		}
		for name, text := range texts {
			if u.read(name) != text {
				t.Errorf("%q replaced %s", line, name)
			}
		}
	}
}

func TestAFlagDropsNoValue(t *testing.T) {
	for line, want := range map[string]verb.Status{
		"compare find-path --maze fork --maze room":               verb.Misused,
		"run find-path --seed 1 --seed 2":                         verb.Misused,
		"run find-path -o a.txt --output b.txt":                   verb.Misused,
		"diff find-path --against pledge --against mine":          verb.Misused,
		"show fork --json --json=false":                           verb.Misused,
		"show fork --json --json":                                 verb.Succeeded,
		"run find-path fork --define ORDER={} --define ORDER={0}": verb.Succeeded,
	} {
		if got, status := newUser(t).run(line); status != want ||
			strings.Contains(got, "takes one value") != (want == verb.Misused) {
			t.Errorf("%s: status %d:\n%s", line, status, got)
		}
	}
}

func TestAFileHoldsWhatItsNameSays(t *testing.T) {
	for name, start := range map[string]string{"x.csv": "name,outcome", "X.CSV": "name,outcome", "x.json": `{"mazes"`,
		"x.txt": "On fork", "x.png": ""} {
		u := newUser(t)
		_, status := u.run("compare find-path --maze fork -o " + name)
		if got := u.read(name); !strings.HasPrefix(got, start) || (status == verb.Misused) != (start == "") {
			t.Errorf("status %d, and %s holds %q", status, name, got)
		}
	}
}

func TestNothingOfABrokenBlockRuns(t *testing.T) {
	const text = "x = 1\nfunction go(n)\n  if n = 0 then return end\n  maze.forward()\n  print('r' .. 'an')\nend\n" +
		"print('af' .. 'ter')"
	for name, c := range map[string]struct {
		how        func(int, bool) command.Line
		line, last string
	}{
		"piped":  {piped, "error: line 3:", "after\n"},
		"pasted": {pasted, "error: line 2:", "Skipped the 1 line pasted after the error.\n"},
	} {
		u := atPrompt(t)
		got, _ := u.feed(text, c.how)
		if strings.Count(got, "error:") != 1 || !strings.HasPrefix(got, c.line) || !strings.HasSuffix(got, c.last) ||
			strings.Contains(got, "ran") {
			t.Errorf("%s:\n%s", name, got)
		}
		if got, _ := u.feed("x, maze.position()", typed); got != "1\t1\t1\n" {
			t.Errorf("%s, and then: %s", name, got)
		}
	}
}

func TestAPersonHearsOfAMistakeAtOnce(t *testing.T) {
	u := atPrompt(t)
	if got, status := u.feed("function go(n)\n  if n = 0 then", typed); status != verb.Failed ||
		u.prompt.Label() != "find-path on forest> " {
		t.Errorf("status %d, at %q:\n%s", status, u.prompt.Label(), got)
	}
}

func TestPipedLinesKeepTheirNumbers(t *testing.T) {
	got, _ := atPrompt(t).feed(":reset\nfunction f(t)\n  return t.x\nend\n\nf()", piped)
	if !strings.Contains(got, "error: line 6: ") || !strings.Contains(got, "   6 | f()") ||
		!strings.Contains(got, "line 3") {
		t.Errorf("got:\n%s", got)
	}
}

func TestACommandWaitsForItsMaze(t *testing.T) {
	u := atPrompt(t)
	if got, _ := u.feed(":load -\nG H", typed); got != "" || !u.prompt.WantsMaze() {
		t.Fatalf("got %q", got)
	}
	if err := u.prompt.Drop(); err == nil || u.prompt.Label() != "find-path on forest> " {
		t.Fatalf("%v, at %q", err, u.prompt.Label())
	}
	const maze = "\n#####\n#G H#\n#####\n"
	got, status := u.feed(":run -"+maze+"\n:load"+maze+"\n:load pasted", typed)
	if status != verb.Succeeded || !strings.Contains(got, "Hansel found") || !strings.Contains(got, "pasted-2: 3x5") {
		t.Errorf("status %d:\n%s", status, got)
	}
}

func TestCompletionSeesTheHostsFiles(t *testing.T) {
	u := atPrompt(t)
	for line, want := range map[string]string{":load dee": "deep/", ":use mo": "model.lua ",
		":run --seed 1 --ta": "--task "} {
		if _, got := u.prompt.Complete(line); len(got) != 1 || strings.ReplaceAll(got[0], `\`, "/") != want {
			t.Errorf("%s: %q", line, got)
		}
	}
}

func TestThePromptsLimitsReachEveryVerb(t *testing.T) {
	const stopped = "more than 1 calls were open"
	for line, want := range map[string]string{
		":run": stopped, ":diff": "stopped", ":tree": stopped, ":check --mazes 10": stopped,
		":learn --lesson 3":  stopped,
		":compare --mazes 2": "limit", "lab.run().outcome": "limit", ":run --max-depth 100": "Hansel found",
	} {
		if got, _ := withLimits(t, engine.Limits{Depth: 1}).feed(line, typed); !strings.Contains(got, want) {
			t.Errorf("%s:\n%s", line, got)
		}
	}
}

func TestAnExportIsRefusedBeforeItRuns(t *testing.T) {
	u := newUser(t)
	u.Library.Progress = func(label string) (func(int, int), func()) {
		t.Error("it began", label)
		return func(int, int) {}, func() {}
	}
	if got, status := u.run("export find-path fork --against pledge -o run.png"); status != verb.Misused {
		t.Errorf("status %d:\n%s", status, got)
	}
}

func TestEveryVerbHasHelpAndMayBeTypedAlone(t *testing.T) {
	for _, v := range newUser(t).Verbs {
		u := atPrompt(t)
		got, _ := u.feed(":help "+v.Name, typed)
		for _, flag := range v.Flags() {
			isSwitch := flag.Bare == "true"
			if flag.Prompt != "-" && !strings.Contains(got, "--"+flag.Name) || isSwitch != (flag.Value == "") {
				t.Errorf("--%s, with the value %q, in:\n%s", flag.Name, flag.Value, got)
			}
		}
		got, status := u.feed(":"+v.Name, typed)
		if args := v.Args(); len(args) > 0 && args[0].Name[0] != '[' && args[0].Prompt == "" {
			if status != verb.Misused || !strings.Contains(got, v.Usage()) {
				t.Errorf(":%s, status %d:\n%s", v.Name, status, got)
			}
		}
	}
}
