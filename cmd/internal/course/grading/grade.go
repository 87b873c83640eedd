package grading

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/cause"
	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/view/page"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// Empty is the code of the fault of a blank script.
const Empty judge.Code = "empty"

// The codes of the reasons why a part was not judged, and so has no score.
const (
	Timeout   judge.Code = "timeout"    // its process was killed for taking too long
	Crashed   judge.Code = "crashed"    // its process or the interpreter failed, or it passed the memory cap
	TooSlow   judge.Code = "too-slow"   // the script ran out of steps on a maze that the part lists
	TaskError judge.Code = "task-error" // the code of the task failed on its answer
)

// A Mark is the points that something earned.
type Mark struct {
	Graded   bool     `json:"graded"` // false if the machine could not judge it, or some of it
	Passed   bool     `json:"passed"`
	Score    *float64 `json:"score"` // nil unless it was graded
	MaxScore float64  `json:"max_score"`
}

// A Grade is how a submission fared.
type Grade struct {
	Name string      `json:"name"`
	ID   string      `json:"id"` // the course system's, or ""
	Late bool        `json:"late"`
	File string      `json:"file"`
	Task engine.Task `json:"task"`
	Mark
	Faults   []judge.Fault   `json:"faults"`   // those of all the parts, each code and line once; for the teacher
	Suspects []cause.Suspect `json:"suspects"` // on one part that failed; for the teacher
	Parts    []PartGrade     `json:"parts"`

	exhibit page.Exhibit
}

// LacksScript reports whether there was no script to judge. That says nothing of
// the student's work, so there is no score.
func (g Grade) LacksScript() bool { return !g.Graded && lms.IsProblem(g.Faults[0].Code) }

// A PartGrade is how a submission fared on one part of the rubric.
type PartGrade struct {
	Name string `json:"name"`
	Mark
	Feedback string `json:"feedback"` // for the student

	repeats bool // it failed just as the part before did
}

// A partResult is what became of one part.
type partResult struct {
	Faults   []judge.Fault
	Feedback string
	Unjudged bool
}

// A script decides how long its errors are, so a result keeps only so much.
const (
	longestMessage  = 500
	longestFeedback = 16 << 10
)

func newPartResult(faults []judge.Fault, feedback string) partResult {
	found := partResult{Feedback: trimFeedback(feedback)}
	for _, f := range text.FaultsWithFlags(faults) {
		found.Faults = append(found.Faults, judge.Fault{
			Code: f.Code, Line: f.Line, Cell: f.Cell,
			Message: plaintext.Truncate(f.Message, longestMessage, "…"),
			Hint:    plaintext.Truncate(f.Hint, longestMessage, "…"),
		})
	}
	return found
}

func trimFeedback(text string) string {
	return plaintext.Truncate(strings.TrimSpace(text), longestFeedback, "…")
}

// unrunnable fails a part of a submission that cannot be run, or leaves it unjudged if there is no script.
func unrunnable(code judge.Code, message string) partResult {
	found := newPartResult([]judge.Fault{{Code: code, Message: message}},
		fmt.Sprintf("%s: %s", code, term.Safe(message)))
	found.Unjudged = lms.IsProblem(code)
	return found
}

// notJudged leaves a part unjudged. The message is for the teacher, as it may tell of a secret maze.
func notJudged(code judge.Code, message string) partResult {
	found := newPartResult([]judge.Fault{{Code: code, Message: message}},
		fmt.Sprintf("%s: the grader could not finish checking this part, so it has no score yet. Tell your teacher.",
			code))
	found.Unjudged = true
	return found
}

// newGrade returns the grade of a submission before any part has been judged.
func newGrade(s lms.Submission, r *rubric.Rubric) Grade {
	return Grade{
		Name: s.Name, ID: s.ID, Late: s.Late, File: s.Script.Path, Task: r.Task,
		Mark: partResult{}.mark(0), Faults: []judge.Fault{}, Suspects: []cause.Suspect{},
	}
}

func (f partResult) mark(points float64) Mark {
	switch {
	case f.Unjudged:
		return Mark{MaxScore: points}
	case len(f.Faults) > 0:
		return Mark{Graded: true, Score: new(0.0), MaxScore: points}
	}
	return Mark{Graded: true, Passed: true, Score: &points, MaxScore: points}
}

func (m Mark) plus(other Mark) Mark {
	sum := func(a, b float64) float64 { return math.Round(1e6*(a+b)) / 1e6 } // so that 0.1 and 0.2 make 0.3
	total := Mark{MaxScore: sum(m.MaxScore, other.MaxScore)}
	if m.Graded && other.Graded {
		total.Graded = true
		total.Passed = m.Passed && other.Passed
		total.Score = new(sum(*m.Score, *other.Score))
	}
	return total
}

// add takes in the result of the next part. Among the faults, it puts first the reason why there is no score.
func (g *Grade) add(part rubric.Part, found partResult) {
	p := PartGrade{Name: part.Name, Mark: found.mark(part.Points), Feedback: found.Feedback}
	p.repeats = p.Graded && !p.Passed && g.Parts != nil && p.Feedback == g.Parts[len(g.Parts)-1].Feedback
	g.Parts = append(g.Parts, p)
	g.Mark = g.plus(p.Mark)
	for _, f := range found.Faults {
		isSame := func(old judge.Fault) bool { return old.Code == f.Code && old.Line == f.Line }
		switch {
		case slices.ContainsFunc(g.Faults, isSame):
		case found.Unjudged:
			g.Faults = slices.Insert(g.Faults, 0, f)
		default:
			g.Faults = append(g.Faults, f)
		}
	}
}

// explain takes in an explanation, once every part has been added.
func (g *Grade) explain(e explanation) {
	g.Suspects = append(g.Suspects, e.Suspects...)
	g.exhibit = e.Exhibit
	if i := slices.IndexFunc(g.Parts, func(p PartGrade) bool { return p.Name == e.Part }); i >= 0 {
		g.Parts[i].Feedback = trimFeedback(e.Feedback)
		g.Parts[i].repeats = false
	}
}
