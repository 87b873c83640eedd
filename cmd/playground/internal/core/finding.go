package core

import (
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine/judge"
)

// A finding is what a run, a diff or a check has shown.
type finding struct {
	Label    string       `json:"label"` // as a terminal heads it: "passed", "different" and so on
	Headline string       `json:"headline"`
	Forms    string       `json:"forms,omitempty"` // of recursion, each with its line
	Faults   []remark     `json:"faults,omitempty"`
	Cause    *blame       `json:"cause,omitempty"`
	Warnings []remark     `json:"warnings,omitempty"`
	Notes    []judge.Note `json:"notes,omitempty"`
	Done     []string     `json:"done,omitempty"` // the parts of a lesson that are passed
	Advice   string       `json:"advice,omitempty"`
	Board    *board       `json:"board,omitempty"` // the smallest maze that shows the fault
	Full     string       `json:"full,omitempty"`  // all of it, as a terminal shows it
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

// headed returns a finding with a heading, and with all that a view writes.
func headed(h text.Heading, view func(*term.Screen)) finding {
	return finding{Label: h.Label, Headline: h.Text, Full: written(view)}
}

func runFinding(r workspace.Trace) finding {
	rec := r.Replay.Record
	f := finding{Headline: r.Replay.Ending().Sentence, Faults: remarksOn(r.Diagnosis.Faults), Notes: r.Diagnosis.Notes}
	if len(f.Faults) > 0 {
		f.Full = written(func(s *term.Screen) { text.Diagnosis(s, rec, r.Diagnosis) })
	}
	if script, ok := rec.Strategy.(*bindings.Script); ok {
		for _, w := range script.Warnings() {
			f.Warnings = append(f.Warnings, remark{Line: w.Line, Message: w.Message})
		}
	}
	return f
}

func diffFinding(r verb.DiffResult) finding {
	f := headed(r.Heading(), func(s *term.Screen) { r.Write(s, false) })
	if r.ToBlame {
		f.Faults = remarksOn(r.Run.Diagnosis.Faults)
	}
	return f
}
