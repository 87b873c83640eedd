package replay_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/replay"
	"github.com/mazelab/mazelab/scripts"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

func replayOf(t *testing.T, script, maze string) *replay.Replay {
	return replay.New(scriptstest.Trace(t, scriptstest.Script(t, script), maze))
}

// search is a right search. PARAMS stands for its parameters, UNPACK makes y and
// x of them, and ARGS makes them of y and x.
const search = `
local function find(PARAMS)
  local y, x = UNPACK
  if not maze.is_free(y, x) then return false end
  maze.visit(y, x)
  if maze.is_goal(y, x) then return true end
  maze.mark(y, x)
  for angle = 0, 270, 90 do
    local y, x = maze.neighbor(y, x, angle)
    if find(ARGS) then return true end
  end
  maze.mark(y, x, ".")
  return false
end
local y, x = maze.start()
return find(ARGS)`

func searchWith(params, unpack, args string) string {
	return strings.NewReplacer("PARAMS", params, "UNPACK", unpack, "ARGS", args).Replace(search)
}

func TestLinksJoinOnlyCellsThatTheEngineSaw(t *testing.T) {
	for name, script := range map[string]string{
		"row, then column": searchWith("r, c", "r, c", "y, x"),
		"x, then y":        searchWith("a, b", "b, a", "x, y"),
		"counted from one": searchWith("r, c", "r - 1, c - 1", "y + 1, x + 1"),
		"upside down":      searchWith("r, c", "8 - r, c", "8 - y, x"),
		"a table":          searchWith("at", "at[1], at[2]", "{ y, x }"),
		"one number":       searchWith("n", "math.floor(n / 100), n % 100", "y * 100 + x"),
		"right only at two": "function f(r, c) if c < 3 then maze.mark(r, c) end if c < 9 then f(r, c + 1) else " +
			"maze.visit(1, 2) end end f(1, 1)",
	} {
		t.Run(name, func(t *testing.T) {
			p, links := replayOf(t, script, "forest").Playthrough(), 0
			start, _ := p.Record.Maze().Start()
			seen := map[engine.Cell]bool{start: true}
			scriptstest.Check(t, p.Play(t.Context(), func(int, int) {}, func(e *engine.Event) {
				seen[e.Cell] = seen[e.Cell] || e.Kind == engine.Move || e.Kind == engine.Mark
				for _, c := range p.Changed() {
					if p.Links(c) == [4]replay.Link{} {
						continue
					}
					links++
					if !seen[c] {
						t.Fatalf("after %d events there is a link on %v", p.Now().Passed, c)
					}
				}
			}))
			if links == 0 {
				t.Error("there is no link")
			}
		})
	}
}

func TestAPathOfStarsTakesNoShortCut(t *testing.T) {
	p := replayOf(t, searchWith("a, b", "b, a", "x, y"), "room").Playthrough()
	scriptstest.Check(t, p.Play(t.Context(), func(int, int) {}, func(*engine.Event) {}))
	start, goal := p.Record.Maze().Markers()
	for c := range p.Cells() {
		links, want := p.Links(c), 0
		if c == *start || c == *goal {
			want = 1
		} else if p.Record.MarkAt(c) == '*' {
			want = 2
		}
		got := len(slices.DeleteFunc(links[:], func(t replay.Link) bool { return t != replay.PathLink }))
		if got != want {
			t.Errorf("the path leaves %v in %d directions, want %d", c, got, want)
		}
	}
}

// pathLinks plays a run to its end, and lists each cell and side from which the path leaves.
func pathLinks(t *testing.T, r *replay.Replay) (links []string) {
	p := r.Playthrough()
	scriptstest.Check(t, p.Play(t.Context(), func(int, int) {}, func(*engine.Event) {}))
	for c := range p.Cells() {
		for side, link := range p.Links(c) {
			if link == replay.PathLink {
				links = append(links, fmt.Sprint(c, side))
			}
		}
	}
	return links
}

func TestThePathGoesTheLongWayRoundToAGoalBesideTheStart(t *testing.T) {
	file, err := mazefile.Parse([]byte("#####\n#GH #\n#   #\n#####\n"), mazefile.Options{})
	scriptstest.Check(t, err)
	setup, err := engine.Find.Rules().Place(file.Maze, engine.Placement{})
	scriptstest.Check(t, err)
	downFirst := strings.Replace(searchWith("r, c", "r, c", "y, x"), "0, 270, 90", "270, 540, 90", 1)
	pathWith := func(mark string) []string {
		script := strings.Replace(downFirst, "maze.mark(y, x)", "maze.mark(y, x, "+mark+")", 1)
		return pathLinks(t, replay.New(engine.Trace(t.Context(), scriptstest.Script(t, script), setup)))
	}
	const steps = 5
	if got, want := pathWith(`"o"`), pathWith(`"*"`); len(want) != 2*steps || !slices.Equal(got, want) {
		t.Errorf("the path is %v, want the %d steps of %v", got, steps, want)
	}
}

func TestTheDeadEndsOfContinuationsAreNoPath(t *testing.T) {
	pathOf := func(strategy, maze string) []string {
		source, _ := scripts.Strategies.Read(strategy)
		return pathLinks(t, replayOf(t, string(source), maze))
	}
	for _, maze := range []string{"fork", "forest", "islands", "room"} {
		got, want := pathOf("find-path-continuations", maze), pathOf("find-path", maze)
		if len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("on %s the path is %v, want %v", maze, got, want)
		}
	}
}

func TestASearchByXAndYIsToldOfItsOwnCells(t *testing.T) {
	straight, mirrored := replayOf(t, searchWith("r, c", "r, c", "y, x"), "forest"),
		replayOf(t, searchWith("a, b", "b, a", "x, y"), "forest")
	told := func(r *replay.Replay) string {
		_, remark, _ := strings.Cut(r.Story().Text, "\n")
		cell, reason, ok := r.Focus()
		return fmt.Sprint(remark, cell, reason, ok, r.IsOpen(cell))
	}
	for n := 0; !straight.Ended(); n++ {
		if got, want := told(mirrored), told(straight); got != want {
			t.Fatalf("step %d: got %s, want %s", n, got, want)
		}
		straight.Step(1)
		mirrored.Step(1)
	}
}

func TestBreakpointsAreReadAsTheyAreWritten(t *testing.T) {
	for _, b := range []replay.Breakpoint{{Line: 12}, {Function: "find_path"}, {Function: "line"}, {},
		{Cell: engine.Cell{Row: -1, Col: 9}}} {
		if got, err := replay.ParseBreakpoint(b.String()); got != b || err != nil {
			t.Errorf("%v is read as %v, %v", b, got, err)
		}
	}
}

func TestABreakpointFollowsItsLine(t *testing.T) {
	const before = "function f(n)|  if n == 0 then return end|  maze.turn(90)|  f(n - 1)|end|f(3)"
	for name, c := range map[string]struct {
		after string
		want  int // where line 3 goes; 0 if it is lost
	}{
		"unchanged":      {before, 3},
		"lines above":    {"local a|local b|" + before, 5},
		"lines below":    {before + "|f(4)", 3},
		"one less above": {"function f(n)|  maze.turn(90)|  f(n - 1)|end|f(3)", 2},
		"indented": {"do|\tfunction f(n)|\t\tif n == 0 then return end|\t\tmaze.turn(90)|\t\tf(n - " +
			"1)|\tend|f(3)|end", 4},
		"rewritten": {"function f(n)|  if n == 0 then return end|  maze.turn(-90)|  f(n - 1)|end|f(3)", 3},
		"among others": {"function f(n)|  if n < 1 then return end|  print(n)|  maze.turn(-90)|  f(n - 2)|end|f(3)",
			4},
		"moved":    {"function f(n)|  if n == 0 then return end|  f(n - 1)|end|f(3)|maze.turn(90)", 6},
		"deleted":  {"function f(n)|  if n == 0 then return end|  f(n - 1)|end|f(3)", 0},
		"all gone": {"", 0},
	} {
		t.Run(name, func(t *testing.T) {
			text := strings.NewReplacer("|", "\n").Replace
			function, line := replay.Breakpoint{Function: "f"}, replay.Breakpoint{Line: 3}
			kept, lost := replay.FollowEdit([]replay.Breakpoint{function, line}, text(before), text(c.after))
			wantKept, wantLost := []replay.Breakpoint{function, {Line: c.want}}, []replay.Breakpoint(nil)
			if c.want == 0 {
				wantKept, wantLost = wantKept[:1], append(wantLost, line)
			}
			if !slices.Equal(kept, wantKept) || !slices.Equal(lost, wantLost) {
				t.Errorf("kept %v and lost %v, want %v and %v", kept, lost, wantKept, wantLost)
			}
		})
	}
}

func TestBreakpointsCarryOverToAnotherRun(t *testing.T) {
	breakpoints := []replay.Breakpoint{{Line: 15}, {Function: "gone"}, {Line: 99}, {Cell: engine.Cell{Row: 1, Col: 5}}}
	r := replayOf(t, "find-path", "fork")
	scriptstest.Check(t, r.SetBreakpoints(t.Context(), breakpoints))
	var totals []int
	for _, stops := range r.Hits() {
		totals = append(totals, len(stops.Moments))
	}
	r.Continue()
	if !slices.Equal(totals, []int{2, 0, 0, 1}) || r.Caption() != "Breakpoint on line 15, stop 1 of 2." {
		t.Errorf("the stops are %v, and the first says %q", totals, r.Caption())
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := r.SetBreakpoints(ctx, breakpoints[:1])
	if !errors.Is(err, context.Canceled) || !slices.Equal(r.Breakpoints(), breakpoints) {
		t.Errorf("an interruption gives %v, and leaves %v", err, r.Breakpoints())
	}
}

func TestTheRunsOfAPairHaveDifferentNames(t *testing.T) {
	for _, c := range [][4]string{
		{"/home/me/a.lua", "/home/me/b.lua", "a.lua", "b.lua"},
		{"/home/me/al/x.lua", "/home/me/bo/x.lua", "al/x.lua", "bo/x.lua"},
		{"/home/me/al/src/x.lua", "/home/me/bo/src/x.lua", "al/x.lua", "bo/x.lua"},
		{"x.lua", "old/x.lua", "x.lua", "old/x.lua"},
		{"x.lua", "../x.lua", "x.lua", "../x.lua"},
		{"x.lua", "/x.lua", "x.lua (1)", "x.lua (2)"},
		{"x.lua", "./x.lua", "x.lua (1)", "x.lua (2)"},
	} {
		var runs [2]*replay.Replay
		for i := range runs {
			script, err := bindings.NewScript(c[i], "")
			scriptstest.Check(t, err)
			runs[i] = replay.New(scriptstest.Trace(t, script, "fork"))
		}
		if got := replay.NewPair(runs[0], runs[1]).Replays; got[0].Name != c[2] || got[1].Name != c[3] {
			t.Errorf("%q are called %q and %q, want %q", c[:2], got[0].Name, got[1].Name, c[2:])
		}
	}
}
