package lua_test

import (
	"context"
	"io"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/stdlib"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// runaways are scripts that never end by themselves. Each is stuck on its second line.
var runaways = []struct {
	name, source string
	limit        lua.Limit
}{
	{"recursion", "function f(n)\n return 1 + f(n + 1) end\n f(1)", lua.DepthLimit},
	{"tail recursion", "function f(n)\n return f(n + 1) end\n return f(1)", lua.StepLimit},
	{"recursion with closures",
		"local function f(n)\n local g = function() return n end f(n + 1) end\n f(1)", lua.DepthLimit},
	{"recursion in pcall", "function f()\n f() end\n pcall(f)", lua.DepthLimit},
	{"recursion in a coroutine", "function f()\n f() end\n coroutine.wrap(f)()", lua.DepthLimit},
	{"recursion through __call", "t = setmetatable({}, { __call = function(t)\n t() end })\n t()", lua.DepthLimit},
	{"while", "x = 0\n while true do end", lua.StepLimit},
	{"repeat", "x = 0\n repeat x = x + 1 until false", lua.StepLimit},
	{"for", "x = 0\n for _ = 1, math.huge do end", lua.StepLimit},
	{"iterator", "x = 0\n for _ in os.clock do end", lua.StepLimit},
	{"loop in pcall", "return pcall(function()\n while true do end end)", lua.StepLimit},
	{"loop round pcall", "x = 0\n while true do pcall(error) end", lua.StepLimit},
	{"loop in xpcall's handler", "xpcall(error, function()\n while true do end end)", lua.StepLimit},
	{"loop in a coroutine", "coroutine.resume(coroutine.create(function()\n while true do end end))", lua.StepLimit},
	{"loop of yields",
		"x = 0\n for _ in coroutine.wrap(function() while true do coroutine.yield(1) end end) do end", lua.StepLimit},
	{"loop in loadstring", "x = 0\n loadstring('while true do end')()", lua.StepLimit},
	{"print loop", "x = 0\n while true do print('lost') end", lua.StepLimit},
	{"growing varargs", "function f(...)\n f(1, ...) end\n f()", lua.StepLimit},
	{"comparing long strings", "a, b = ('x'):rep(1e6), ('x'):rep(1e6)\n while a == b do end", lua.StepLimit},
	{"a long key", "t, k = { a = 1 }, ('x'):rep(1e6)\n while true do t[k] = t[k] or 1 end", lua.StepLimit},
	{"slow pattern", "x = 0\n x = ('a'):rep(100):find('.-.-.-.-.-b')", lua.StepLimit},
	{"__index", "t = setmetatable({}, { __index = function(t, k)\n return t[k] end })\n x = t.x", lua.FixedLimit},
	{"__newindex", "t = setmetatable({}, { __newindex = function(t, k, v)\n t[k] = v end })\n t.x = 1", lua.FixedLimit},
	{"tostring",
		"t = setmetatable({}, { __tostring = function(t)\n return tostring(t) end })\n print(t)", lua.FixedLimit},
	{"gsub", "function f(s)\n return s:gsub('.', f) end\n f('x')", lua.FixedLimit},
	{"pcall", "function f()\n pcall(f) end\n f()", lua.FixedLimit},
	{"sort", "function f()\n table.sort({ 1, 2 }, f) end\n f()", lua.FixedLimit},
	{"coroutines", "function f()\n coroutine.wrap(f)() end\n f()", lua.FixedLimit},
	{"doubling a string", "s = 'x'\n while true do s = s .. s end", lua.MemoryLimit},
	{"growing a table", "t = {}\n while true do t[#t + 1] = { 1, 2, x = 3 } end", lua.MemoryLimit},
	{"far indexes", "t = {}\n while true do t[#t + 1] = { [9e5] = 1 } end", lua.MemoryLimit},
	{"hoarding coroutines", "t = {}\n while true do t[#t + 1] = coroutine.create(print) end", lua.MemoryLimit},
	{"string.rep", "x = 0\n x = ('maze'):rep(1e10)", lua.MemoryLimit},
	{"table.concat", "t = {} for i = 1, 1e4 do t[i] = i end\n x = table.concat(t, ('x'):rep(1e6))", lua.MemoryLimit},
}

func TestRunawaysStop(t *testing.T) {
	for _, test := range runaways {
		t.Run(test.name, func(t *testing.T) {
			limits := lua.Limits{Depth: 10_000, Steps: 50_000_000, Memory: 16 << 20}
			if test.limit == lua.StepLimit {
				limits.Steps = 500_000
			}
			state := newState(limits, io.Discard)
			defer state.Close()
			_, err := state.Run(t.Context(), mustCompile(t, test.source))
			if err == nil || err.Limit != test.limit || err.Line != 2 {
				t.Fatalf("got %#v, want limit %d on line 2", err, test.limit)
			}
			const after = `local function f(n) return n > 0 and f(n - 1) + 1 or 0 end
				return coroutine.running() or f(2000)`
			results, err := state.Run(t.Context(), mustCompile(t, after))
			if err != nil || results[0] != lua.Number(2000) {
				t.Errorf("the next run gave %v and error %v, want 2000", results, err)
			}
		})
	}
}

func TestInterruptPassesPcall(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	state := newState(classroom, writerFunc(cancel))
	defer state.Close()
	_, err := state.Run(ctx, mustCompile(t, "pcall(function() print() while true do end end)"))
	if err == nil || err.Limit != lua.Interrupted {
		t.Errorf("got %#v, want an interruption", err)
	}
}

// A writerFunc is called at each write.
type writerFunc func()

func (f writerFunc) Write(p []byte) (int, error) {
	f()
	return len(p), nil
}

func TestHugeSourceIsRefused(t *testing.T) {
	nest := func(opener, middle, closer string) string {
		return strings.Repeat(opener, 10_000) + middle + strings.Repeat(closer, 10_000)
	}
	for name, source := range map[string]string{
		"brackets":  "x = " + nest("(", "1", ")"),
		"tables":    "x = " + nest("{", "", "}"),
		"blocks":    nest("do ", "", " end"),
		"ifs":       nest("if x then ", "", " end"),
		"elseifs":   "if x then " + nest("elseif x then ", "end", ""),
		"functions": nest("return function() ", "", " end"),
		"calls":     nest("f(", "", ")"),
		"indexes":   "x = " + nest("t[", "1", "]"),
		"fields":    "x = t" + nest(".x", "", ""),
		"nots":      "x = " + nest("not ", "x", ""),
		"sums":      "x = " + nest("x + ", "x", ""),
		"joins":     "x = " + nest("x .. ", "x", ""),
		"locals":    nest("local x ", "", ""),
		"arguments": "f(" + nest("1, ", "1)", ""),
		"bytes":     strings.Repeat(" ", syntax.MaxSource+1),
	} {
		_, err := compile.Script("test.lua", "\n"+source)
		if err == nil || !err.TooBig || !strings.Contains(err.Message, "limit") {
			t.Errorf("%s: got %+v, want a limit", name, err)
		}
	}
}

const countDown = "local function down(n) if n == 0 then return 0 end return 1 + down(n - 1) end return down(1e6 - 1)"

var deep = lua.Limits{Depth: 1_000_000, Steps: 100_000_000, Memory: 1 << 30}

func BenchmarkMillionFrames(b *testing.B) {
	chunk := mustCompile(b, countDown)
	for b.Loop() {
		if _, err := run(b.Context(), chunk, deep); err != nil {
			b.Fatalf("%#v", err)
		}
	}
}

func BenchmarkOverflowAtAMillionFrames(b *testing.B) {
	chunk := mustCompile(b, "local function down(n) return 1 + down(n + 1) end down(1)")
	for b.Loop() {
		if _, err := run(b.Context(), chunk, deep); err == nil || err.Limit != lua.DepthLimit {
			b.Fatalf("got %#v, want the depth limit", err)
		}
	}
}

func TestNoScriptCatchesAFailureOfTheInterpreter(t *testing.T) {
	var missing *int
	broken := lua.NewModule("broken", []*lua.Builtin{
		lua.Define("pointer()", func(c *lua.Call) { c.Return(c.Int(*missing)) }),
		lua.Define("assertion()", func(*lua.Call) { panic("unreachable") }),
	})
	for _, source := range []string{
		"broken.pointer()",
		"pcall(broken.pointer)",
		"pcall(broken.assertion)",
		"xpcall(broken.pointer, print)",
		"xpcall(error, broken.pointer)",
		"coroutine.resume(coroutine.create(broken.pointer))",
		"pcall(coroutine.wrap(function() pcall(broken.pointer) end))",
	} {
		state := newState(classroom, io.Discard)
		defer state.Close()
		state.Open(broken)
		_, err := state.Run(t.Context(), mustCompile(t, "\n"+source))
		if err == nil || err.Limit != lua.Internal || err.Line != 2 ||
			!strings.Contains(err.Message, "mazelab's fault") {
			t.Errorf("%s: got %#v, want the interpreter's failure on line 2", source, err)
		}
		if _, err := state.Run(t.Context(), mustCompile(t, "assert(not pcall(error))")); err != nil {
			t.Errorf("%s: the next run failed: %v", source, err)
		}
	}
}

func TestCallGoesOnFromARun(t *testing.T) {
	state := newState(lua.Limits{Depth: 10, Steps: 30_000, Memory: 1 << 30}, io.Discard)
	defer state.Close()
	chunk := mustCompile(t, `calls = 0
		local function f(n) for _ = 1, 2000 do end calls = calls + 1 return n > 1 and f(n - 1) or calls end
		return f`)
	chunk.Resolve(lua.GlobalsOf(stdlib.Modules()...))
	functions, _ := state.Run(t.Context(), chunk)
	for _, want := range []lua.Number{10, 20, 30} {
		if got, err := state.Call(t.Context(), functions[0], lua.Number(10)); err != nil || got[0] != want {
			t.Fatalf("got %v and %#v, want %v", got, err, want)
		}
	}
	_, err := state.Call(t.Context(), functions[0], lua.Number(11))
	if err == nil || err.Limit != lua.DepthLimit || err.Line != 2 || err.Stack[len(err.Stack)-1].Call != "f(11)" {
		t.Errorf("got %#v, want the depth limit above f(11)", err)
	}
}
