package verb

import (
	"context"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/course/lesson"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// A Tutor takes a student through some exercises, for one use of learn.
type Tutor struct {
	*Env
	Current *lesson.Exercise // nil once all have passed
	Command string           // what the student would type to come back here

	exercises []*lesson.Exercise
	dir       string
	guard     *files.Guard
	watching  bool // whether [Env.Teach] has the student
}

func (t *Tutor) checkAllBegun(ctx context.Context) error {
	for _, e := range t.exercises {
		if err := t.guard.Protect(e.Path); err != nil {
			return err
		}
		if t.Workspace != nil && t.Workspace.IsUnsaved(e.Path) {
			t.Warn("%s has unsaved alterations, which are not checked until you :save them", e.Path)
		}
	}
	defer t.Library.Busy("checking")()
	for _, e := range t.exercises {
		if e.Begun() {
			if _, err := e.Attempt(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *Tutor) teach(ctx context.Context) error {
	switch {
	case t.Current == nil:
		return t.Begin(ctx)
	case t.watching:
		return t.Teach(ctx, t)
	}
	err := t.Check(ctx)
	if err == nil && !t.Current.Passed() {
		fmt.Fprintf(t.Out, "\nEdit %s, and check it again: %s\nFor a hint, add --hint\n",
			term.SafeLine(t.Current.Path), t.Command)
	}
	return err
}

// Begin introduces the current exercise, or says that all have passed. An untouched
// starter's fault can wait until the student has read the file.
func (t *Tutor) Begin(ctx context.Context) error {
	switch {
	case t.Current == nil:
		fmt.Fprintf(t.Out, "\n%s\nThere are more searches to read and to change: %s\n",
			t.Out.Paint(term.Good, "Every lesson passes. Well done!"), t.Spell("help strategies"))
	case t.Current.Begun():
		return t.Check(ctx)
	default:
		t.heading()
		fmt.Fprintf(t.Out, "Open %s in your editor. It says what to do.\n",
			t.Out.Paint(term.Accent, term.SafeLine(t.Current.Path)))
	}
	return nil
}

// Next begins the next exercise that has not passed, or else says that there is none.
func (t *Tutor) Next(ctx context.Context) error {
	t.Current = lesson.Next(t.exercises, t.Current.Number)
	return t.Begin(ctx)
}

// List lists the lessons, with the status of each.
func (t *Tutor) List() {
	rows := [][]string{{"", "lesson", "file", "status"}}
	for _, e := range t.exercises {
		style := map[string]term.Style{"passed": term.Good, "begun": term.Warning, "new": term.Dim}[e.Status()]
		status := t.Out.Paint(style, e.Status())
		rows = append(rows, []string{strconv.Itoa(e.Number), term.SafeLine(e.Title), term.SafeLine(e.Name), status})
	}
	term.WriteTable(t.Out, rows, func(column int) bool { return column == 0 })
}

func (t *Tutor) heading() {
	title := fmt.Sprintf("Lesson %d: %s", t.Current.Number, t.Current.Title)
	WriteLines(t.Out, "", t.Out.Paint(term.Bold, term.SafeLine(title)))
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
		mazes := plaintext.Count(attempt.Mazes, "maze")
		text.Paragraph(t.Out, term.Good, "passed", strings.TrimSpace("on all "+mazes+". "+e.Moral))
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
	stop := t.Library.Busy("looking for the cause")
	err := t.Current.FindCause(ctx, attempt)
	stop()
	if err != nil || rec == nil {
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
	path := filepath.Join(t.dir, failingMaze)
	err := t.guard.WriteFile(path, []byte(mazefile.Text(rec.Maze())))
	if err != nil || t.watching {
		return err
	}
	if err := t.Current.ShareTask(ctx, rec.Maze()); err != nil {
		return err
	}
	rec.Setup.Task = engine.Task(course.TaskName(rec.Setup.Rules))
	rerun := text.Rerun{Record: &rec, Script: t.Current.Path, Maze: path, Limits: rec.Setup.Limits}
	fmt.Fprintf(t.Out, "To watch it: %s %s\n", t.Spell("play"), term.SafeLine(rerun.String()))
	return nil
}

// GiveHint gives the current exercise's hint n, from 1, and reports whether more follow.
func (t *Tutor) GiveHint(n int) bool {
	hints := t.Current.Hints
	if len(hints) == 0 {
		WriteLines(t.Out, "This lesson has no hints.")
		return false
	}
	n = min(n, len(hints))
	text.Paragraph(t.Out, term.Accent, fmt.Sprintf("hint %d of %d", n, len(hints)), hints[n-1])
	return n < len(hints)
}

// FollowSave makes current an exercise whose file has changed, and reports whether one has.
func (t *Tutor) FollowSave() bool {
	for _, e := range t.exercises {
		if e.Reread() {
			t.Current = e
			return true
		}
	}
	return false
}

// Attempt checks the current exercise, unless that has been done. The error is ctx's.
func (t *Tutor) Attempt(ctx context.Context) (*lesson.Attempt, error) {
	defer t.Library.Busy("checking")()
	return t.Current.Attempt(ctx)
}

// use makes the current exercise the strategy, if it compiles, and loads any maze on which it fails.
func (t *Tutor) use(ctx context.Context) error {
	attempt, err := t.Attempt(ctx)
	if err != nil || attempt.Script == nil || attempt.Syntax != nil {
		return err
	}
	if err := t.Workspace.Use(t.Current.Path); err != nil {
		return err
	}
	lastMaze := ""
	if f := attempt.Failure; f != nil && f.Record != nil {
		rec := *f.Record
		rec.Strategy = attempt.Script
		lastMaze, err = t.Workspace.LoadFailure(failingMaze, &rec, f.Faults, f.Cause.Suspects)
	}
	t.Note("Using %s: :edit it, :save it and :learn again.", t.Current.Path)
	t.offerFailure(lastMaze)
	return err
}
