package bindings

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/engine/replay"
)

var errChangesRun = errors.New("a condition may only look, and this one changes the run")

// CheckCondition implements [replay.Evaluator].
func (*Script) CheckCondition(text string) error {
	if stop := ExpressionError(text); stop != nil {
		return errors.New(strings.TrimSpace(fmt.Sprintf("%q is no condition: %v. %s", text, stop, stop.Hint)))
	}
	return nil
}

// Where implements [replay.Evaluator]. It refuses a condition that changes the run,
// never works, or needs a name that means nothing there.
func (s *Script) Where(ctx context.Context, trace *engine.Record, c replay.Condition) (replay.Matches, error) {
	return s.where(ctx, trace, c, nil)
}

// Evaluator returns that of a script, for conditions that may also use the prompt's variables.
func (p *Prompt) Evaluator(s *Script) replay.Evaluator { return promptEvaluator{s, p} }

type promptEvaluator struct {
	*Script
	prompt *Prompt
}

func (e promptEvaluator) Where(ctx context.Context, trace *engine.Record, c replay.Condition) (replay.Matches, error) {
	e.prompt.runImport(ctx)
	return e.where(ctx, trace, c, e.prompt)
}

func (s *Script) where(ctx context.Context, trace *engine.Record, c replay.Condition, p *Prompt) (replay.Matches, error) {
	chunk, stop := compileExpression(c.Text)
	if stop != nil {
		return replay.Matches{}, stop
	}
	t := &trial{Condition: c, ctx: ctx, script: s, prompt: p, trace: trace, chunk: chunk}
	err := s.watch(ctx, trace.Setup, t.step)
	if t.scope != nil {
		t.scope.host.state.Close()
	}
	if err != nil {
		return replay.Matches{}, err
	}
	return t.Matches, t.verdict()
}

// A trial tries a condition throughout one run.
type trial struct {
	replay.Condition
	replay.Matches
	prompt *Prompt // or nil
	ctx    context.Context
	script *Script
	trace  *engine.Record
	chunk  *compile.Chunk
	scope  *scope

	last   replay.Moment // the latest arrival at the line
	passed int           // events so far
	err    error
}

func (t *trial) step(run *lua.State, passed int) (done bool) {
	t.passed = passed
	if t.Line != 0 && !run.Failed() && run.StartsLine() && run.Line() == t.Line {
		now := replay.Moment{Passed: passed, Line: t.Line}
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

func (t *trial) try(run *lua.State, now replay.Moment) {
	if t.scope == nil {
		t.scope = newScope(run, t.script, t.prompt, math.MaxInt, io.Discard)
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
	if near := plaintext.Nearest(name, variables); near != "" {
		return fmt.Sprintf("there is no variable %s. The nearest name is %s", name, near)
	}
	return "there is no variable " + name
}
