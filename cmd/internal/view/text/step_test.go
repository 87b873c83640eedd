package text_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/testkit"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/replay"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

// writeStep fills the screen with the present step, but for a line for the prompt.
func writeStep(screen *term.Screen, r *replay.Replay) {
	cols, rows := screen.Size()
	fmt.Fprintln(screen, strings.Join(text.StepLines(screen, r, text.StepOptions{Width: cols, Height: rows - 1}), "\n"))
}

// do carries out a command such as "step 3". Only "draw", "where", "locals" and "break" print.
func do(t *testing.T, s *replay.Replay, screen *term.Screen, command string) error {
	verb, argument, _ := strings.Cut(command, " ")
	n, _ := strconv.Atoi(cmp.Or(argument, "1"))
	switch verb {
	case "step":
		s.Step(n)
	case "back":
		s.Step(-n)
	case "next":
		s.Next()
	case "finish":
		s.Finish()
	case "continue":
		s.Continue()
	case "goto":
		return s.Goto(n)
	case "event":
		s.SeekEvent(n, "Look here.")
	case "up":
		return s.Up()
	case "down":
		return s.Down()
	case "break", "clear":
		return breakpoint(t, s, screen, verb, argument)
	case "locals":
		locals, err := s.Locals(t.Context())
		scriptstest.Check(t, err)
		text.Locals(screen, locals)
	case "where":
		text.Stack(screen, s)
	case "draw":
		writeStep(screen, s)
	default:
		t.Fatalf("no such command: %s", command)
	}
	return nil
}

func breakpoint(t *testing.T, s *replay.Replay, screen *term.Screen, verb, place string) error {
	b, err := replay.ParseBreakpoint(place)
	switch {
	case place == "":
		return s.SetBreakpoints(t.Context(), nil)
	case err != nil:
		return err
	case verb == "clear":
		return s.Clear(b)
	}
	stops, err := s.Break(t.Context(), b)
	if err == nil {
		fmt.Fprintln(screen, stops)
	}
	return err
}

// output returns what commands, parted by semicolons, print on a screen like this one.
func output(t *testing.T, s *replay.Replay, like *term.Screen, commands string) string {
	var out strings.Builder
	screen := *like
	screen.Writer = &out
	for command := range strings.SplitSeq(commands, "; ") {
		if err := do(t, s, &screen, command); err != nil {
			fmt.Fprintln(&out, "error:", err)
		}
	}
	return out.String()
}

var pipe = term.Plain(nil)

func terminal(cols, rows int) *term.Screen { return term.Sized(nil, cols, rows, false) }

func traceScript(t *testing.T, script, maze string) *engine.Record {
	return scriptstest.Trace(t, scriptstest.Script(t, script), maze)
}

func TestScreens(t *testing.T) {
	forest, islands := traceScript(t, "find-path", "forest"), traceScript(t, "wall-follower", "islands")
	for name, c := range map[string]struct {
		rec      *engine.Record
		screen   *term.Screen
		commands string
	}{
		"each-kind-of-step": {forest, terminal(80, 24),
			"draw; step 2; draw; step; draw; step 4; next; draw; step 999; draw"},
		"unwinding": {forest, terminal(80, 24),
			"goto 25; finish; finish; finish; draw; up; up; up; draw; where"},
		"colour":     {forest, term.Sized(nil, 80, 24, true), "step 30; draw"},
		"wide":       {islands, terminal(150, 26), "step 31; draw"},
		"cropped":    {islands, terminal(80, 24), "goto 8; step; draw; step 9999; draw"},
		"tall":       {islands, terminal(100, 36), "goto 40; draw"},
		"caption":    {forest, pipe, "event 1; draw; step; draw"},
		"breakpoint": {forest, pipe, "break 15; continue; draw"},
		"native":     {scriptstest.Trace(t, native.Shortest, "fork"), pipe, "goto 3; step; draw; locals"},
		"deep": {scriptstest.Trace(t, native.FindPath, "101x101 spiral"), terminal(80, 24),
			"goto 4000; draw"},
		"loop":           {traceScript(t, scriptstest.NeverMarks, "fork"), pipe, "continue; draw; locals"},
		"through-a-wall": {traceScript(t, scriptstest.IgnoresWalls, "fork"), pipe, "continue; draw; locals"},
		"syntax-error":   {traceScript(t, "local x = 1\nif x != 2 then end", "fork"), pipe, "step; draw; locals"},
		"walker-style":   {traceScript(t, scriptstest.Walker, "5x7"), pipe, "goto 3; draw"},
		"tail-calls":     {traceScript(t, continuations, "fork"), pipe, "step 3; draw; step 6; draw; locals"},
		"yield-and-resume": {traceScript(t, generator, "fork"), pipe,
			"step 4; draw; locals; step 2; draw; locals; up; up; locals"},
		"escapes-stay-text": {traceScript(t, "-- \x1b[2J\nfunction f(s) print(s, 1) end\nf('\\27[2J')", "fork"), pipe,
			"step 2; draw; locals"},
	} {
		t.Run(name, func(t *testing.T) { scriptstest.Golden(t, output(t, replay.New(c.rec), c.screen, c.commands)) })
	}
}

func TestCommands(t *testing.T) {
	rec := traceScript(t, "find-path", "fork")
	for name, c := range map[string]struct{ commands, want string }{
		"next at a call":        {"break 2,3; continue; back; next; draw", "Return: find_path(2, 3) marks"},
		"next at a return":      {"break 2,3; continue; finish; next; draw", "Return: find_path(0, 3) returns false"},
		"finish a caller":       {"goto 4; up; finish; draw", "Return: find_path(2, 3) marks"},
		"finish the script":     {"finish; draw", "End: Hansel found"},
		"back from the start":   {"back 5; draw", "step 0 of"},
		"back from a line":      {"break 9; continue; back; draw", "step 1 of"},
		"the nearer breakpoint": {"break 1,5; break 15; continue; draw", "Breakpoint on line 15, stop 1 of 2."},
		"a function":            {"break find_path; continue; continue; draw", "function find_path, stop 2 of 21."},
		"a function's line":     {"break 7", "21 stops"},
		"a wall":                {"break (0, 3); continue; draw", "(0,3) is a wall."},
		"a cell never reached":  {"break 4,5", "never gets there"},
		"stops that are behind": {"continue; break line 15", "2 stops, none of them ahead"},
		"clear one":             {"break 15; break 1,5; clear 15; continue; draw", "Breakpoint on cell (1,5)"},
		"clear all":             {"break 15; clear; continue; draw", "End:"},
		"clear what is not set": {"clear 15", "error: there is no breakpoint on line 15"},
		"a blank line":          {"break 6", "error: line 6 has nothing to run"},
		"past the last line":    {"break 20", "error: there is no line 20: find-path ends at line 19"},
		"off the grid":          {"break 9,9", "error: (9,9) is off the grid"},
		"an unknown function":   {"break findPath", `no function of its own named "findPath"`},
		"no place":              {"break -3", "error: \"-3\" is no place to stop"},
		"no such move":          {"goto 7", "error: there is no move 7"},
		"up too far":            {"step; up; up", "error: this is the strategy itself"},
		"down too far":          {"step; down", "error: this is the newest call"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := output(t, replay.New(rec), pipe, c.commands); !strings.Contains(got, c.want) {
				t.Errorf("want %q in:\n%s", c.want, got)
			}
		})
	}
}

// variedRuns returns runs that end in every way.
func variedRuns(t *testing.T) map[string]*engine.Record {
	return map[string]*engine.Record{
		"found":     traceScript(t, "find-path", "31x61"),
		"exhausted": traceScript(t, "find-path", "walled-in"),
		"exited":    traceScript(t, "wall-follower-short", "islands"),
		"walker":    traceScript(t, scriptstest.Walker, "11x11"),
		"loop":      traceScript(t, scriptstest.NeverMarks, "forest"),
		"error":     traceScript(t, scriptstest.IgnoresWalls, "forest"),
		"too deep":  traceScript(t, "function f(n) return 1 + f(n + 1) end f(1)", "fork"),
		"empty":     traceScript(t, "", "fork"),
		"native":    scriptstest.Trace(t, native.Shortest, "room"),
	}
}

func TestForwardAndBackRestoresTheScreen(t *testing.T) {
	for name, rec := range variedRuns(t) {
		t.Run(name, func(t *testing.T) {
			steps := 1 // to the end
			for range rec.Events(engine.Call, engine.Return, engine.Move) {
				steps++
			}
			s, screen, random := replay.New(rec), term.Sized(nil, 100, 40, true), rand.New(rand.NewPCG(1, 2))
			for range 30 {
				from := random.IntN(steps)
				n := 1 + random.IntN(steps-from)
				want := output(t, replay.New(rec), screen, fmt.Sprintf("step %d; draw", from))
				if got := output(t, s, screen, fmt.Sprintf("goto 0; step %d; back %d; draw", from+n, n)); got != want {
					t.Fatalf("%d on and back from step %d gave:\n%s\nwant:\n%s", n, from, got, want)
				}
			}
		})
	}
}

func TestEveryStopFitsItsScreen(t *testing.T) {
	moves := []string{"step", "step 17", "step 400", "back 30", "next", "finish", "up", "up; up; up; up; up; up; up",
		"event 3", "goto 0"}
	for name, rec := range variedRuns(t) {
		t.Run(name, func(t *testing.T) {
			s, random := replay.New(rec), rand.New(rand.NewPCG(3, 4))
			for range 200 {
				output(t, s, pipe, moves[random.IntN(len(moves))])
				cols, rows := 1+random.IntN(180), 2+random.IntN(50)
				got := output(t, s, term.Sized(nil, cols, rows, true), "draw")
				for line := range strings.Lines(got) {
					if strings.Count(got, "\n") >= rows || term.Width(line) > cols {
						t.Fatalf("this leaves no line for the prompt in %dx%d:\n%s", cols, rows, got)
					}
				}
			}
		})
	}
}

func TestAStopAndThePromptFillATerminal(t *testing.T) {
	tty := testkit.Open(t, 80, 24)
	screen := term.Sized(tty.TTY, 80, 24, true)
	rec := traceScript(t, "wall-follower", "islands")
	s := replay.New(rec)
	for range 3 {
		s.Step(20)
		writeStep(screen, s)
	}
	fmt.Fprint(screen, "prompt>")
	if got, want := tty.WaitFor("prompt>"), output(t, s, terminal(80, 24), "draw")+"prompt>"; got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
