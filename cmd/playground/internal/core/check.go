package core

import (
	"cmp"
	"context"
	"encoding/json"
	"path"
	"slices"

	"github.com/mazelab/mazelab/bindings/cause"
	"github.com/mazelab/mazelab/cmd/internal/course/lesson"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// A blame is the lines that must change, and how.
type blame struct {
	Label    string   `json:"label"`
	Headline string   `json:"headline"`
	Suspects []remark `json:"suspects"`
	Repair   string   `json:"repair,omitempty"` // the mended source
	Diff     string   `json:"diff,omitempty"`   // unified, that leads to it
}

// check checks a lesson by its rubric, and any other script by its task.
func (c *Core) check(ctx context.Context, d desk) (finding, error) {
	if err := c.open(d); err != nil {
		return finding{}, err
	}
	if i := slices.IndexFunc(c.lessons, func(l lesson.Lesson) bool { return fileOf(l) == d.Work.Name }); i >= 0 {
		return c.checkLesson(ctx, c.lessons[i], d.Work.Source)
	}
	early := func(r verb.CheckResult) error { return c.tellEarly(checkFinding(r)) }
	r, err := verb.CheckRequest{Repair: true, Early: early}.Result(ctx, c.prompt.Env)
	if err != nil {
		return finding{}, err
	}
	f := checkFinding(r)
	f.Cause = blameOf(d.Work.Name, d.Work.Source, r.Suspects, *cmp.Or(r.Repair, new("")))
	return f, nil
}

func checkFinding(r verb.CheckResult) finding {
	full := func(s *term.Screen) {
		text.Verdict(s, r.Checked, r.Options, r.Verdict)
		text.Forms(s, r.Recursion)
	}
	f := headed(text.VerdictHeading(r.Checked, r.Options, r.Verdict), full)
	f.Faults, f.Notes, f.Board = remarksOn(r.Verdict.Faults), r.Verdict.Notes, failingBoard(r.Verdict.Record)
	f.Forms = r.Recursion.String()
	return f
}

// blameOf returns nil if there are no suspects. The repair may be "".
func blameOf(name, source string, suspects []cause.Suspect, repair string) *blame {
	if len(suspects) == 0 {
		return nil
	}
	heading := text.SuspectsHeading(suspects)
	b := &blame{Label: heading.Label, Headline: heading.Text, Repair: repair}
	for _, s := range suspects {
		b.Suspects = append(b.Suspects, remark{Line: s.Line, Message: s.Message})
	}
	if repair != "" {
		b.Diff = plain(func(s *term.Screen) { text.Repair(s, name, source, repair) })
	}
	return b
}

func failingBoard(rec *engine.Record) *board {
	if rec == nil || workspace.Compiles(rec.Strategy) != nil {
		return nil
	}
	return boardOf("counterexample", rec.Setup)
}

// fileOf returns the name of the student's file for a lesson, as a terminal would have it.
func fileOf(l lesson.Lesson) string { return path.Join(verb.LessonFolder, l.Name) }

func (c *Core) checkLesson(ctx context.Context, l lesson.Lesson, source string) (finding, error) {
	const effort = 0.3 // of a full search for the cause
	c.begin("checking")
	l.Limits = c.prompt.Library.Limits
	a, err := l.Check(ctx, []byte(source))
	switch stop := a.Syntax; {
	case err != nil || a.Err != nil:
		return finding{}, cmp.Or(err, a.Err)
	case a.Passed:
		return finding{Label: "passed", Headline: "on all " + term.Count(a.Mazes, "maze") + ". " + l.Moral}, nil
	case stop != nil:
		return finding{Faults: []remark{{judge.ScriptError, stop.Line, stop.Column, stop.Message, stop.Hint}}}, nil
	}
	f := finding{
		Label: "not yet", Headline: a.Failure.Part.Name, Done: a.Done, Advice: a.Failure.Part.Advice,
		Faults: remarksOn(a.Failure.Faults), Board: failingBoard(a.Failure.Record),
	}
	if err := c.tellEarly(f); err != nil {
		return finding{}, err
	}
	c.begin("looking for the cause")
	err = l.FindCause(ctx, &a, effort)
	f.Cause = blameOf(l.Name, source, a.Failure.Cause.Suspects, a.Failure.Cause.Repair)
	return f, err
}

func (c *Core) tellEarly(f finding) error {
	reply, err := json.Marshal(f)
	if err == nil {
		c.host.Early(reply)
	}
	return err
}
