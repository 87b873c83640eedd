package lesson

import (
	"bytes"
	"cmp"
	"context"
	"slices"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// An Attempt is a checked answer to a lesson.
type Attempt struct {
	Err     error            // why the answer is no script, or nil
	Script  *bindings.Script // nil if it is none
	Syntax  *engine.Stop     // its syntax error, with the lesson's hint if it has one, or nil
	Failure *rubric.Result   // the first part that it fails, as a student may see it; nil if it passes or cannot be run
	Done    []string         // the names of the parts before that one
	Passed  bool
	Mazes   int // how many runs were judged

	unexplained *rubric.Result // the whole failure, while its cause is worth looking for
}

// Check checks the text of an answer. The error is ctx's, or the lesson's own.
func (l Lesson) Check(ctx context.Context, text []byte) (Attempt, error) {
	var a Attempt
	if a.Script, a.Err = bindings.ReadScript(l.Name, bytes.NewReader(text)); a.Err != nil {
		return a, nil
	}
	if a.Syntax = a.Script.SyntaxError(); a.Syntax != nil {
		if s := l.slipIn(a.Script, "", judge.ScriptError); s.Has != nil && s.Faults == nil {
			a.Syntax.Hint = cmp.Or(s.Advice, a.Syntax.Hint)
		}
		return a, nil
	}
	result, err := l.Rubric.Check(ctx, a.Script, rubric.Conditions{Limits: l.Limits})
	if err != nil {
		return Attempt{}, err
	}
	a.Passed, a.Mazes = result.Passed, result.Mazes-result.Unfinished
	for i := 0; i < len(l.Parts) && (a.Passed || &l.Parts[i] != result.Part); i++ {
		a.Done = append(a.Done, l.Parts[i].Name)
	}
	if !a.Passed {
		a.Failure = l.inOwnWords(a.Script, result)
		if a.Failure.Faults[0].Code != Foreseen && l.isBegun(text) {
			a.unexplained = &result
		}
	}
	return a, nil
}

// FindCause adds to a failed attempt as much of its cause as the lesson reveals,
// unless that has been done. It is as slow as [rubric.Rubric.FindCause].
func (l Lesson) FindCause(ctx context.Context, a *Attempt) error {
	const effort = 0.3 // a student is waiting, and a lesson's script is short
	if a.unexplained == nil {
		return nil
	}
	explained, err := l.Rubric.FindCause(ctx, a.Script, *a.unexplained, rubric.Conditions{Limits: l.Limits}, effort)
	if err != nil {
		return err
	}
	a.unexplained = nil
	a.Failure.Cause = explained.ForStudent().Cause
	return nil
}

// inOwnWords returns a failure as the lesson puts it. Advice stands in for the hints of its faults.
func (l Lesson) inOwnWords(script *bindings.Script, failed rubric.Result) *rubric.Result {
	r := failed.ForStudent()
	r.Part, r.Faults = new(*r.Part), slices.Clone(r.Faults)
	if r.Record != nil && r.Record.Stop != nil && r.Part.IsSecret() {
		// The student may play this run, so why it stopped is no secret. It says nothing of what the part asks.
		r.Faults = slices.Clone(failed.Faults)
		r.Part.Name = "runs to its end"
		r.Part.Advice = ""
	}
	if r.Faults[0].Code != judge.Differs { // then the difference is only an echo
		r.Faults = slices.DeleteFunc(r.Faults, func(f judge.Fault) bool { return f.Code == judge.Differs })
	}
	s := l.slipIn(script, r.Part.Name, r.Faults[0].Code)
	r.Part.Advice = cmp.Or(s.Advice, r.Part.Advice)
	if s.Message != "" {
		r.Faults = []judge.Fault{{Code: Foreseen, Message: s.Message, Event: failed.Faults[0].Event}}
	} else if r.Part.Advice != "" {
		r.Faults = withoutHints(r.Faults)
	}
	return &r
}
