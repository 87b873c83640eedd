package export_test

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

	"github.com/mazelab/mazelab/cmd/internal/view/export"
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
	Fault *struct {
		Code, Message, Hint string
		Line                int
	}
	Pins []struct {
		Kind string
		Stop int
	}
	Labels []struct{ Text string }
	Stops  []struct {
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
	page, _ := write(t, export.HTML, trace(t, native.FindPath, parse(t, fork)), export.Options{})
	if found := regexp.MustCompile(`(?m)\b(src|href)=|url\(|^(@?import|export)|https?:|ZgotmplZ`).Find(page); found != nil {
		t.Errorf("the page contains %q", found)
	}
}

func TestPageAndTerminalAgreeOnEveryStep(t *testing.T) {
	for name, c := range map[string][2]string{
		"search": {"find-path", "forest"}, "exit": {"wall-follower", "islands"}, "no recursion": {"breadth-first", "fork"},
		"helpers": {scriptstest.Walker, "7x7"}, "loop": {scriptstest.NeverMarks, "fork"}, "error": {scriptstest.IgnoresWalls, "fork"},
	} {
		t.Run(name, func(t *testing.T) {
			r := replay.New(scriptstest.Trace(t, scriptstest.Script(t, c[0]), c[1]))
			page, _ := write(t, export.HTML, r, export.Options{})
			walk, next := walksOf(t, page)[0], 0
			for _, stop := range walk.Stops {
				if stop.Step < next {
					continue // a landmark between two steps
				}
				want := []string{fmt.Sprintf("step %d of %d move %d of", stop.Step, walk.Stops[len(walk.Stops)-1].Step, stop.Moves), walk.Labels[stop.Label].Text + ": " + stop.Text}
				if stop.Line > 0 {
					want = append(want, fmt.Sprintf(">%d ", stop.Line))
				}
				if stop.Call >= 0 {
					want = append(want, fmt.Sprintf(">%d %s", walk.Calls[stop.Call].Depth, walk.Calls[stop.Call].Name))
				}
				terminal := words(strings.Join(text.StepLines(term.Plain(nil), r, text.StepOptions{Width: 300, Height: 100}), "\n"))
				for _, text := range want {
					if tight := strings.NewReplacer("> ", ">"); !strings.Contains(tight.Replace(terminal), tight.Replace(words(text))) {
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

// TestPageNamesTheFaultThatTheTerminalDoes shows each submission as the second
// of two walks, whose first is faulty too.
func TestPageNamesTheFaultThatTheTerminalDoes(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob("../../../../testdata/submissions/*.lua")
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
		page, _ := write(t, export.HTML, runs[0], export.Options{Against: runs[1]})
		boxes := regexp.MustCompile(`(?s)class="code">(.*?)<.*?"place">(.*?)<.*?"message">(.*?)<(?:/span></p>\s*<p><b>Hint:</b> <span class="hint">(.*?)<)?`).FindAllSubmatch(page, -1)
		for i, walk := range walksOf(t, page) {
			if (runs[i].Fault != nil) != (i < len(boxes)) {
				t.Fatalf("%s: the page names %d faults, and the terminal says of walk %d:\n%s", file, len(boxes), i+1, &terminals[i])
			} else if runs[i].Fault == nil {
				continue
			}
			box, terminal := boxes[i], terminals[i].String()
			head, hint := html.UnescapeString(fmt.Sprintf("%s: %s: %s\n", box[1], box[2], box[3])), html.UnescapeString(string(box[4]))
			if !strings.Contains(terminal, head) || strings.Contains(terminal, "\nhint: ") != (hint != "" && strings.Contains(terminal, "\nhint: "+hint+"\n")) {
				t.Errorf("%s: the page has %q and the hint %q, and the terminal:\n%s", file, head, hint, terminal)
			}
			if walk.Fault.Line != runs[i].Fault.Line || walk.Pins[0].Kind != "Fault" || walk.Pins[0].Stop >= len(walk.Stops) {
				t.Errorf("%s: the pins %v light line %d, want %d", file, walk.Pins, walk.Fault.Line, runs[i].Fault.Line)
			}
		}
	}
	if faulty < 24 {
		t.Errorf("only %d of %d submissions showed a fault", faulty, len(files))
	}
}

func TestExportsNameNoFolder(t *testing.T) {
	const source = "local _, why = pcall(function() error('oh') end) print(why) error(why, 0)"
	a, b := diagnosed(t, lua(t, "/home/me/al/x.lua", source), parse(t, fork)), diagnosed(t, lua(t, "/home/me/bo/x.lua", source), parse(t, fork))
	for kind, against := range map[export.Kind]*replay.Replay{export.HTML: b, export.SVG: nil} {
		file, _ := write(t, kind, a, export.Options{MazeName: "/home/me/maze.txt", Against: against})
		if found := regexp.MustCompile(`.{0,40}/me/.{0,40}`).Find(file); found != nil || !bytes.Contains(file, []byte("x.lua on maze.txt")) {
			t.Errorf("the .%s lacks its title, or has %q", kind, found)
		}
	}
}

// A plunge opens more calls than a page can hold, as a wall follower does in a huge maze.
type plunge struct{ engine.Strategy }

const plungeDepth = 500_000

func (plunge) Search(_ context.Context, w *engine.Walk) (engine.Value, error) {
	fn := &engine.Func{Name: "f"}
	for range plungeDepth {
		w.Tracer().Call(fn, nil)
	}
	for range plungeDepth {
		w.Tracer().Return(nil)
	}
	return engine.Value{}, nil
}

func TestAVeryDeepRunIsThinnedAndNotRefused(t *testing.T) {
	t.Parallel()
	page, notes := write(t, export.HTML, trace(t, plunge{native.FindPath}, parse(t, fork)), export.Options{})
	walk := walksOf(t, page)[0]
	if !slices.ContainsFunc(notes, regexp.MustCompile("one in every 21, and only the 4 newest calls").MatchString) || len(walk.Calls) > 4*len(walk.Stops) {
		t.Errorf("%d calls at %d stops, with the notes %q", len(walk.Calls), len(walk.Stops), notes)
	}
	for _, stop := range walk.Stops[1 : len(walk.Stops)-1] {
		if want := min(stop.Step, 2*plungeDepth+1-stop.Step); walk.Calls[stop.Call].Depth != want {
			t.Fatalf("step %d is at depth %d, want %d", stop.Step, walk.Calls[stop.Call].Depth, want)
		}
	}
}
