package grading

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/view/page"
	"github.com/mazelab/mazelab/engine"
)

// WritePage writes the page for the teacher. The class is that of the
// submissions, graded by the rubric with [WithExhibits].
func (c Class) WritePage(w io.Writer, r *rubric.Rubric, submissions []lms.Submission) error {
	class := page.Class{Title: cmp.Or(r.Title, cmp.Or(r.Exam, &engine.Exam{}).Title, "The task "+string(r.Task))}
	class.Parts = r.Parts
	for i, g := range c.Submissions {
		class.Students = append(class.Students, g.student(submissions[i].Script))
	}
	for _, group := range c.Groups {
		shown := page.Group{Title: group.Cause, Proved: group.Proved}
		for _, i := range group.members {
			shown.Students = append(shown.Students, class.Students[i])
		}
		class.Groups = append(class.Groups, shown)
	}
	return page.WriteClass(w, class)
}

func (g Grade) student(script lms.Script) *page.Student {
	s := &page.Student{Name: g.Name, ID: g.ID, Late: g.Late, Score: g.Score, Result: g.result(), Exhibit: g.exhibit}
	if script, err := readScript(script); err == nil {
		s.Source = script.Source()
	}
	for _, p := range g.Parts {
		s.Parts = append(s.Parts, p.Status())
	}
	var guesses []page.Remark
	for _, suspect := range g.Suspects {
		remark := page.Remark{Label: fmt.Sprint("line ", suspect.Line), Text: suspect.Message, IsCause: true}
		remark.Lines = append([]int{suspect.Line}, suspect.Lines...) // the one that the words are about comes first
		if suspect.Proved {
			s.Remarks = append(s.Remarks, remark)
		} else {
			remark.Label = "perhaps " + remark.Label
			guesses = append(guesses, remark)
		}
	}
	for _, f := range g.Faults {
		remark := page.Remark{Label: summary(f), Text: strings.TrimSuffix(f.Message+". "+f.Hint, ". ")}
		if f.Line > 0 {
			remark.Lines = []int{f.Line}
		}
		s.Remarks = append(s.Remarks, remark)
	}
	s.Remarks = append(s.Remarks, guesses...)
	return s
}
