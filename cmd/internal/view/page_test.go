package view_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/replay"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

// A pageWalk is what a page's script is told of a run.
type pageWalk struct {
	Pins []struct {
		Kind           string
		Keyframe, Line int
	}
	Labels    []struct{ Text string }
	Keyframes []struct {
		Text                           string
		Label, Step, Moves, Line, Call int
	}
	Calls []struct {
		Name  string
		Depth int
	}
}

func walksOf(t *testing.T, page []byte) []pageWalk {
	t.Helper()
	_, text, _ := bytes.Cut(page, []byte(`<script id="data" type="application/json">`))
	text, rest, _ := bytes.Cut(text, []byte("</script>"))
	var data struct{ Walks []pageWalk }
	scriptstest.Check(t, json.Unmarshal(text, &data))
	if len(data.Walks) == 0 || !bytes.Contains(rest, []byte("</html>")) {
		t.Fatal("the page is cut short")
	}
	return data.Walks
}

func words(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestPageNeedsNoOtherFile(t *testing.T) {
	page, _ := write(t, webPage, trace(t, native.FindPath, parse(t, fork)), options{})
	outside := regexp.MustCompile(`(?m)\b(src|href)=|url\(|^(@?import|export)|https?:|ZgotmplZ`)
	if found := outside.Find(page); found != nil {
		t.Errorf("the page contains %q", found)
	}
}

func TestNoTextBecomesMarkup(t *testing.T) {
	r := trace(t, crasher(t), parse(t, fork))
	r.Name, r.Fault = markup, &judge.Fault{Code: markup, Line: 2, Event: 1, Message: markup, Hint: markup}
	page, _ := write(t, webPage, r, options{})
	if bytes.Contains(page, []byte("<img")) {
		t.Error("the page has an image")
	}
	box := faultBox.FindStringSubmatch(string(page))
	for i, want := range []string{markup, markup + ":2", markup, markup} {
		if got := html.UnescapeString(box[i+1]); got != want {
			t.Errorf("part %d of the fault is %q, want %q", i+1, got, want)
		}
	}
}

func TestPageAndTerminalAgreeOnEveryStep(t *testing.T) {
	for name, c := range map[string][2]string{
		"search":       {"find-path", "forest"},
		"exit":         {"wall-follower", "islands"},
		"no recursion": {"breadth-first", "fork"},
		"helpers":      {scriptstest.Walker, "7x7"},
		"loop":         {scriptstest.NeverMarks, "fork"},
		"error":        {scriptstest.IgnoresWalls, "fork"},
	} {
		t.Run(name, func(t *testing.T) {
			r := replay.New(scriptstest.Trace(t, scriptstest.Script(t, c[0]), c[1]))
			page, _ := write(t, webPage, r, options{})
			walk, next := walksOf(t, page)[0], 0
			last := walk.Keyframes[len(walk.Keyframes)-1]
			for _, k := range walk.Keyframes {
				if k.Step < next {
					continue // a landmark between two steps
				}
				want := []string{
					fmt.Sprintf("step %d of %d move %d of", k.Step, last.Step, k.Moves),
					walk.Labels[k.Label].Text + ": " + k.Text,
				}
				if k.Line > 0 {
					want = append(want, fmt.Sprintf(">%d ", k.Line))
				}
				if k.Call >= 0 {
					want = append(want, fmt.Sprintf(">%d %s", walk.Calls[k.Call].Depth, walk.Calls[k.Call].Name))
				}
				lines := text.StepLines(term.Plain(nil), r, text.StepOptions{Width: 300, Height: 100})
				terminal := words(strings.Join(lines, "\n"))
				tight := strings.NewReplacer("> ", ">")
				for _, text := range want {
					if !strings.Contains(tight.Replace(terminal), tight.Replace(words(text))) {
						t.Fatalf("at step %d the page has %q, and the terminal:\n%s", next, text, terminal)
					}
				}
				next++
				r.Step(1)
			}
			if next != r.Steps()+1 {
				t.Errorf("the page ends after step %d of %d", next-1, r.Steps())
			}
		})
	}
}

var faultBox = regexp.MustCompile(`(?s)class="code">(.*?)<.*?"place">(.*?)<.*?"message">(.*?)<` +
	`(?:/span></p>\s*<p><b>Hint:</b> <span class="hint">(.*?)<)?`)

// TestPageNamesTheFaultThatTheTerminalDoes shows each submission as the second
// of two walks, whose first is faulty too.
func TestPageNamesTheFaultThatTheTerminalDoes(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob("../../../testdata/submissions/*.lua")
	faulty := 0
	for _, file := range files {
		source, err := os.ReadFile(file)
		scriptstest.Check(t, err)
		script := lua(t, filepath.Base(file), string(source))
		setup := scriptstest.Setup(t, script, "forest")
		setup.Limits = engine.Limits{Depth: 300, Steps: 30_000}
		var runs [2]*replay.Replay
		var terminals [2]strings.Builder
		for i, s := range []engine.Strategy{lua(t, "first.lua", "\nerror('first')"), script} {
			runs[i] = replay.New(engine.Trace(t.Context(), s, setup))
			d := judge.Diagnose(t.Context(), engine.Run(t.Context(), s, setup))
			text.Diagnosis(term.Plain(&terminals[i]), runs[i].Record, d)
			if len(d.Faults) > 0 {
				runs[i].Fault, faulty = &d.Faults[0], faulty+i
			}
		}
		page, _ := write(t, webPage, runs[0], options{Against: runs[1]})
		boxes := faultBox.FindAllSubmatch(page, -1)
		for i, walk := range walksOf(t, page) {
			if (runs[i].Fault != nil) != (i < len(boxes)) {
				t.Fatalf("%s: the page names %d faults, and the terminal says of walk %d:\n%s",
					file, len(boxes), i+1, &terminals[i])
			} else if runs[i].Fault == nil {
				continue
			}
			box, terminal := boxes[i], terminals[i].String()
			head := html.UnescapeString(fmt.Sprintf("%s: %s: %s", box[1], box[2], box[3]))
			if runs[i].Fault.Option == "" { // or else the terminal goes on to name a flag
				head += "\n"
			}
			hint := html.UnescapeString(string(box[4]))
			sameHint := hint != "" && strings.Contains(terminal, "\nhint: "+hint+"\n")
			if !strings.Contains(terminal, head) || strings.Contains(terminal, "\nhint: ") != sameHint {
				t.Errorf("%s: the page has %q and the hint %q, and the terminal:\n%s", file, head, hint, terminal)
			}
			p := walk.Pins[0]
			if p.Kind != "Fault" || p.Line != runs[i].Fault.Line || p.Keyframe >= len(walk.Keyframes) {
				t.Errorf("%s: the pins are %v, want the fault on line %d first", file, walk.Pins, runs[i].Fault.Line)
			}
		}
	}
	if faulty < 24 {
		t.Errorf("only %d of %d submissions showed a fault", faulty, len(files))
	}
}

func TestExportsNameNoFolder(t *testing.T) {
	const source = "local _, why = pcall(function() error('oh') end) print(why) error(why, 0)"
	a := diagnosed(t, lua(t, "/home/me/al/x.lua", source), parse(t, fork))
	b := diagnosed(t, lua(t, "/home/me/bo/x.lua", source), parse(t, fork))
	for kind, against := range map[kind]*replay.Replay{webPage: b, picture.SVG: nil} {
		file, _ := write(t, kind, a, options{MazeName: "/home/me/maze.txt", Against: against})
		found := regexp.MustCompile(`.{0,40}/me/.{0,40}`).Find(file)
		if found != nil || !bytes.Contains(file, []byte("x.lua on maze.txt")) {
			t.Errorf("the .%s lacks its title, or has %q", kind, found)
		}
	}
}

// A deepSearch opens more calls than a page can hold, as a wall follower does in a huge maze.
type deepSearch struct{ engine.Strategy }

const greatDepth = 500_000

func (deepSearch) Search(_ context.Context, w *engine.Walk) (engine.Value, error) {
	fn := &engine.Func{Name: "f"}
	for range greatDepth {
		w.Tracer().Call(fn, nil)
	}
	for range greatDepth {
		w.Tracer().Return(nil)
	}
	return engine.Value{}, nil
}

func TestAVeryDeepRunIsThinnedAndNotRefused(t *testing.T) {
	t.Parallel()
	page, notes := write(t, webPage, trace(t, deepSearch{native.FindPath}, parse(t, fork)), options{})
	walk := walksOf(t, page)[0]
	thinned := regexp.MustCompile("one in every 21, and only the 4 newest calls")
	if !slices.ContainsFunc(notes, thinned.MatchString) || len(walk.Calls) > 4*len(walk.Keyframes) {
		t.Errorf("%d calls at %d keyframes, with the notes %q", len(walk.Calls), len(walk.Keyframes), notes)
	}
	for _, k := range walk.Keyframes[1 : len(walk.Keyframes)-1] {
		if want := min(k.Step, 2*greatDepth+1-k.Step); walk.Calls[k.Call].Depth != want {
			t.Fatalf("step %d is at depth %d, want %d", k.Step, walk.Calls[k.Call].Depth, want)
		}
	}
}
