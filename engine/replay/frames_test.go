package replay_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

// controlFlows are scripts whose calls do not simply nest. No function changes its first argument, n.
var controlFlows = func() map[string]string {
	const prelude = `-- task: explore
		local function loop(n, last) if n == 0 then return last(0) end return loop(n - 1, last) end
		local function nest(n, last) if n == 0 then last(0) else nest(n - 1, last) end return n end
		local function walk(n) coroutine.yield(n) if n > 0 then walk(n - 1) loop(2, coroutine.yield) end return n end
		local function generator(n) return coroutine.wrap(function(n) return walk(n + 3) end) end
	`
	return map[string]string{
		"tail calls among others": prelude + "loop(15, function(n) nest(2, function(n) loop(3, tostring) end) end)",
		"two generators in turn":  prelude + "local a, b = generator(1), generator(2) for i = 1, 5 do a(0) b(0) end",
		"resumed from all depths": prelude + "local a = generator(1) for i = 1, 8 do nest(i % 3, a) end",
		"resumed by a tail call":  prelude + "local a = generator(1) for i = 1, 6 do loop(i % 3, a) end",
		"begun by one call and resumed by another": prelude +
			"local a = coroutine.wrap(walk) nest(2, function(n) a(2) end) loop(2, a) nest(1, a)",
		"one coroutine within another": prelude + `local inner = generator(1)
			local outer = coroutine.wrap(function(n) for i = 1, 3 do nest(i, inner) walk(0) end end)
			for i = 1, 3 do outer(0) inner(0) end`,
		"errors that are caught": prelude + `pcall(loop, 20, error)
			local co = coroutine.create(function(n) walk(0) return loop(3, error) end)
			for i = 1, 3 do nest(i, function(n) coroutine.resume(co, 0) end) end`,
		"an error that is not": prelude + "local a = coroutine.wrap(function(n) walk(0) loop(3, error) end) a(0) a(0)",
	}
}()

func TestEveryCountAgrees(t *testing.T) {
	for name, script := range controlFlows {
		t.Run(name, func(t *testing.T) {
			r := replayOf(t, script, "fork")
			run := engine.Run(t.Context(), r.Record.Strategy, r.Record.Setup)
			depth, frames := 0, 0
			for step := range r.Steps() {
				r.Seek(r.AtStep(step))
				depth, frames = max(depth, r.Depth()), max(frames, r.Frames())
			}
			tree := r.Tree(replay.TreeOptions{Unfold: true})
			shallow := r.Tree(replay.TreeOptions{Unfold: true, Depth: 1})
			folded := 0
			for row := range shallow.Rows() {
				folded += 1 + row.Inside
			}
			calls := int(run.CallsMade)
			rows := len(slices.Collect(tree.Rows()))
			got := []int{tree.Calls, rows, folded, depth, r.Deepest(), frames, r.MostFrames()}
			want := []int{calls, calls, calls, run.MaxDepth, run.MaxDepth, run.MaxStack, run.MaxStack}
			if !slices.Equal(got, want) || calls < 5 {
				t.Errorf("the replay has %v, and a plain run %v", got, want)
			}
			p := r.Playthrough()
			scriptstest.Check(t, p.Play(t.Context(), func(int, int) {}, func(e *engine.Event) {
				if running, _ := p.Running(); e.Kind != engine.Return && running != p.Depth()-p.Yielding() {
					t.Errorf("at %v the playthrough has %d calls open, of %d", p.Now(), running, p.Depth())
				}
			}))
		})
	}
}

func TestEachFrameHasItsOwnVariablesInEitherDirection(t *testing.T) {
	for name, script := range controlFlows {
		t.Run(name, func(t *testing.T) {
			r := replayOf(t, script, "fork")
			var forwards []string
			for step := range r.Steps() {
				r.Seek(r.AtStep(step))
				forwards = append(forwards, stackOf(r))
				stack, err := r.StackLocals(t.Context(), r.Depth())
				scriptstest.Check(t, err)
				for _, locals := range stack {
					want := replay.Variable{Name: "n", Value: locals.Frame.Call.Values.First().String()}
					if len(locals.Variables) == 0 || locals.Variables[0] != want {
						t.Fatalf("at step %d, %s has %v", step, locals.Frame.Name, locals.Variables)
					}
				}
			}
			for step, want := range slices.Backward(forwards) {
				r.Seek(r.AtStep(step))
				if got := stackOf(r); got != want {
					t.Fatalf("step %d has %s going back, and %s going on", step, got, want)
				}
			}
		})
	}
}

func stackOf(r *replay.Replay) string {
	text := fmt.Sprint(r.Frames(), " frames")
	for depth := range r.Depth() + 1 {
		frame := r.Frame(depth)
		text += fmt.Sprint(", ", frame.Name, frame.Line, frame.Gone)
	}
	return text
}

func TestABreakpointOnABareReturnStopsInTheCallThatReturns(t *testing.T) {
	r := replayOf(t, "local function f(n)\n if n == 0 then\n return n\n end\n return f(n - 1)\nend\nf(2)", "fork")
	_, err := r.Break(t.Context(), replay.Breakpoint{Line: 3})
	scriptstest.Check(t, err)
	r.Continue()
	locals, err := r.Locals(t.Context())
	scriptstest.Check(t, err)
	if r.Depth() != 3 || !slices.Equal(locals.Variables, []replay.Variable{{Name: "n", Value: "0"}}) {
		t.Errorf("stopped at depth %d, with %v", r.Depth(), locals.Variables)
	}
}

func TestOnlyAnUnfinishedChainIsShownInPart(t *testing.T) {
	setup := replayOf(t, "return 1", "fork").Record.Setup
	setup.Limits.Steps = 200_000
	for last, want := range map[int]int{12_000: 12_000, -1: 10_000} {
		source := fmt.Sprintf("local function f(n) if n ~= %d then return f(n + 1) end end f(1)", last)
		rec := engine.TraceToShow(t.Context(), scriptstest.Script(t, source), setup)
		if calls := rec.Calls().Total; calls != want || (rec.Stop != nil) != (last < 0) {
			t.Errorf("counting to %d: %d calls are recorded, and the stop is %v", last, calls, rec.Stop)
		}
	}
}
