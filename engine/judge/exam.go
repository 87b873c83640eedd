package judge

import (
	"context"

	"github.com/mazelab/mazelab/engine"
)

// Solve returns the right answer to a setup, by its task. That is nil if the task only verifies.
func Solve(ctx context.Context, setup engine.Setup) (engine.Solution, error) {
	if setup.Exam.Answer == nil {
		return engine.Solution{}, nil
	}
	return setup.Exam.Answer(ctx, ForTask(setup))
}

// satisfiesExam demands what a task's own code does, if it has any.
func satisfiesExam(ctx context.Context, r *engine.Record, memo *Memo) assessment {
	exam := r.Setup.Exam
	if exam == nil {
		return assessment{}
	}
	solution, err := memo.solve(ctx, r.Setup)
	if err != nil {
		return assessment{err: err}
	}
	want := solution.Answer
	ruling, err := rule(ctx, r, want)
	switch {
	case ruling.OK || err != nil:
		return assessment{err: err}
	case r.Setup.Prints:
		return found(incorrect, func(d *diagnoser) *Fault { return d.wrongPrinting(want, ruling) })
	}
	return found(incorrect, func(d *diagnoser) *Fault { return d.wrongAnswer(d.objection(want, ruling.Why)) })
}

// rule asks a task's verify about a run, or else compares its answer with the one that the task worked out.
func rule(ctx context.Context, r *engine.Record, want engine.Value) (engine.Ruling, error) {
	if verify := r.Setup.Exam.Verify; verify != nil {
		shown := *r
		shown.Setup = ForTask(r.Setup)
		return verify(ctx, &shown, want)
	}
	if r.Setup.Prints {
		text, _ := want.Text()
		return engine.Ruling{OK: printsText(r, text)}, nil
	}
	// A function that says no by falling off its end gives nil, where a brief would say false.
	return engine.Ruling{OK: sameValue(r.Answer, want) || want.IsNil() && claimsFailure(r.Answer)}, nil
}

// accepts reports whether the run's task would accept an answer.
func (d *diagnoser) accepts(answer engine.Value) bool {
	return satisfiesExam(d.ctx, engine.Run(d.ctx, Guess{Answer: answer}, d.Setup), nil).isRight()
}

// briefHint returns the task's brief as a hint, or "" if it has none.
func (d *diagnoser) briefHint() string {
	if d.Setup.Exam.Brief == "" {
		return ""
	}
	return "The task: " + d.Setup.Exam.Brief
}

// objection says what is wrong with a run, given what the task worked out and any reason that it gave.
func (d *diagnoser) objection(want engine.Value, why string) string {
	returned := "it returned " + clipped(d.Answer)
	switch {
	case why != "" && (!d.Setup.WantsAnswer || d.Answer.IsNil()):
		return why
	case why != "":
		return returned + ", but " + why
	case !d.accepts(want):
		return returned + ", which the task does not accept"
	}
	return returned + ", but the answer is " + clipped(want) + contrast(d.Answer, want)
}

// wrongAnswer describes a run to which its task objects.
func (d *diagnoser) wrongAnswer(objection string) *Fault {
	f := &Fault{Code: WrongAnswer, Message: objection, Event: atEnd, Hint: d.briefHint()}
	if f.Hint != "" && d.Setup.WantsAnswer && !d.Setup.MayBuild && d.Answer.IsNil() {
		f.Hint = "The script's answer is what its last line returns. Printing is not returning. " + f.Hint
	}
	return f
}

// Cases returns up to n of the setups that a check would begin with. None is a deep one.
func Cases(ctx context.Context, opts Options, n int) ([]engine.Setup, error) {
	c, err := newChecker(Guess{}, opts)
	if err != nil {
		return nil, err
	}
	setups := make([]engine.Setup, min(n, c.Mazes))
	for i := range setups {
		if setups[i], err = c.setup(ctx, i); err != nil {
			return nil, err
		}
	}
	return setups, nil
}

// Example returns a task's own example, or else one of its cases that is not too small.
func Example(ctx context.Context, rules engine.Rules) (*engine.Maze, error) {
	const fairSize = 145 // the turn of a maze with loops, and of no extreme size
	c, err := newChecker(Guess{}, Options{Rules: &rules})
	if err != nil {
		return nil, err
	} else if example := c.source.exam().Example; example != nil {
		return example, nil
	}
	setup, err := c.setup(ctx, min(fairSize, c.Mazes/2))
	return setup.Maze, err
}
