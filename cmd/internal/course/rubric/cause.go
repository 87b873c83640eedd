package rubric

import (
	"context"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/cause"
	"github.com/mazelab/mazelab/engine/judge"
)

// A Reveal is how much a student is told of why a part fails.
type Reveal string

// The steps, each of which includes those before it.
const (
	RevealFault  Reveal = "fault"  // what went wrong, on the smallest maze
	RevealLine   Reveal = "line"   // where to look, and a question
	RevealRepair Reveal = "repair" // the edit itself
)

// FindCause adds its cause to the result of a part that a script failed. A repair
// must meet the whole rubric. The effort is as in [cause.Options], and the error is ctx's.
func (r *Rubric) FindCause(
	ctx context.Context, script *bindings.Script, failed Result, c Conditions, effort float64,
) (Result, error) {
	var err error
	failed.Cause, err = cause.Find(ctx, script, failed.Verdict, cause.Options{
		Check: failed.Part.Options(ctx, c), Accept: r.Accepts(failed.Part, c), Effort: effort,
	})
	return failed, err
}

// Accepts returns a test of all that the rubric asks, for a script that has passed the [Part.Options] of one part.
func (r *Rubric) Accepts(passed *Part, c Conditions) func(context.Context, *bindings.Script) (bool, error) {
	return func(ctx context.Context, script *bindings.Script) (bool, error) {
		for i := range r.Parts {
			if p := &r.Parts[i]; p != passed || p.recursion != nil || p.noCounter {
				if ok, err := p.accepts(ctx, script, c); !ok {
					return false, err
				}
			}
		}
		return true, nil
	}
}

// accepts reports whether a script passes the part, without the work of saying why not.
func (p *Part) accepts(ctx context.Context, script *bindings.Script, c Conditions) (bool, error) {
	opts := p.Options(ctx, c)
	v, err := judge.Hunt(ctx, script, opts)
	if err != nil || !v.Passed {
		return false, err
	}
	passed := p.judgeStyle(ctx, script, opts, v).Passed
	return passed && ctx.Err() == nil, ctx.Err()
}
