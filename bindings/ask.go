package bindings

import (
	"context"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/edit"
	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file runs Lua at a moment of a recorded run. The script is run again as
// far as that moment and then thrown away, so nothing can change the record.

// An Answer is what came of Lua at a [replay.Pause].
type Answer struct {
	Values  []string     // of an expression, each as one would type it
	Stop    *engine.Stop // its error, or nil
	Unknown []string     // the names that it read, and that stand for nothing there
	InVain  bool         // it changed the maze or a variable of the run, which does not last
}

// Variables returns the name of each variable that the script sets anywhere, sorted.
func (s *Script) Variables() []string {
	if s == nil || s.chunk == nil {
		return nil
	}
	globals, locals := s.chunk.Variables()
	return slices.Compact(slices.Sorted(slices.Values(append(globals, locals...))))
}

// IsQuestion reports whether an input that is typed at a pause is for
// [Prompt.Ask]. One that alters the script, defines only functions and
// constants, calls a new search or uses lab is for [Prompt.Eval].
func (p *Prompt) IsQuestion(s *Script, input string) bool {
	typed := edit.Read(input)
	if typed.Err != nil {
		typed = edit.Read("return " + input)
	}
	return p.scratch.IsQuestion(s.text(), typed, s.Variables())
}

// Ask runs an input as if it stood in the script at a pause. It sees the prompt's
// own variables behind those of the run, and any that it sets are the prompt's.
// The error is ctx's.
func (p *Prompt) Ask(ctx context.Context, at replay.Pause, input string, from Origin) (a Answer, err error) {
	chunk, stop := p.compile(input, from)
	if stop != nil {
		return Answer{Stop: stop}, nil
	}
	out := &liveExcerpt{out: p.out}
	defer out.flush()
	err = p.visit(ctx, at, out, func(s *scope) {
		if a = s.answer(ctx, chunk); a.Stop == nil {
			a.InVain = s.keep() || a.InVain || slices.ContainsFunc(edit.Read(input).Changed(), s.isTheRuns)
		}
	})
	return a, err
}

// Inspect is like [Prompt.Ask] for several expressions, but keeps and prints nothing.
func (p *Prompt) Inspect(ctx context.Context, at replay.Pause, expressions []string) ([]Answer, error) {
	answers := make([]Answer, len(expressions))
	return answers, p.visit(ctx, at, io.Discard, func(s *scope) {
		for i, expression := range expressions {
			var chunk *compile.Chunk
			if chunk, answers[i].Stop = compileExpression(expression); chunk != nil {
				answers[i] = s.answer(ctx, chunk)
			}
		}
	})
}

// ExpressionError returns what keeps a text from being an expression, or nil.
func ExpressionError(text string) *engine.Stop {
	_, stop := compileExpression(text)
	return stop
}

func compileExpression(text string) (*compile.Chunk, *engine.Stop) {
	const lead = "return "
	chunk, err := compile.Script("expression", lead+text)
	if err == nil {
		return chunk, nil
	}
	stop := syntaxStop(err)
	if stop.Column = max(0, stop.Column-len(lead)); edit.Read(text).OnlyDefines() {
		stop.Message, stop.Hint = "this sets a variable, and has no value", "To compare, write == and not =."
	}
	return nil, stop
}

// visit calls look with the scope of a pause.
func (p *Prompt) visit(ctx context.Context, at replay.Pause, out io.Writer, look func(*scope)) error {
	p.runImport(ctx)
	script, isScript := at.Trace.Strategy.(*Script)
	enter := func(run *lua.State) {
		s := newScope(run, script, p, at.Depth, out)
		defer s.host.state.Close()
		look(s)
	}
	if isScript {
		return script.stopAt(ctx, at.Trace.Setup, at.At, enter)
	}
	h, cursor := newHost(nil), at.Trace.Cursor()
	defer h.state.Close()
	cursor.Seek(at.At.Passed)
	h.walk = cursor.Resume(at.Trace.Setup)
	for i, value := range at.Call.Values {
		h.state.Globals().RawSetString(at.Call.Func.Params[i], luaValue(h.state, value))
	}
	enter(h.state)
	return ctx.Err()
}

// A scope runs Lua beside a run that stands still, and gives it that run's variables.
type scope struct {
	host   *host
	run    *lua.State
	depth  int
	shared []string // the script's globals and top-level locals, which the prompt has only copies of
	prompt *Prompt  // or nil
	env    *lua.Table

	set   map[string]lua.Value
	known map[string]bool // for each name that has been read, whether it ever stood for anything
}

func newScope(run *lua.State, script *Script, p *Prompt, depth int, out io.Writer) *scope {
	walk := run.Host.(*host).walk
	s := &scope{host: &host{walk: walk}, run: run, depth: depth, prompt: p, set: map[string]lua.Value{}, known: map[string]bool{}}
	if script != nil {
		globals, _ := script.chunk.Variables()
		s.shared = append(globals, script.text().Defined()...)
	}
	var friend *lua.State
	if p != nil {
		friend = p.host.state
	}
	s.host.state = run.NewInspector(lua.Options{Host: s.host, Output: out, Seed: walk.Seed, Limits: lua.Limits(walk.Limits())}, friend)
	meta := run.NewTable()
	meta.RawSetString("__index", lua.Define("index(table, name)", func(c *lua.Call) { c.Return(s.get(c.StringArg(1))) }).Function(""))
	meta.RawSetString("__newindex", lua.Define("newindex(table, name, value)", func(c *lua.Call) { s.set[c.StringArg(1)] = c.Arg(2) }).Function(""))
	s.env = run.NewTable()
	s.env.Metatable = meta
	return s
}

func (s *scope) get(name string) lua.Value {
	v, ok := s.lookUp(name)
	s.known[name] = s.known[name] || ok
	return v
}

func (s *scope) lookUp(name string) (lua.Value, bool) {
	if v, ok := s.set[name]; ok {
		return v, true
	}
	if v, ok := s.run.Variable(s.depth, name); ok || slices.Contains(s.shared, name) {
		return v, true
	}
	if s.prompt == nil || name == "lab" {
		return lua.Nil, false
	}
	v := s.prompt.host.state.Globals().RawGetString(name)
	return lua.WithGlobals(v, s.env), v != lua.Nil // so that a typed helper sees the run too
}

// unknown returns, sorted, the names that have been read and have never stood for anything.
func (s *scope) unknown() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.known)), func(name string) bool { return s.known[name] })
}

// isTheRuns reports whether a name is that of a variable of the run.
func (s *scope) isTheRuns(name string) bool {
	_, visible := s.run.Variable(s.depth, name)
	return visible || slices.Contains(s.shared, name)
}

func (s *scope) eval(ctx context.Context, chunk *compile.Chunk) ([]lua.Value, *engine.Stop) {
	clear(s.set)
	results, err := s.host.state.RunIn(ctx, chunk, s.env)
	if err != nil && len(err.Stack) == 0 { // the chunk takes every variable for a global
		err.Message = strings.Replace(err.Message, "global '", "variable '", 1)
	}
	return results, s.host.stopFor(err)
}

func (s *scope) answer(ctx context.Context, chunk *compile.Chunk) (a Answer) {
	clear(s.known)
	s.host.onAct = func() { a.InVain = true }
	results, stop := s.eval(ctx, chunk)
	a.Values, a.Stop, a.Unknown = showAll(results), stop, s.unknown()
	return a
}

// keep gives the prompt the variables that were set, and reports whether it left
// any out: the run's own, or a function, which would outlive the run that it needs.
func (s *scope) keep() (dropped bool) {
	for name, value := range s.set {
		if s.isTheRuns(name) || lua.TypeName(value) == "function" {
			dropped = true
		} else {
			s.prompt.host.state.Globals().RawSetString(name, value)
		}
	}
	return dropped
}
