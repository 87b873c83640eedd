package rubric

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// Vet finds whether the rubric is fit to give marks by, before it costs any
// student one. It runs the model answers. Its error names the rubric's line, or is ctx's.
func (r *Rubric) Vet(ctx context.Context, c Conditions) error {
	c.Memo = cmp.Or(c.Memo, new(judge.Memo))
	var checks []judge.Options
	for i := range r.Parts {
		p := &r.Parts[i]
		switch err := p.vet(ctx, c); {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil && p.table.File == nil:
			return err
		case err != nil:
			return fmt.Errorf("line %d: in the part %q, %w", p.table.Line("reference"), p.Name, err)
		}
		checks = append(checks, p.Options(ctx, c))
	}
	// No guess is recursive, and a single maze is meant to have a single answer.
	if slices.ContainsFunc(r.Parts, Part.needsRecursion) || len(r.Parts) == 1 && r.Parts[0].listed == 1 {
		return nil
	}
	guess, err := judge.FindGuess(ctx, checks...)
	if guess != nil {
		return fmt.Errorf("%w. Add mazes or families on which the answer is another", guess)
	}
	return err
}

func (p Part) needsRecursion() bool { return p.recursion != nil && *p.recursion }

func (p *Part) vet(ctx context.Context, c Conditions) error {
	rules := p.check.Rules
	if rules.JudgesNothing() && p.check.Against == nil && !p.path && !p.needsRecursion() {
		return errors.New("nothing says what the right answer is, so any script would pass. " +
			`Add a line that names your model answer, such as reference = "model.lua"`)
	}
	if rules.Exam != nil && rules.Exam.Cases != nil {
		return errors.New("the task is a handout, whose answers the students have. " +
			"Name the task file that it was made from")
	}
	opts := p.Options(ctx, c)
	err := judge.Vet(ctx, opts)
	if _, isGuess := errors.AsType[*judge.Guess](err); isGuess && p.check.Against != nil {
		return fmt.Errorf(`%w. Does the model return its result? If it is the marks that count, add the line `+
			`same = "report". If the answer needs other mazes to vary, change the families`, err)
	}
	if err != nil || !p.needsRecursion() {
		return err
	}
	return vetRecursion(ctx, opts)
}

// vetRecursion returns an error if no script can show, on a check's mazes, that recursion does its work.
func vetRecursion(ctx context.Context, opts judge.Options) error {
	const advice = "so nothing can meet recursion = true. Move that line to another part, or add other mazes"
	hasRoom := func(s engine.Setup) bool { return s.Maze.OpenCells() >= flow.MinDepth }
	if opts.Setups != nil && !slices.ContainsFunc(opts.Setups, hasRoom) {
		return errors.New("the mazes are too small for a recursion to show, " + advice)
	}
	if guess := judge.FindLikelyGuess(ctx, opts); guess != nil {
		return fmt.Errorf("%v is right on every maze. No result depends on a recursive call, %s", guess.Answer, advice)
	}
	return nil
}
