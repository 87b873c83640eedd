package lua_test

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazelab/mazelab/bindings/internal/lua"
)

const countdown = "local function loop(n) if n == 0 then return 0 end return loop(n - 1) end\n"

func TestTailCallsAreCountedAndHoldNoFrame(t *testing.T) {
	const generator = countdown + `
		local function walk(n) coroutine.yield() if n > 0 then return walk(n - 1) end coroutine.yield() end
		local step = coroutine.wrap(function() walk(1) end)
		local function nest(n) if n == 0 then step() else nest(n - 1) end end
	`
	for _, c := range []struct {
		name, source  string
		chain, frames int
	}{
		{"from the main chunk", countdown + "return loop(500)", 501, 1},
		{"one after another", countdown + "loop(500) loop(400)", 501, 1},
		{"after an error", "local function f(n) assert(n < 9) return f(n + 1) end pcall(f, 1) f = pcall(f, 1)", 9, 1},
		{"in parentheses", "local function f(n) if n > 0 then return (f(n - 1)) end end f(4)", 5, 5},
		{"after another result", "local function f(n) if n > 0 then return n, f(n - 1) end end f(4)", 5, 5},
		{"resumed from deeper", generator + "step() step() nest(3)", 7, 6},
		{"resumed from higher", generator + "nest(3) step() step()", 6, 6},
	} {
		state := newState(lua.Limits{Depth: c.frames, Steps: 1e6, Memory: 256 << 20}, io.Discard)
		_, err := state.Run(t.Context(), mustCompile(t, c.source))
		if err != nil || state.Deepest() != c.chain || state.MostFrames() != c.frames {
			t.Errorf("%s: a chain of %d in %d frames, and error %v; want %d in %d",
				c.name, state.Deepest(), state.MostFrames(), err, c.chain, c.frames)
		}
		state.Close()
	}
}

func TestATailCallTakesTheStepsOfACall(t *testing.T) {
	tail := resolved.outcome(countdown + "loop(500)")
	plain := resolved.outcome(strings.Replace(countdown, "loop(n - 1)", "(loop(n - 1))", 1) + "loop(500)")
	if tail.steps != plain.steps {
		t.Errorf("took %d steps, and %d with plain calls", tail.steps, plain.steps)
	}
}

// define makes a builtin a global of a state.
func define(state *lua.State, name string, do func(*lua.Call)) {
	state.Globals().RawSetString(name, lua.Define(name+"()", do).Function(""))
}

func TestTailCallsKeepNoMemory(t *testing.T) {
	state := newState(lua.Limits{Depth: 1, Steps: 1e8, Memory: 256 << 20}, io.Discard)
	defer state.Close()
	var heap []int64
	define(state, "measure", func(*lua.Call) {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		heap = append(heap, int64(stats.HeapAlloc))
	})
	const source = "local function f(n) if n == 0 then return measure() end return f(n - 1) end f(10) f(1e6)"
	if _, err := state.Run(t.Context(), mustCompile(t, source)); err != nil {
		t.Fatal(err)
	}
	if grown := heap[1] - heap[0]; grown > 1<<20 {
		t.Errorf("a million tail calls hold %d bytes more than ten", grown)
	}
}

func TestAnErrorNamesTheEndsOfAChainOfTailCalls(t *testing.T) {
	o := resolved.outcome(`local function f(n)
		if n == 100 then error("no") end
		return f(n + 1)
	end
	f(1)`)
	want := []lua.OpenCall{{Depth: 100, Call: "f(100)", Line: 2}}
	for _, n := range []int{99, 98, 97, 96, 95, 94, 93, 4, 3, 2, 1} {
		want = append(want, lua.OpenCall{Depth: n, Call: fmt.Sprintf("f(%d)", n), Line: 3})
	}
	if diff := cmp.Diff(want, o.err.Stack); diff != "" {
		t.Error(diff)
	}
}

// A dial is a world that has nothing but an angle.
type dial struct{ angle int }

func (d *dial) Pose() lua.Pose   { return lua.Pose{Angle: d.angle} }
func (d *dial) Snapshot() string { return "" }

func TestOnlyATailRecursionThatRepeatsItselfIsStoppedEarly(t *testing.T) {
	for source, isEndless := range map[string]bool{
		"function f() return f() end f()":                                            true,
		"function f(n) return g((n + 1) % 7) end function g(n) return f(n) end f(0)": true,
		"function f(angle) turn() return f(angle + 90) end f(0)":                     true,
		"t = {} function f() t.on = not t.on print(t.on) return f() end f()":         true,

		"function f(n) if n < 5e4 then return f(n + 1) end end f(0)":                             false,
		"function f(n) turn() if n < 5e4 then return f(n + 1) end end f(0)":                      false,
		"n = 0 function f() n = n + 1 if n < 5e4 then return f() end end f()":                    false,
		"local n = 0 function f() n = n + 1 if n < 5e4 then return f() end end f()":              false,
		"function f(t) t[1][1] = t[1][1] + 1 if t[1][1] < 5e4 then return f(t) end end f({{0}})": false,
		"function f() if os.clock() < 0.01 then return f() end end f()":                          false,
		"function f() if math.random(1e5) > 1 then return f() end end f()":                       false,
		"more = ('x'):rep(5e4):gmatch('.') function f() if more() then return f() end end f()":   false,
		countdown + "for i = 1, 4 do loop(12000) end":                                            false,
		"more = coroutine.wrap(function() for i = 1, 5e4 do coroutine.yield(true) end end) " +
			"function f() if more() then return f() end end f()": false,
	} {
		state, world := newState(classroom, io.Discard), &dial{}
		state.World = world
		define(state, "turn", func(*lua.Call) { world.angle += 90 })
		_, err := state.Run(t.Context(), mustCompile(t, source))
		if isEndless && (err == nil || err.Limit != lua.Endless) || !isEndless && err != nil {
			t.Errorf("%s: got %+v", source, err)
		}
		state.Close()
	}
}
