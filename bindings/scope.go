package bindings

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A Scope evaluates Lua inside a paused run. The Lua sees the run's variables, and
// behind those the prompt's. The run is a second one that is then thrown away, so
// nothing can change a record. A Scope evaluates only until the run goes on.
type Scope struct {
	host     *host
	run      *lua.State
	depth    int
	isGone   bool     // whether the call has given its frame to a tail call
	topLevel []string // the script's globals and top-level locals, which the prompt has only copies of
	prompt   *Prompt
	env      *lua.Table

	tests   map[string]*compile.Chunk // the expressions that Holds has compiled
	results []lua.Value               // of the latest Eval
	acted   bool                      // whether the Lua has moved the walker or changed the maze
	set     map[string]lua.Value
	known   map[string]bool // for each name that has been read, whether it was ever defined
}

// PauseAt runs a trace's strategy again as far as a pause, and calls look with the
// scope there. The error is ctx's.
func (p *Prompt) PauseAt(ctx context.Context, at replay.Pause, look func(*Scope)) error {
	p.runImport(ctx)
	script, isScript := at.Trace.Strategy.(*Script)
	enter := func(run *lua.State) {
		s := p.newScope(run, script, at.Depth)
		s.isGone = at.Gone
		defer s.host.state.Close()
		look(s)
	}
	if isScript {
		return script.stopAt(ctx, at.Trace.Setup, at.At, enter)
	}
	h, cursor := newHost(nil), at.Trace.Cursor()
	defer h.state.Close()
	cursor.Seek(at.At.Passed)
	h.walk = cursor.Fork(at.Trace.Setup)
	for i, value := range at.Call.Values {
		h.state.Globals().RawSetString(at.Call.Func.Params[i], luaValue(h.state, value))
	}
	enter(h.state)
	return ctx.Err()
}

var errChangesRun = errors.New("a condition may only look, and this one changes the run")

// PauseAtEach runs the script of a trace again, and calls look at each moment at which a
// condition is to be tested. It fails as soon as look does, or if look changes the run.
func (p *Prompt) PauseAtEach(
	ctx context.Context, trace *engine.Record, c replay.Condition, look func(*Scope, replay.Moment) error,
) error {
	script, isScript := trace.Strategy.(*Script)
	if !isScript {
		return fmt.Errorf("%s is not a script", trace.Strategy.Name())
	}
	p.runImport(ctx)
	var s *Scope
	var failure error
	pause := func(run *lua.State, now replay.Moment) {
		if s == nil {
			s = p.newScope(run, script, math.MaxInt)
		}
		h := run.Host.(*host)
		before := h.tracer.Len()
		failure = look(s, now)
		h.extraEvents += h.tracer.Len() - before // a look at the goal is an event
		if failure == nil && s.acted {
			failure = errChangesRun
		}
	}
	var last replay.Moment // the latest arrival at the line
	events := 0
	err := script.watch(ctx, trace.Setup, func(run *lua.State, passed int) bool {
		events = passed
		if c.Line != 0 && !run.Failed() && run.StartsLine() && run.Line() == c.Line {
			before := passed - run.Returning()
			if last.Line != 0 && last.Passed == before {
				last.Round++
			} else {
				last = replay.Moment{Passed: before, Line: c.Line}
			}
			pause(run, last)
		}
		for ; failure == nil && len(c.Among) > 0 && c.Among[0].Passed <= passed; c.Among = c.Among[1:] {
			pause(run, c.Among[0])
		}
		return failure != nil || passed > trace.Len() || passed == trace.Len() && trace.Lap != nil
	})
	if s != nil {
		s.host.state.Close()
	}
	if failure == nil && events != trace.Len() && trace.Stop == nil {
		failure = errChangesRun
	}
	return cmp.Or(err, failure)
}

// newScope returns that of the call at a depth. The script is nil for a native strategy.
func (p *Prompt) newScope(run *lua.State, script *Script, depth int) *Scope {
	walk := run.Host.(*host).walk
	s := &Scope{
		run: run, depth: depth, prompt: p, env: run.NewTable(),
		tests: map[string]*compile.Chunk{}, set: map[string]lua.Value{}, known: map[string]bool{},
	}
	if script != nil {
		s.topLevel, _ = script.chunk.Variables()
		for _, st := range script.outline() {
			s.topLevel = append(s.topLevel, st.Defines...)
		}
	}
	s.host = &host{walk: walk, onAct: func() { s.acted = true }}
	opts := lua.Options{Host: s.host, Output: io.Discard, Seed: walk.Seed, Limits: lua.Limits(walk.Limits())}
	s.host.state = run.NewInspector(opts, p.host.state)
	get := lua.Define("index(table, name)", func(c *lua.Call) { c.Return(s.get(c.StringArg(1))) })
	set := lua.Define("newindex(table, name, value)", func(c *lua.Call) { s.set[c.StringArg(1)] = c.Arg(2) })
	meta := run.NewTable()
	meta.RawSetString("__index", get.Function(""))
	meta.RawSetString("__newindex", set.Function(""))
	s.env.Metatable = meta
	return s
}

// Eval is like [Prompt.EvalAt], but prints to out.
func (s *Scope) Eval(ctx context.Context, input string, from Origin, out io.Writer) ([]string, *engine.Stop) {
	clear(s.known)
	chunk, stop := s.prompt.compile(input, from)
	if stop != nil {
		return nil, stop
	}
	excerpt := &liveExcerpt{out: out}
	defer excerpt.flush()
	s.host.state.Output = excerpt
	results, stop := s.eval(ctx, chunk)
	s.results = results
	return showAll(results), stop
}

// Holds reports whether an expression is neither false nor nil. It compiles each only once.
func (s *Scope) Holds(ctx context.Context, expression string) (bool, *engine.Stop) {
	if s.tests[expression] == nil {
		chunk, err := compile.Script("expression", "return "+expression)
		if err != nil {
			return false, syntaxStop(err)
		}
		s.tests[expression] = chunk
	}
	results, stop := s.eval(ctx, s.tests[expression])
	return len(results) > 0 && lua.IsTrue(results[0]), stop
}

func (s *Scope) eval(ctx context.Context, chunk *compile.Chunk) ([]lua.Value, *engine.Stop) {
	clear(s.set)
	if s.isGone {
		return nil, &engine.Stop{
			Cause: engine.ScriptError, Message: "this call made a tail call, so its frame and its variables are gone",
			Hint: "Go back to a step before the tail call, or select a call that still has its frame.",
		}
	}
	results, err := s.host.state.RunIn(ctx, chunk, s.env)
	return results, s.host.stopFor(err)
}

func (s *Scope) get(name string) lua.Value {
	v, ok := s.lookUp(name)
	s.known[name] = s.known[name] || ok
	return v
}

func (s *Scope) lookUp(name string) (lua.Value, bool) {
	if v, ok := s.set[name]; ok {
		return v, true
	}
	if v, ok := s.run.Variable(s.depth, name); ok || slices.Contains(s.topLevel, name) {
		return v, true
	}
	if name == "lab" {
		return lua.Nil, false
	}
	v := s.prompt.host.state.Globals().RawGetString(name)
	return lua.WithGlobals(v, s.env), v != lua.Nil // so that a typed helper sees the run too
}

// Undefined returns, sorted, the names that were read, by the latest [Scope.Eval] or since, and were never defined.
func (s *Scope) Undefined() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.known)), func(name string) bool { return s.known[name] })
}

// IsRunVariable reports whether a name is that of a variable of the run.
func (s *Scope) IsRunVariable(name string) bool {
	_, visible := s.run.Variable(s.depth, name)
	return visible || slices.Contains(s.topLevel, name)
}

// Keep gives the prompt the variables that the latest evaluation set. It reports whether any change is
// lost: one to the maze, to a variable of the run, or to a function, which would outlive the run that it needs.
func (s *Scope) Keep() (lost bool) {
	if len(s.results) > 0 && lua.TypeName(s.results[0]) != "function" {
		s.prompt.keepLast(s.results)
	}
	for name, value := range s.set {
		if s.IsRunVariable(name) || lua.TypeName(value) == "function" {
			lost = true
		} else {
			s.prompt.host.state.Globals().RawSetString(name, value)
		}
	}
	return lost || s.acted
}
