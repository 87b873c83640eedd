package lua_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/stdlib"
)

// classroom are limits of the size that a small maze gets.
var classroom = lua.Limits{Depth: 10_000, Steps: 5_000_000, Memory: 256 << 20}

func newState(limits lua.Limits, output io.Writer) *lua.State {
	return lua.NewState(lua.Options{Limits: limits, Output: output, Seed: func() int64 { return 1 }}, stdlib.Modules())
}

// prints returns what source prints when it is run as a strategy is, and then any error that ends it.
func prints(source string) string { return resolved.outcome(source).printed }

// A mode is a way to run a script, which must make no difference to what it does.
type mode struct {
	name                      string
	resolved, traced, stepped bool
}

var (
	resolved = mode{name: "resolved", resolved: true}
	modes    = []mode{
		{name: "plain"},
		{name: "plain, stepped", traced: true, stepped: true},
		resolved,
		{name: "traced", resolved: true, traced: true},
		{name: "stepped", resolved: true, traced: true, stepped: true},
	}
)

type outcome struct {
	printed string
	err     *lua.Error
	steps   int64
	open    int // calls that the observer saw begin and not end

	suspended map[*lua.Coroutine]int
}

func (o *outcome) Call(*compile.Function, []lua.Value) { o.open++ }
func (o *outcome) Return([]lua.Value)                  { o.open-- }

func (o *outcome) Suspend(co *lua.Coroutine, calls int, _ []lua.Value) {
	o.open -= calls
	o.suspended[co] = calls
}

func (o *outcome) Resume(co *lua.Coroutine, _ []lua.Value) { o.open += o.suspended[co] }

// run runs a fresh chunk in a new state.
func (m mode) run(chunk *compile.Chunk, limits lua.Limits) (o outcome) {
	var out strings.Builder
	state := newState(limits, &out)
	defer state.Close()
	if m.resolved {
		chunk.Resolve(lua.GlobalsOf(stdlib.Modules()...))
	}
	if m.traced {
		state.Observer, state.Tag = &o, func() int { return o.open }
		o.suspended = map[*lua.Coroutine]int{}
	}
	if m.stepped {
		state.OnStep = func() { state.StartsLine() }
	}
	_, o.err = state.Run(context.Background(), chunk)
	o.printed, o.steps = out.String(), state.Steps()
	return o
}

// outcome runs source, and adds any error to what it prints.
func (m mode) outcome(source string) outcome {
	chunk, err := compile.Script("test.lua", source)
	if err != nil {
		return outcome{printed: fmt.Sprintf("syntax error: %v\n", err)}
	}
	o := m.run(chunk, classroom)
	if o.err != nil {
		o.printed += fmt.Sprintf("error: test.lua:%d: %s\n", o.err.Line, o.err.Message)
	}
	return o
}

// run runs chunk in a new state, and returns what it prints.
func run(ctx context.Context, chunk *compile.Chunk, limits lua.Limits) (string, *lua.Error) {
	var out strings.Builder
	state := newState(limits, &out)
	defer state.Close()
	_, err := state.Run(ctx, chunk)
	return out.String(), err
}

func mustCompile(t testing.TB, source string) *compile.Chunk {
	t.Helper()
	chunk, err := compile.Script("test.lua", source)
	if err != nil {
		t.Fatal(err)
	}
	return chunk
}

func readFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
