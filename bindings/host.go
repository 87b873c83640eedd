package bindings

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/stdlib"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
)

// A host joins a Lua state to a walk.
type host struct {
	state *lua.State
	walk  *engine.Walk
	onAct func() // if set, is called before each move or mark

	readMarks bool // whether the script has asked what a run left: a mark, a visit or the walker's place
	readFree  bool // whether it has called maze.is_free, which may or may not be for the marks

	// These serve a traced run.
	tracer      *engine.Tracer
	funcs       map[*compile.Function]*engine.Func
	cellArgs    func(*compile.Function) (engine.CellArgs, bool) // nil if no one is to read the trace
	suspended   map[*lua.Coroutine]*engine.Suspension
	values      engine.Values
	extraEvents int // events that a question at a stop has added
}

// newHost returns a host that has no walk yet. The tracer may be nil.
func newHost(tracer *engine.Tracer) *host {
	h := &host{tracer: tracer}
	opts := lua.Options{Host: h, Output: h, Seed: func() int64 { return h.walk.Seed() }}
	if h.tracer != nil {
		opts.Observer, opts.Tag = h, tracer.Innermost
		h.funcs, h.suspended = map[*compile.Function]*engine.Func{}, map[*lua.Coroutine]*engine.Suspension{}
	}
	h.state = lua.NewState(opts, stdlib.Modules())
	h.state.Open(mazeTable())
	return h
}

// walkOf returns the walk on which a builtin works.
func walkOf(c *lua.Call) *engine.Walk { return c.Host.(*host).atLine() }

// marksOf is walkOf for a builtin that reads what a run has left.
func marksOf(c *lua.Call) *engine.Walk {
	c.Host.(*host).readMarks = true
	return walkOf(c)
}

// actOn is walkOf for a builtin that changes the walk.
func actOn(c *lua.Call) *engine.Walk {
	h := c.Host.(*host)
	if h.onAct != nil {
		h.onAct()
	}
	return h.atLine()
}

// atLine returns the walk, ready to record the line that the script has reached.
func (h *host) atLine() *engine.Walk {
	if h.tracer != nil {
		h.tracer.Line = h.state.Line()
	}
	return h.walk
}

// Write takes what the script prints.
func (h *host) Write(text []byte) (int, error) { return h.atLine().Write(text) }

// Call records a call of a Lua function.
func (h *host) Call(fn *compile.Function, args []lua.Value) {
	described := h.describe(fn)
	h.tracer.Line = h.state.CallerLine()
	if h.state.IsTailCall() {
		h.tracer.TailCall(described, h.record(args))
	} else {
		h.tracer.Call(described, h.record(args))
	}
	if maker, ok := lua.TagOf(h.state.Top().Function()); ok {
		h.tracer.MadeBy(maker)
	}
}

// Return records the return of a Lua function.
func (h *host) Return(results []lua.Value) {
	h.tracer.Line = h.state.Line()
	h.tracer.Return(h.record(results))
}

// Suspend records a yield.
func (h *host) Suspend(co *lua.Coroutine, calls int, values []lua.Value) {
	h.tracer.Line = h.state.Line()
	h.suspended[co] = h.tracer.Suspend(calls, h.record(values))
}

// Resume records that a coroutine goes on from a yield.
func (h *host) Resume(co *lua.Coroutine, values []lua.Value) {
	h.tracer.Line = h.state.Line()
	h.tracer.Resume(h.suspended[co], h.state.ResumerLine(), h.record(values))
	delete(h.suspended, co)
}

// recordIterations has the iterations of loops recorded, if the run is a trace that asks for them.
func (h *host) recordIterations() {
	if h.tracer == nil || !h.walk.Setup().Iterations {
		return
	}
	then := h.state.OnStep
	h.state.OnStep = func() {
		if line, ok := h.state.EndsIteration(); ok {
			h.tracer.Line = line
			h.tracer.Iteration()
		}
		if then != nil {
			then()
		}
	}
}

// Pose implements [lua.World].
func (h *host) Pose() lua.Pose {
	at := h.walk.Position()
	return lua.Pose{X: at.Col, Y: at.Row, Angle: h.walk.Heading()}
}

// Snapshot implements [lua.World].
func (h *host) Snapshot() string { return h.walk.Snapshot() }

// maxValues is how many arguments or results of one call are recorded.
const maxValues = 12

// record returns values as a trace keeps them. They hold until the next call.
func (h *host) record(values []lua.Value) engine.Values {
	h.values = h.values[:0]
	for _, v := range values[:min(len(values), maxValues)] {
		if fn, ok := v.(*lua.Function); ok && !fn.IsG {
			h.values = append(h.values, h.closure(fn))
		} else {
			h.values = append(h.values, summarize(v))
		}
	}
	if more := len(values) - maxValues; more > 0 {
		h.values = append(h.values, engine.Text(fmt.Sprintf("... %d more", more)))
	}
	return h.values
}

func (h *host) closure(fn *lua.Function) engine.Value {
	maker, ok := lua.TagOf(fn)
	if !ok {
		maker = -1
	}
	return h.tracer.Closure(h.describe(h.state.SourceOf(fn)), maker)
}

// describe returns the same pointer each time for one function.
func (h *host) describe(fn *compile.Function) *engine.Func {
	described := h.funcs[fn]
	if described == nil {
		described = &engine.Func{Name: fn.Name, Params: fn.Params, Line: fn.Line, Ordinal: fn.Ordinal()}
		if find := h.cellArgs; find != nil {
			described.CellArgs = sync.OnceValues(func() (engine.CellArgs, bool) { return find(fn) })
		}
		h.funcs[fn] = described
	}
	return described
}

// summarize keeps nil, a boolean or a number, and a few words about anything else.
func summarize(v lua.Value) engine.Value {
	switch v := v.(type) {
	case lua.Number:
		return engine.Number(float64(v))
	case lua.Bool:
		return engine.Bool(bool(v))
	}
	if v == nil || v == lua.Nil {
		return engine.Value{}
	}
	shown := lua.Summary(v)
	if t, ok := v.(*lua.Table); ok && (shown == "{}" || lua.At(t, 1) != lua.Nil) {
		return engine.ListText(shown, lua.Length(t))
	}
	return engine.Text(shown)
}

// run runs a chunk under the walk's limits.
func (h *host) run(ctx context.Context, chunk *compile.Chunk) ([]lua.Value, *engine.Stop) {
	h.state.Limits = lua.Limits(h.walk.Limits())
	results, err := h.state.Run(ctx, chunk)
	return results, h.stopFor(err)
}

// stopFor returns nil for no error.
func (h *host) stopFor(err *lua.Error) *engine.Stop {
	if err == nil {
		return nil
	}
	stop := causeOf(err, h.walk.Limits())
	stop.Line, stop.Repeating = err.Line, err.Repeating
	for _, frame := range err.Stack {
		stop.Stack = append(stop.Stack, engine.Frame(frame))
	}
	return stop
}

func causeOf(err *lua.Error, limits engine.Limits) *engine.Stop {
	stop := &engine.Stop{Cause: engine.ScriptError, Message: err.Message, Hint: err.Hint}
	switch err.Limit {
	case lua.DepthLimit:
		return limits.Exceeded(engine.DepthLimit)
	case lua.StepLimit:
		return limits.Exceeded(engine.StepLimit)
	case lua.MemoryLimit:
		return limits.Exceeded(engine.MemoryLimit)
	case lua.ChainLimit:
		stop.Cause = engine.FixedLimit
		stop.Message = fmt.Sprintf("more than %d calls were open at once, tail calls included", limits.Chain)
	case lua.FixedLimit, lua.Endless:
		stop.Cause = engine.FixedLimit
	case lua.Interrupted:
		stop.Cause = engine.Interrupted
	case lua.Internal:
		stop.Cause = engine.Internal
	}
	if brokenRule, ok := errors.AsType[*engine.Stop](err.Cause); ok {
		return brokenRule
	}
	return stop
}

func syntaxStop(err *syntax.Error) *engine.Stop {
	stop := &engine.Stop{
		Cause: engine.ScriptError, Message: err.Message, Hint: err.Hint, Line: err.Line, Column: err.Column,
	}
	switch {
	case err.TooBig:
		stop.Cause = engine.FixedLimit
	case err.Internal:
		stop.Cause = engine.Internal
	}
	return stop
}
