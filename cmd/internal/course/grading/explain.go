package grading

import (
	"context"
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/cause"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/view/page"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// An explanation is what a child finds out about one part once it has sent every
// mark, so that no failure in finding it can cost one.
type explanation struct {
	Part     int
	Feedback string          // in place of the part's own, or ""
	Suspects []cause.Suspect // for the teacher
	Exhibit  page.Exhibit
}

// usefulness says how much there is to learn from a result: most from a failure on a
// maze, of which the student may be told.
func usefulness(r rubric.Result) int {
	switch {
	case r.Passed || r.Record == nil:
		return 0
	case r.Part.IsSecret():
		return 1
	}
	return 2
}

// explain looks into the result of a part. If that has no failing run, all there is
// to show is the script on the task's example.
func (c *child) explain(
	ctx context.Context, e *explanation, script *bindings.Script, result rubric.Result, effort float64,
) (err error) {
	var fault *judge.Fault
	run := result.Record
	if usefulness(result) > 0 {
		if result, err = c.rubric.FindCause(ctx, script, result, c.conditions, effort); err != nil {
			return err
		}
		e.Feedback = feedback(script, result.ForStudent(), c.Limits)
		e.Suspects, fault = result.Cause.Suspects, &result.Faults[0]
	}
	if c.Detail < WithExhibits {
		return nil
	}
	if fault == nil {
		if run, err = example(ctx, script, c.rubric.Rules, c.Limits); err != nil {
			return err
		}
	}
	e.Exhibit, err = page.NewExhibit(ctx, run, fault)
	return err
}

func example(
	ctx context.Context, script *bindings.Script, rules engine.Rules, limits engine.Limits,
) (*engine.Record, error) {
	m, err := judge.Example(ctx, rules)
	if err != nil {
		return nil, err
	}
	setup, err := rules.Place(m, engine.Placement{})
	if err != nil {
		return nil, err
	}
	setup.Limits = limits
	return engine.Run(ctx, script, setup), nil
}

// feedback returns the text for a result that a student may see.
func feedback(script *bindings.Script, result rubric.Result, limits engine.Limits) string {
	var out strings.Builder
	screen, rec := term.Plain(&out), result.Record
	if result.Passed {
		fmt.Fprintf(screen, "Passed on %s.%s\n",
			plaintext.Count(result.Mazes-result.Unfinished, "maze"), text.Unfinished(result.Verdict))
		text.Notes(screen, result.Notes)
		return out.String()
	}
	text.Diagnosis(screen, rec, judge.Diagnosis{Faults: result.Faults})
	text.Paragraph(screen, term.Accent, "advice", result.Part.Advice)
	text.Suspects(screen, script.Source(), result.Cause.Suspects)
	if result.Cause.Repair != "" {
		fmt.Fprintln(screen)
		text.Repair(screen, script.Name(), script.Source(), result.Cause.Repair)
	}
	if rec != nil {
		again := text.Rerun{Record: rec, Script: rec.Strategy.Name(), Maze: "maze.txt", Limits: limits}
		fmt.Fprintf(screen, "\nTo watch it, save this maze as maze.txt:\n\n%s\nThen run: mazelab play %s\n",
			mazefile.Text(rec.Maze()), term.SafeLine(again.String()))
	}
	return out.String()
}
