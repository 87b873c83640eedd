package core

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/mazelab/mazelab/bindings/cause"
	"github.com/mazelab/mazelab/cmd/internal/course/lesson"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/engine/replay"
)

// A causeReport is the lines that must change, and how.
type causeReport struct {
	Label    string   `json:"label"`
	Headline string   `json:"headline"`
	Suspects []remark `json:"suspects"`
	Repair   string   `json:"repair,omitempty"` // the mended source
	Diff     string   `json:"diff,omitempty"`   // unified, that leads to it
}

// check checks a lesson by its rubric, and any other script by its task.
func (c *Core) check(ctx context.Context, d desk) (finding, error) {
	d.Work.Board, d.Work.Breakpoints = nil, nil // a check makes its own mazes
	if err := c.open(ctx, d); err != nil {
		return finding{}, err
	}
	if l := c.lessonOf(d.Work.Name); l != nil {
		return c.checkLesson(ctx, *l, d.Work.Source)
	}
	early := func(r verb.CheckResult) error { return c.tellEarly(checkFinding(r)) }
	r, err := verb.CheckRequest{Repair: true, Early: early}.Result(ctx, c.prompt.Env)
	if err != nil {
		return finding{}, err
	}
	return checkFinding(r), nil
}

func checkFinding(r verb.CheckResult) finding {
	v := r.Verdict
	h := text.VerdictHeading(r.Checked, r.Options, r.Verdict)
	f := finding{
		Label: h.Label, Headline: h.Text, Forms: r.Recursion.String(), Faults: remarksOn(v.Faults),
		Warnings: warningsOn(r.Checked), Notes: v.Notes, Board: failingBoard(v.Record),
		Printed: printedFault(v.Record, v.Faults),
		Cause:   causeReportOf(r.Strategy, replay.SourceOf(r.Checked), r.Suspects, *cmp.Or(r.Repair, new(""))),
	}
	if v.Faults = withoutFlags(v.Faults); len(v.Faults) > 0 {
		f.Full = written(func(s *term.Screen) { text.Verdict(s, r.Checked, r.Options, v) })
	}
	return f
}

// causeReportOf returns nil if there are no suspects. The repair may be "".
func causeReportOf(name, source string, suspects []cause.Suspect, repair string) *causeReport {
	if len(suspects) == 0 {
		return nil
	}
	heading := text.SuspectsHeading(suspects)
	b := &causeReport{Label: heading.Label, Headline: heading.Text, Repair: repair}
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
	return placedBoard("counterexample", rec.Setup)
}

func (c *Core) checkLesson(ctx context.Context, l lesson.Lesson, source string) (finding, error) {
	c.begin("checking")
	l.Limits = c.prompt.Library.Limits
	a, err := l.Check(ctx, []byte(source))
	switch stop := a.Syntax; {
	case err != nil || a.Err != nil:
		return finding{}, cmp.Or(err, a.Err)
	case a.Passed:
		_, err := verb.QuizRequest{Count: 1, Seed: new(int64)}.Result(ctx, c.prompt.Env)
		headline := "on all " + plaintext.Count(a.Mazes, "maze") + ". " + l.Moral
		return finding{Label: "passed", Headline: headline, HasQuiz: err == nil}, nil
	case stop != nil:
		return finding{Faults: []remark{{judge.ScriptError, stop.Line, stop.Column, stop.Message, stop.Hint}}}, nil
	}
	f := finding{
		Label: "not yet", Headline: a.Failure.Part.Name, Done: a.Done, Advice: a.Failure.Part.Advice,
		Faults: remarksOn(a.Failure.Faults), Warnings: warningsOn(a.Script), Board: failingBoard(a.Failure.Record),
		Printed: printedFault(a.Failure.Record, a.Failure.Faults),
	}
	if err := c.tellEarly(f); err != nil {
		return finding{}, err
	}
	c.begin("looking for the cause")
	err = l.FindCause(ctx, &a)
	f.Cause = causeReportOf(l.Name, source, a.Failure.Cause.Suspects, a.Failure.Cause.Repair)
	return f, err
}

func (c *Core) tellEarly(f finding) error {
	reply, err := json.Marshal(f)
	if err == nil {
		c.host.Early(reply)
	}
	return err
}
