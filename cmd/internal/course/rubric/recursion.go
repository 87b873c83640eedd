package rubric

import (
	"context"
	"fmt"
	"slices"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// A script is recursive if it has a function of which two things hold:
//
//   - Its work is spread over its depths. That leaves out a loop at the bottom
//     of a decoy, and a helper such as each(list, f) that is merely nested.
//   - The result depends on its recursive calls: the part fails once they
//     return without doing anything. That leaves out a decoy beside a loop.
//
// Where recursion is asked for, it must also be more than a token, such as a
// countdown that hands on the answer of a loop.

// judgeRecursion takes the verdict of a check that passed, and fails it unless
// the script is recursive, or is not, as wanted.
func judgeRecursion(ctx context.Context, script *bindings.Script, opts judge.Options, v judge.Verdict, wanted bool) (judge.Verdict, error) {
	if v.Deepest == nil {
		return v, nil
	}
	trace, steps := script.Effort(ctx, v.Deepest.Setup)
	for _, r := range recursions(trace, steps) {
		if wanted && r.isToken(steps[len(steps)-1]) {
			continue
		}
		switch needed, err := isNeeded(ctx, script, r.fn, opts); {
		case err != nil || needed && wanted:
			return v, err
		case needed:
			return usesRecursion(r, v), nil
		}
	}
	if !wanted {
		return v, nil
	}
	return judge.Verdict{Mazes: v.Mazes, Faults: []judge.Fault{{
		Code: NoRecursion, Message: "it works, but it is not recursion that does the work",
		Hint: "Let each call deal with one cell, and call the function again for the next.",
	}}}, nil
}

// A recursion is what a trace shows of one function.
type recursion struct {
	fn    *engine.Func
	first engine.Event         // its first recursive call
	work  []int64              // the steps spent while it was open once, twice and so on
	cells map[engine.Cell]bool // those named by the first call at each depth
	forks bool                 // one of its calls makes two more

	open      int
	unwinding bool  // its last event was a return
	since     int64 // the steps that had been run when open last changed
}

// recursions returns the functions whose work is spread over their depths.
// Steps are as [bindings.Script.Effort] gives them.
func recursions(trace *engine.Record, steps []int64) []*recursion {
	var all []*recursion
	byFunc := map[*engine.Func]*recursion{}
	for i, e := range trace.Events(engine.Call, engine.Return) {
		r := byFunc[e.Func]
		if r == nil {
			r = &recursion{fn: e.Func, cells: map[engine.Cell]bool{}}
			byFunc[e.Func], all = r, append(all, r)
		}
		r.pass(e, steps[i])
	}
	return slices.DeleteFunc(all, func(r *recursion) bool { return !r.isSpread() })
}

// isSpread reports whether the function goes deeper from cell to cell, or else
// no one of its recursive depths does more than two thirds of their work.
func (r *recursion) isSpread() bool {
	return len(r.work) >= few && (len(r.cells) >= few || 3*slices.Max(r.work[1:]) <= 2*r.recursiveWork())
}

// few is the fewest depths, or cells, that show a recursion getting anywhere.
const few = 3

// isToken reports whether the function neither forks nor goes from cell to cell,
// and its recursive calls take under a fifth of all the script's steps.
func (r *recursion) isToken(all int64) bool {
	return !r.forks && len(r.cells) < few && 5*r.recursiveWork() < all
}

func (r *recursion) recursiveWork() (total int64) {
	for _, work := range r.work[1:] {
		total += work
	}
	return total
}

func (r *recursion) pass(e engine.Event, steps int64) {
	if r.open > 0 {
		r.work[r.open-1] += steps - r.since
	}
	r.forks = r.forks || e.Kind == engine.Call && r.open > 0 && r.unwinding
	if r.since, r.unwinding = steps, e.Kind == engine.Return; r.unwinding {
		r.open--
		return
	}
	if r.open++; r.open <= len(r.work) {
		return
	}
	if r.work = append(r.work, 0); r.open == 2 {
		r.first = e
	}
	if e.Named {
		r.cells[e.Cell] = true
	}
}

// isNeeded reports whether a script that passes a check fails it without the
// recursive calls of a function, whatever stands in for their results.
func isNeeded(ctx context.Context, script *bindings.Script, fn *engine.Func, opts judge.Options) (bool, error) {
	if opts.Rules.JudgesNothing() && opts.Against == nil {
		opts.Against = script // nothing else says what the answer should be
	}
	for _, result := range []string{"", "0", "true", "{}", `""`} {
		if passes, err := judge.Solves(ctx, script.WithoutRecursion(fn, result), opts); passes || err != nil {
			return false, err
		}
	}
	return true, nil
}

// usesRecursion fails a check for a recursion that is forbidden.
func usesRecursion(r *recursion, v judge.Verdict) judge.Verdict {
	return judge.Verdict{Mazes: v.Mazes, Faults: []judge.Fault{{
		Code: UsesRecursion, Line: r.first.Line,
		Message: fmt.Sprintf("%s is called while another call of %[1]s is open, and the result depends on that", r.fn.Name),
		Hint:    "This must be done without recursion. Keep the unfinished work in a table, and loop.",
	}}}
}
