package judge

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// This file finds what is wrong with a check itself.

// Vet tries what a check would judge by, with no strategy to judge: the task's
// own code, and [Options.Against]. It fails where [Check] would fail through no
// fault of a strategy, and also if the answer never varies.
func Vet(ctx context.Context, opts Options) error {
	model := opts.Against
	if model == nil {
		model = Guess{}
	}
	c, err := newChecker(model, opts)
	if err != nil {
		return err
	}
	if opts.Against == nil {
		err = c.vetCases(ctx)
	} else {
		err = c.vetModel(ctx)
	}
	if err != nil {
		return err
	}
	return c.refuseUnvarying(ctx)
}

func (c *checker) vetModel(ctx context.Context) error {
	failed, err := (&hunt{checker: c}).run(ctx)
	if failed != nil {
		return fmt.Errorf("%s itself fails: %s", c.strategy.Name(), c.explain(ctx, failed.trial).Faults[0].Message)
	}
	return err
}

// vetCases has a task make, answer and vet every case.
func (c *checker) vetCases(ctx context.Context) error {
	for err := range inOrder(ctx, 0, c.Mazes, c.Workers, c.vetCase) {
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (c *checker) vetCase(ctx context.Context, i int) error {
	if c.source.rules.Exam == nil {
		return nil
	}
	setup, err := c.setup(ctx, i)
	if err != nil {
		return err
	}
	if fair, err := isFair(ctx, setup); err != nil {
		return err
	} else if !fair {
		return fmt.Errorf("the task %s does not admit maze number %d", c.Rules.Task, i+1)
	}
	if _, err := c.Memo.solve(ctx, setup); err != nil {
		return err
	}
	return vetExam(ctx, setup)
}

func vetExam(ctx context.Context, setup engine.Setup) error {
	if setup.Exam.Vet == nil {
		return nil
	}
	return setup.Exam.Vet(ctx, ForTask(setup))
}

// vetBriefly does as much of [Vet] as every check can afford.
func (c *checker) vetBriefly(ctx context.Context) error {
	if c.isGiven() {
		return nil
	}
	if err := c.vetCase(ctx, 0); err != nil {
		return err
	}
	return c.refuseUnvarying(ctx)
}

// vetted returns an assessment as it is, unless it is an objection by a task that is itself wrong.
func vetted(ctx context.Context, setup engine.Setup, f assessment) assessment {
	if f.symptom == incorrect {
		f.err = vetExam(ctx, setup)
	}
	return f
}

// refuseUnvarying returns an error if a task that wants an answer has the same one
// on every maze. Given mazes are let be, as one answer may be their very point.
func (c *checker) refuseUnvarying(ctx context.Context) error {
	if c.isGiven() || !c.source.rules.WantsAnswer {
		return nil
	}
	opts := c.Options
	opts.Mazes = max(opts.Mazes, fullRange)
	found, err := FindGuess(ctx, opts)
	if found == nil {
		return err
	}
	whose := "the task " + string(c.Rules.Task)
	if c.Against != nil {
		whose = c.Against.Name()
	}
	return fmt.Errorf("the answer never varies: for %s, %w", whose, found)
}

// A Guess is a strategy that gives one answer on every maze. It is also the error of a check that it passes.
type Guess struct {
	Answer   engine.Value
	MarksAll bool // it first marks every cell
}

func (g *Guess) Error() string {
	switch {
	case g.MarksAll:
		return fmt.Sprintf("a script that only marked every cell and returned %s would pass. "+
			"verify sees the marks that "+
			"a script leaves, so it must not search with maze.is_free or maze.mark: do that in answer",
			clipped(g.Answer))
	case g.Answer.IsNil():
		return "a script that did nothing would pass"
	}
	return fmt.Sprintf("%s is right on every maze, so a script that only returned that would pass", clipped(g.Answer))
}

// FindGuess returns a guess that passes all of some checks, or nil. It tries the
// likely ones, and the answer to the first maze.
func FindGuess(ctx context.Context, checks ...Options) (*Guess, error) {
	c, err := newChecker(Guess{}, checks[0])
	if err != nil {
		return nil, err
	}
	guesses := likelyGuesses(c.source.rules)
	if c.source.rules.WantsAnswer {
		first, err := c.setup(ctx, 0)
		if err != nil {
			return nil, err
		}
		guesses = slices.Insert(guesses, 0, Guess{Answer: Wanted(ctx, brief(first), c.Options)})
	}
	return firstToPass(ctx, guesses, checks), ctx.Err()
}

// FindLikelyGuess is like [FindGuess], for a guess that needs no knowledge of the answers.
func FindLikelyGuess(ctx context.Context, opts Options) *Guess {
	return firstToPass(ctx, likelyGuesses(*opts.Rules), []Options{opts})
}

func likelyGuesses(rules engine.Rules) (guesses []Guess) {
	answers := []engine.Value{
		{}, engine.Bool(false), engine.Bool(true), engine.List(), engine.String(""),
		engine.Number(0), engine.Number(1), engine.Number(-1), engine.Number(math.Inf(1)),
	}
	for _, answer := range answers {
		guesses = append(guesses, Guess{Answer: answer})
	}
	if rules.WantsAnswer && rules.Exam != nil && rules.Exam.Verify != nil {
		for _, answer := range answers {
			guesses = append(guesses, Guess{Answer: answer, MarksAll: true})
		}
	}
	return guesses
}

// firstToPass passes over a check in which nothing judges an answer.
func firstToPass(ctx context.Context, guesses []Guess, checks []Options) *Guess {
	for _, g := range guesses {
		fails := func(opts Options) bool {
			opts.Progress, opts.Workers = nil, 1
			v, err := Hunt(ctx, g, opts) // a verify that cannot make sense of the guess has not accepted it
			return err != nil || !v.Passed || v.Unjudged
		}
		if !slices.ContainsFunc(checks, fails) {
			return &g
		}
	}
	return nil
}

// Name returns "a guess".
func (Guess) Name() string { return "a guess" }

// Task returns [engine.Find], though a guess will do for any.
func (Guess) Task() engine.Task { return engine.Find }

// Search gives the answer at once. It prints a string, if the task asks for that.
func (g Guess) Search(_ context.Context, w *engine.Walk) (engine.Value, error) {
	for c := range gridCells(w.Maze().Size()) {
		if g.MarksAll && !w.IsWall(c) {
			w.Mark(c, '*')
		}
	}
	if text, ok := g.Answer.Text(); ok && w.Rules().Prints {
		_, err := w.Write([]byte(text))
		return engine.Value{}, err
	}
	return g.Answer, nil
}
