package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/mazelab/mazelab/cmd/internal/course/grading"
	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/disk"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file is what grade writes.

func (f gradeRequest) outputs() []string { return []string{f.CSV, f.Feedback, f.Output, f.Page} }

func (f gradeRequest) zipsFeedback() bool { return files.HasEnding(f.Feedback, ".zip") }

// workbooks are the endings of spreadsheets that are never text. Blackboard's .xls is.
var workbooks = []string{".xlsx", ".ods", ".numbers"}

func (j *gradeJob) claimOutputs() error {
	switch {
	case j.Book == "" && (j.Column != "" || j.Output != "" || j.OutOf != 0):
		return errors.New("--column, --out-of and -o go with --gradebook FILE. For a new table of grades, " +
			"use --csv FILE")
	case j.Book != "" && j.Output == "":
		return errors.New("--gradebook is never changed: name a file for the filled copy, as in -o filled" +
			filepath.Ext(j.Book))
	case files.HasEnding(j.Output, workbooks...) || files.HasEnding(j.CSV, workbooks...):
		return errors.New("grades are written as text, and not as a workbook: choose a name that ends in .csv, " +
			"which any spreadsheet opens")
	}
	claim := j.Library.Files.Claim
	return errors.Join(claim("--csv", j.CSV), claim("--gradescope", j.Gradescope),
		claim("-o", j.Output), claim("--page", j.Page))
}

// detail returns the least that the outputs need.
func (j *gradeJob) detail() grading.Detail {
	switch {
	case j.Page != "":
		return grading.WithExhibits
	case j.Feedback != "" || j.JSON || len(j.download.Submissions) == 1:
		return grading.WithCauses
	}
	return grading.MarksAlone
}

func (j *gradeJob) claimFeedback() error {
	if j.Feedback == "" || j.zipsFeedback() {
		return j.Library.Files.Claim("--feedback", j.Feedback)
	}
	return j.Library.Files.ClaimIn("--feedback", j.Feedback, grading.FeedbackFiles(j.download.Submissions)...)
}

// openBook reads the gradebook, and settles what its column is out of.
func (j *gradeJob) openBook() error {
	if j.Book == "" {
		return nil
	}
	total := 0.0
	for _, part := range j.rubric.Parts {
		total += part.Points
	}
	if total == 0 {
		return errors.New("the rubric gives no points, so there are no marks for a gradebook")
	}
	file, err := j.Library.Files.Open(j.Book)
	if err == nil {
		defer file.Close()
		j.book, err = lms.ReadGradebook(file, j.Column, j.download)
	}
	if err == nil && j.OutOf == 0 {
		j.OutOf, err = j.book.Points()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", j.Book, files.Reason(err))
	}
	if j.OutOf == 0 {
		j.OutOf = total
		j.Note("%s does not say what %q is out of, so its marks are out of the rubric's %s. --out-of scales them.",
			j.Book, j.book.Heading(), term.FormatNumber(total))
	}
	return nil
}

// deliver writes the files first, so that a closed pipe cannot cost them. One that
// fails does not stop the rest.
func (j *gradeJob) deliver(class grading.Class) error {
	report, err := j.writeBook(class)
	results := grading.GradescopeResultsOf(class.Submissions[0], j.rubric)
	err = errors.Join(err, j.writeResults(results), j.writeFeedback(class), j.writePage(class))
	if j.CSV != "" {
		err = errors.Join(err, j.rewrite(j.CSV, []byte(class.CSV())))
	}
	switch {
	case j.JSON:
		return errors.Join(err, verb.WriteJSON(j.Out, struct {
			grading.Class
			Gradebook *lms.Report `json:"gradebook,omitempty"`
		}{class, report}))
	case len(class.Submissions) == 1:
		fmt.Fprint(j.Out, class.Submissions[0].Feedback())
	default:
		class.Write(j.Out)
	}
	if report != nil {
		report.Write(j.Out, j.Output)
	}
	return err
}

// writeBook returns a report only if it wrote a gradebook.
func (j *gradeJob) writeBook(class grading.Class) (*lms.Report, error) {
	if j.book == nil {
		return nil, nil
	}
	marks := make([]lms.Mark, len(class.Submissions))
	for i, g := range class.Submissions {
		if g.Graded {
			marks[i].Share = *g.Score / g.MaxScore
		} else {
			marks[i].Withheld = g.Faults[0].Message
		}
	}
	data, report := j.book.Fill(marks, j.OutOf)
	if err := j.rewrite(j.Output, data); err != nil {
		return nil, err
	}
	return &report, nil
}

func (j *gradeJob) writeFeedback(class grading.Class) error {
	if j.Feedback == "" {
		return nil
	}
	names := grading.FeedbackFiles(j.download.Submissions)
	if j.zipsFeedback() {
		archive, err := class.FeedbackZip(names)
		if err != nil {
			return err
		}
		return j.Library.Files.WriteFile(j.Feedback, archive)
	}
	disk.RemoveTemporary(j.Feedback)
	first := j.Library.Files.MkdirAll(j.Feedback)
	aside := files.KeptName(j.Library.Files, j.Feedback)
	kept := 0
	for i, name := range names {
		text := []byte(class.Submissions[i].Feedback())
		differed, err := j.Library.Files.Rewrite(filepath.Join(j.Feedback, name), filepath.Join(aside, name), text)
		first = cmp.Or(first, err)
		if differed {
			kept++
		}
	}
	if kept > 0 {
		j.Note("%s in %s said something else, which is kept in %s.", plaintext.Count(kept, "file"), j.Feedback, aside)
	}
	return first
}

// rewrite writes a file that the teacher may have edited since it was last written.
func (j *gradeJob) rewrite(name string, data []byte) error {
	aside := files.KeptName(j.Library.Files, name)
	differed, err := j.Library.Files.Rewrite(name, aside, data)
	if differed {
		j.Note("%s held something else, which is kept as %s.", name, aside)
	}
	return err
}

func (j *gradeJob) writePage(class grading.Class) error {
	if j.Page == "" {
		return nil
	}
	if j.book != nil { // it has "Lee, Ann" for Canvas's "leeann"
		class.Submissions = slices.Clone(class.Submissions)
		for i := range class.Submissions {
			class.Submissions[i].Name = cmp.Or(j.book.Name(i), class.Submissions[i].Name)
		}
	}
	var text bytes.Buffer
	if err := class.WritePage(&text, j.rubric, j.download.Submissions); err != nil {
		return err
	}
	return j.Library.Files.WriteFile(j.Page, text.Bytes())
}

func (j *gradeJob) writeResults(results grading.GradescopeResults) error {
	if j.Gradescope == "" {
		return nil
	}
	var text bytes.Buffer
	return errors.Join(verb.WriteJSON(&text, results), j.Library.Files.WriteFile(j.Gradescope, text.Bytes()))
}
