package bindings

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/engine"
)

// A Condition picks out moments of a script's trace: each arrival at a line, or
// else each of some moments, at which an expression is true.
type Condition struct {
	Lua    string
	Line   int
	Among  []Moment // in order, and each that of an event
	Prompt *Prompt  // whose variables it may use, or nil
}

// Matches are the moments at which a [Condition] holds.
type Matches struct {
	Moments  []Moment
	Tried    int
	Failures int          // how many times it was an error, which counts as false
	Failure  *engine.Stop // the first of those
}

var errChangesRun = errors.New("a condition may only look, and this one changes the run")

// Where runs the script again to find where in its trace a condition holds. It
// refuses one that changes the run, never works, or needs a name that means nothing there.
func (s *Script) Where(ctx context.Context, trace *engine.Record, c Condition) (Matches, error) {
	chunk, stop := compileExpression(c.Lua)
	if stop != nil {
		return Matches{}, stop
	}
	if c.Prompt != nil {
		c.Prompt.runImport(ctx)
	}
	t := &trial{Condition: c, ctx: ctx, script: s, trace: trace, chunk: chunk}
	err := s.replay(ctx, trace.Setup, t.step)
	if t.scope != nil {
		t.scope.host.state.Close()
	}
	if err != nil {
		return Matches{}, err
	}
	return t.Matches, t.verdict()
}

// A trial tries a condition throughout one run.
type trial struct {
	Condition
	Matches
	ctx    context.Context
	script *Script
	trace  *engine.Record
	chunk  *compile.Chunk
	scope  *scope

	last   Moment // the latest arrival at the line
	passed int    // events so far
	err    error
}

func (t *trial) step(run *lua.State, passed int) (done bool) {
	t.passed = passed
	if t.Line != 0 && !run.Failed() && run.StartsLine() && run.Line() == t.Line {
		now := Moment{Passed: passed, Line: t.Line}
		if t.last.Line != 0 && t.last.Passed == passed {
			now.Round = t.last.Round + 1
		}
		t.last = now
		t.try(run, now)
	}
	for ; len(t.Among) > 0 && t.Among[0].Passed <= passed; t.Among = t.Among[1:] {
		t.try(run, t.Among[0])
	}
	return t.err != nil || passed > t.trace.Len() || passed == t.trace.Len() && t.trace.Lap != nil
}

func (t *trial) try(run *lua.State, now Moment) {
	if t.scope == nil {
		t.scope = newScope(run, t.script, t.Prompt, math.MaxInt, io.Discard)
		t.scope.host.onAct = func() { t.err = errChangesRun }
	}
	h := run.Host.(*host)
	before := h.tracer.Len()
	results, stop := t.scope.eval(t.ctx, t.chunk)
	h.asides += h.tracer.Len() - before // a look at the goal is an event
	t.Tried++
	switch {
	case stop != nil && stop.Cause.IsLimit():
		t.err = fmt.Errorf("the condition does not end: %w", stop)
	case stop != nil:
		if t.Failures++; t.Failure == nil {
			t.Failure = stop
		}
	case len(results) > 0 && results[0] != lua.Nil && results[0] != lua.Bool(false):
		t.Moments = append(t.Moments, now)
	}
}

func (t *trial) verdict() error {
	switch {
	case t.err != nil:
		return t.err
	case t.passed != t.trace.Len() && t.trace.Stop == nil:
		return errChangesRun
	case t.scope != nil && len(t.scope.unknown()) > 0:
		return errors.New(t.script.Unknown(t.scope.unknown()[0]))
	case t.Failures > 0 && t.Failures == t.Tried:
		return fmt.Errorf("the condition fails every time: %w", t.Failure)
	}
	return nil
}

// Unknown says, with no final full stop, that a name stands for nothing at some
// place in the script, which may be nil.
func (s *Script) Unknown(name string) string {
	variables := s.Variables()
	if slices.Contains(variables, name) {
		return name + " is a local that cannot be seen from there: it belongs to another call, or to other lines"
	}
	if near := Nearest(name, variables); near != "" {
		return fmt.Sprintf("there is no variable %s. The nearest name is %s", name, near)
	}
	return "there is no variable " + name
}
