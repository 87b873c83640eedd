package grading

import (
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
)

// This file makes an autograder for Gradescope, and the results that it leaves.

// GradescopeResults are what Gradescope reads from results.json. It needs a score for the
// whole or for every test, and has no way to say that there is none. So work that
// was not graded has no score of its own, and tests that say why they hold 0.
type GradescopeResults struct {
	Score  *float64 `json:"score,omitempty"`
	Output string   `json:"output,omitempty"`
	Tests  []test   `json:"tests"`
}

type test struct {
	Name       string   `json:"name"`
	Score      float64  `json:"score"`
	MaxScore   *float64 `json:"max_score,omitempty"`
	Status     string   `json:"status,omitempty"`
	Output     string   `json:"output"`
	Format     string   `json:"output_format"` // so that nothing is taken for HTML
	Visibility string   `json:"visibility"`
}

// ungraded returns a test that is out of nothing, and neither passed nor failed.
func ungraded(name, output, visibility string) test {
	return test{Name: name + ": not graded", Output: output, Format: "text", Visibility: visibility}
}

// noMark returns the results for work of which nothing was judged.
func noMark(reason string) GradescopeResults {
	return GradescopeResults{
		Output: "No mark was given: the 0 that Gradescope shows is not your score.",
		Tests:  []test{ungraded("Your work", reason, "visible")},
	}
}

// NoGradescopeResults are those of a grader that could not do its work. They give no
// reason, which could tell a student of the rubric.
func NoGradescopeResults() GradescopeResults {
	return noMark("The grader could not run. That is no fault of your script. Tell your teacher.")
}

// GradescopeResultsOf returns a grade by this rubric, with a test for each part.
func GradescopeResultsOf(g Grade, r *rubric.Rubric) GradescopeResults {
	if g.LacksScript() {
		return noMark(g.Parts[0].Feedback)
	}
	results := GradescopeResults{Score: g.Score}
	if !g.Graded {
		results.Output = "No mark was given, as a part could not be checked. " +
			"The total that Gradescope shows leaves that part out, and is not your score. Tell your teacher."
	}
	for i, p := range g.Parts {
		t := ungraded(p.Name, p.Feedback, r.Parts[i].Visibility)
		if p.Graded {
			t.Name = p.Name
			t.Score = *p.Score
			t.MaxScore = &p.MaxScore
			t.Status = p.Status()
		}
		results.Tests = append(results.Tests, t)
	}
	return results
}

// FirstFailure returns what is said of the first test that was not passed, or "".
func (r GradescopeResults) FirstFailure() string {
	for _, t := range r.Tests {
		if t.Status != "passed" {
			return "== " + t.Name + "\n" + t.Output
		}
	}
	return ""
}
