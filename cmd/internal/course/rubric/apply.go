package rubric

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/cause"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// The codes of the faults that only a rubric finds.
const (
	NoRecursion   judge.Code = "no-recursion"
	UsesRecursion judge.Code = "uses-recursion"
	WrongForm     judge.Code = "wrong-form"
	UsesCounter   judge.Code = "uses-counter"
)

// Conditions are how a part is applied. They are the grader's choice, not the rubric's.
type Conditions struct {
	Limits  engine.Limits
	Workers int         // as in [judge.Options]
	Memo    *judge.Memo // likewise
}

// A Result is how a script fared on a part. A failure that is about no one maze has no record.
type Result struct {
	judge.Verdict
	Part  *Part
	Cause cause.Finding // once [Rubric.FindCause] has looked
}

// Apply checks a script against a part. The result is the same every time. The
// error is one of [judge.Check]'s, and never the script's fault.
func (p *Part) Apply(ctx context.Context, script *bindings.Script, c Conditions) (Result, error) {
	opts := p.Options(ctx, c)
	v, err := judge.Check(ctx, script, opts)
	switch {
	case err != nil:
		return Result{}, err
	case v.Passed:
		v = p.judgeStyle(ctx, script, opts, v)
	case v.Faults[0].Code == judge.Differs:
		// If the run is wrong in itself, that says more than the difference does.
		if own := judge.Diagnose(ctx, v.Record).Faults; len(own) > 0 {
			v.Faults = own
		}
	}
	return Result{Verdict: v, Part: p}, ctx.Err()
}

// Check applies the parts in turn, and returns the result of the first that a script
// fails, or else of the last. It counts the mazes of them all, and keeps their notes.
func (r *Rubric) Check(ctx context.Context, script *bindings.Script, c Conditions) (all Result, err error) {
	for i := range r.Parts {
		before := all.Verdict
		all, err = r.Parts[i].Apply(ctx, script, c)
		all.Mazes += before.Mazes
		if err != nil || !all.Passed {
			return all, err
		}
		all.Unfinished += before.Unfinished
		all.Cases = append(before.Cases, all.Cases...)
		isRepeated := func(n judge.Note) bool {
			return slices.ContainsFunc(before.Notes, func(old judge.Note) bool { return old.Code == n.Code })
		}
		all.Notes = append(before.Notes, slices.DeleteFunc(all.Notes, isRepeated)...)
	}
	return all, nil
}

// Options returns the check that asks all that the part does, but for recursion.
func (p *Part) Options(ctx context.Context, c Conditions) judge.Options {
	opts := p.check
	opts.Limits, opts.Workers, opts.Memo = c.Limits, c.Workers, c.Memo
	opts.Limits.Steps = cmp.Or(p.check.Limits.Steps, c.Limits.Steps)
	if p.path || p.sameMoves {
		opts.Require = func(trace *engine.Record) *judge.Fault { return p.unmetDemand(ctx, trace) }
	}
	return opts
}

// unmetDemand returns what a run that has no fault still lacks, or nil.
func (p *Part) unmetDemand(ctx context.Context, trace *engine.Record) *judge.Fault {
	if p.path && judge.DrawnPath(trace) == nil {
		if f := noPath(trace); f != nil {
			return f
		}
	}
	if p.sameMoves {
		return parting(trace, engine.Run(ctx, p.check.Against, trace.Setup))
	}
	return nil
}

// noPath describes a run that drew no path, or returns nil if there is none to draw.
func noPath(trace *engine.Record) *judge.Fault {
	start, goal := trace.Maze().Markers()
	if _, reachable := trace.Maze().Distance(*start, *goal); !reachable {
		return nil
	}
	f := &judge.Fault{
		Code: judge.NoPath, Event: trace.Len(), Message: "no path is drawn from G to H",
		Hint: "Leave an arrow in each cell of the path, with maze.mark(row, col, angle).",
	}
	if trace.Outcome == engine.Found {
		f.Message = "the walker reached H, but " + f.Message
	}
	for _, e := range trace.Events(engine.Mark) {
		if e.Cell != *start && trace.MarkAt(e.Cell) == '*' {
			f.Hint = "Stars count as a path only if one way from G to H passes through them all. " +
				"Does each cell of the path get one? Does a dead end lose its star when the search backs out of it?"
		}
	}
	return f
}

// parting describes the first move of a trace that the reference does not make, or returns nil.
func parting(trace, reference *engine.Record) *judge.Fault {
	at, parted := judge.Part(trace, reference)
	if !parted {
		return nil
	}
	f := &judge.Fault{
		Code: judge.Differs, Cell: &at.From, Event: at.Events[0],
		Message: fmt.Sprintf("on move %d, from %v, the walker %s, but in %s it %s",
			at.Move, at.From, at.Action(0), reference.Strategy.Name(), at.Action(1)),
	}
	if f.Event < trace.Len() {
		f.Line = trace.Event(f.Event).Line
	}
	return f
}

// IsSecret reports whether a student is told less of a failure than its message.
func (p *Part) IsSecret() bool { return p.secrecy != nothingSecret }

// ForStudent returns as much of the result as a student may see. Of a secret
// part that is each fault's code and line, and no cause. A secret maze takes the messages
// with it, since a script can write the maze into an error.
func (r Result) ForStudent() Result {
	if r.Part.reveal == RevealFault {
		r.Cause.Suspects = nil
	}
	if r.Part.reveal != RevealRepair {
		r.Cause.Repair = ""
	}
	if !r.Part.IsSecret() {
		return r
	}
	bare := judge.Verdict{Passed: r.Passed, Mazes: r.Mazes, Unfinished: r.Unfinished, TooSlow: r.TooSlow}
	if r.Part.secrecy == secretMessages {
		bare.Record = r.Record
	}
	for _, f := range r.Faults {
		bare.Faults = append(bare.Faults, judge.Fault{
			Code: f.Code, Line: f.Line, Message: "the details of this test are kept secret",
		})
	}
	return Result{Verdict: bare, Part: r.Part}
}
