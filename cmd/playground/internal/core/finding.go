package core

import (
	"errors"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// A finding is what a run, a diff or a check has shown.
type finding struct {
	Label    string        `json:"label"` // as a terminal heads it: "passed", "different" and so on
	Headline string        `json:"headline"`
	Forms    string        `json:"forms,omitempty"` // of recursion, each with its line
	Faults   []remark      `json:"faults,omitempty"`
	Printed  []printedText `json:"printed,omitempty"`
	Cause    *causeReport  `json:"cause,omitempty"`
	Warnings []remark      `json:"warnings,omitempty"`
	Notes    []judge.Note  `json:"notes,omitempty"`
	Done     []string      `json:"done,omitempty"`    // the parts of a lesson that are passed
	HasQuiz  bool          `json:"hasQuiz,omitempty"` // whether a lesson that is passed offers questions
	Advice   string        `json:"advice,omitempty"`
	Board    *board        `json:"board,omitempty"` // the smallest maze that shows the fault
	Full     string        `json:"full,omitempty"`  // all of it, as a terminal shows it
}

// A remark is about a line of the script or, if that is 0, about all of it.
type remark struct {
	Code    judge.Code `json:"code,omitempty"`
	Line    int        `json:"line"`
	Column  int        `json:"column,omitempty"` // in bytes, from 1
	Message string     `json:"message"`
	Hint    string     `json:"hint,omitempty"`
}

func remarksOn(faults []judge.Fault) (remarks []remark) {
	for _, f := range faults {
		remarks = append(remarks, remark{f.Code, f.Line, f.Column, f.Message, f.Hint})
	}
	return remarks
}

// keepToLines makes each remark on a later line one on the whole script.
func (f *finding) keepToLines(lines int) {
	for _, remarks := range [][]remark{f.Faults, f.Warnings} {
		for i := range remarks {
			if remarks[i].Line > lines {
				remarks[i].Line, remarks[i].Column = 0, 0
			}
		}
	}
}

// written returns what a view writes on a terminal.
func written(view func(*term.Screen)) string {
	var text strings.Builder
	view(term.Sized(&text, 72, 24, true))
	return strings.TrimLeft(text.String(), "\n")
}

// plain returns what a view writes to a file.
func plain(view func(*term.Screen)) string {
	var text strings.Builder
	view(term.Plain(&text))
	return strings.TrimLeft(text.String(), "\n")
}

// withoutFlags returns faults that name no flag, even as a terminal shows them.
func withoutFlags(faults []judge.Fault) []judge.Fault {
	faults = slices.Clone(faults)
	for i := range faults {
		faults[i].Option = ""
	}
	return faults
}

func warningsOn(s engine.Strategy) (remarks []remark) {
	if script, ok := s.(*bindings.Script); ok {
		for _, w := range script.Warnings() {
			remarks = append(remarks, remark{Line: w.Line, Message: w.Message})
		}
	}
	return remarks
}

// runFinding puts the faults of a lesson in the lesson's words.
func (c *Core) runFinding(t workspace.Trace) finding {
	rec, d := t.Replay.Record, t.Diagnosis
	f := finding{Headline: t.Replay.Ending().Sentence, Warnings: warningsOn(rec.Strategy), Notes: d.Notes}
	script, isScript := rec.Strategy.(*bindings.Script)
	if l := c.lessonOf(rec.Strategy.Name()); l != nil && isScript {
		d.Faults, f.Advice = l.Reword(script, d.Faults)
		isUnasked := func(n judge.Note) bool { return n.Code == judge.NoPath } // a lesson that wants one says so
		f.Notes = slices.DeleteFunc(slices.Clone(f.Notes), isUnasked)
	}
	f.Printed = printedAnswer(rec, t.Diagnosis.Faults)
	if faults := withoutFlags(d.Faults); len(faults) > 0 {
		f.Faults = remarksOn(faults)
		f.Full = written(func(s *term.Screen) { text.Diagnosis(s, rec, judge.Diagnosis{Faults: faults}) })
	}
	return f
}

func diffFinding(r verb.DiffResult) finding {
	h := r.Heading()
	f := finding{Label: h.Label, Headline: h.Text, Full: written(func(s *term.Screen) { r.Write(s, true) })}
	f.Printed = printedPair(r)
	if r.ToBlame {
		f.Faults = remarksOn(r.Run.Diagnosis.Faults)
	}
	return f
}

// refusalFinding says why a work cannot be opened.
func refusalFinding(err error) finding {
	f := finding{Label: "error", Headline: err.Error()}
	if errors.Is(err, course.ErrUnknownTask) {
		f.Advice = "If this script is for a task file, open that file too: " +
			"press the script's name, and then Open a file."
	}
	return f
}
