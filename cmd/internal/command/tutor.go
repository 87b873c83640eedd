package command

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/course/lesson"
	"github.com/mazelab/mazelab/cmd/internal/course/task"
	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/cmd/internal/shell"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// A Tutor is a session's tutor, with the words for what it does.
type Tutor struct {
	*Runner
	*session.Tutor
	Command string // what the student would type to come back here

	watching bool // whether the program's Watch has the student
}

// Begin introduces the current exercise. An untouched starter's fault can wait
// until the student has read the file.
func (t *Tutor) Begin(ctx context.Context) error {
	if t.Current.Begun() {
		return t.Check(ctx)
	}
	t.heading()
	fmt.Fprintf(t.Out, "Open %s in your editor. It says what to do.\n", t.Out.Paint(term.Accent, term.SafeLine(t.Current.Path)))
	return nil
}

// Next begins the next exercise that has not passed, or else says that there is none.
func (t *Tutor) Next(ctx context.Context) error {
	if t.Advance(); t.Current == nil {
		t.congratulate()
		return nil
	}
	return t.Begin(ctx)
}

// List lists the lessons, with the status of each.
func (t *Tutor) List() {
	rows := [][]string{{"", "lesson", "file", "status"}}
	for _, e := range t.Exercises {
		style := map[string]term.Style{"passed": term.Good, "begun": term.Warning, "new": term.Dim}[e.Status()]
		rows = append(rows, []string{strconv.Itoa(e.Number), term.SafeLine(e.Title), term.SafeLine(e.Name), t.Out.Paint(style, e.Status())})
	}
	term.WriteTable(t.Out, rows, func(column int) bool { return column == 0 })
}

func (t *Tutor) heading() {
	fmt.Fprintf(t.Out, "\n%s\n", t.Out.Paint(term.Bold, term.SafeLine(fmt.Sprintf("Lesson %d: %s", t.Current.Number, t.Current.Title))))
}

// Check checks the current exercise, and says how it fared.
func (t *Tutor) Check(ctx context.Context) error {
	e := t.Current
	attempt, err := t.Attempt(ctx)
	if err != nil {
		return err
	}
	t.heading()
	switch {
	case attempt.Passed:
		text.Paragraph(t.Out, term.Good, "passed", strings.TrimSpace("on all "+term.Count(attempt.Mazes, "maze")+". "+e.Moral))
	case attempt.Err != nil:
		text.Paragraph(t.Out, term.Bad, "error", e.Path+": "+attempt.Err.Error())
	case attempt.Failure == nil:
		text.LuaError(t.Out, e.Name, attempt.Script.Source(), attempt.Syntax)
	default:
		text.Paragraph(t.Out, term.Good, "done", strings.Join(attempt.Done, "; "))
		text.Paragraph(t.Out, term.Warning, "not yet", attempt.Failure.Part.Name)
		return t.showFailure(ctx, attempt)
	}
	return nil
}

// showFailure explains a failure, and saves its maze for the student to try.
func (t *Tutor) showFailure(ctx context.Context, attempt *lesson.Attempt) error {
	failure, source := attempt.Failure, attempt.Script.Source()
	rec := failure.Record
	text.Diagnosis(t.Out, rec, judge.Diagnosis{Faults: failure.Faults})
	if rec == nil {
		text.Source(t.Out, source, failure.Faults[0].Line, 0)
	} else if failure.Faults[0].Cell == nil { // or else the fault has drawn it
		text.FinalMaze(t.Out, rec)
	}
	text.Paragraph(t.Out, term.Accent, "advice", failure.Part.Advice)
	if err := t.FindCause(ctx, attempt); err != nil || rec == nil {
		return err
	}
	text.Suspects(t.Out, source, failure.Cause.Suspects)
	if repair := failure.Cause.Repair; repair != "" {
		text.Repair(t.Out, t.Current.Name, source, repair)
	}
	if err := t.offerRun(ctx, *rec); err != nil && ctx.Err() == nil {
		t.Warn("%v", err)
	}
	return ctx.Err()
}

// offerRun saves what it takes to repeat a run in the student's folder, and gives the command.
func (t *Tutor) offerRun(ctx context.Context, rec engine.Record) error {
	path, err := t.SaveMaze(&rec)
	if err != nil || t.watching {
		return err
	}
	if err := t.Current.ShareTask(ctx, rec.Maze()); err != nil {
		return err
	}
	rec.Setup.Task = engine.Task(task.Name(rec.Setup.Rules))
	rerun := shell.Rerun{Record: &rec, Script: t.Current.Path, Maze: path, Limits: rec.Setup.Limits}
	fmt.Fprintf(t.Out, "To watch it: %s %s\n", t.spell("play"), term.SafeLine(rerun.String()))
	return nil
}

// GiveHint gives the current exercise's hint n, from 1, and reports whether more follow.
func (t *Tutor) GiveHint(n int) bool {
	hints := t.Current.Hints
	if len(hints) == 0 {
		writeLines(t.Out, "This lesson has no hints.")
		return false
	}
	n = min(n, len(hints))
	text.Paragraph(t.Out, term.Accent, fmt.Sprintf("hint %d of %d", n, len(hints)), hints[n-1])
	return n < len(hints)
}

func (t *Tutor) congratulate() {
	fmt.Fprintf(t.Out, "\n%s\nThere are more searches to read and to change: %s\n",
		t.Out.Paint(term.Good, "Every lesson passes. Well done!"), t.spell("help strategies"))
}
