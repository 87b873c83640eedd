package grading

import (
	"context"
	"fmt"
	"strings"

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

// An explanation is what a child finds out about one part, once it has sent every mark.
type explanation struct {
	Part     string          // its name, or "" if there is none to explain
	Feedback string          // in place of the part's own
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

// explain looks into the most useful result of the script in hand. If it has no
// failing run, all there is to show is the script on the task's example.
func (c *child) explain(ctx context.Context, effort float64) (e explanation, err error) {
	if usefulness(c.mostUseful) == 0 {
		if c.Detail == WithExhibits {
			e.Exhibit, err = c.exhibitExample(ctx)
		}
		return e, err
	}
	result, err := c.rubric.FindCause(ctx, c.script, c.mostUseful, c.conditions, effort)
	if err != nil {
		return e, err
	}
	e = explanation{Part: result.Part.Name, Feedback: c.feedback(result), Suspects: result.Cause.Suspects}
	if c.Detail == WithExhibits {
		e.Exhibit, err = page.NewExhibit(ctx, result.Record, &result.Faults[0])
	}
	return e, err
}

func (c *child) exhibitExample(ctx context.Context) (page.Exhibit, error) {
	m, err := judge.Example(ctx, c.rubric.Rules)
	if err != nil {
		return page.Exhibit{}, err
	}
	setup, err := c.rubric.Place(m, engine.Placement{})
	if err != nil {
		return page.Exhibit{}, err
	}
	setup.Limits = c.Limits
	return page.NewExhibit(ctx, engine.Run(ctx, c.script, setup), nil)
}

// feedback returns as much as its student may be told of a result of the script in hand.
func (c *child) feedback(whole rubric.Result) string {
	script, result := c.script, whole.ForStudent()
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
		again := text.Rerun{Record: rec, Script: rec.Strategy.Name(), Maze: "maze.txt", Limits: c.Limits}
		fmt.Fprintf(screen, "\nTo watch it, save this maze as maze.txt:\n\n%s\nThen run: mazelab play %s\n",
			mazefile.Text(rec.Maze()), term.SafeLine(again.String()))
	}
	return out.String()
}
