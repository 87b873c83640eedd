package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/mazelab/mazelab/cmd/internal/command"
	"github.com/mazelab/mazelab/cmd/internal/course/gradebook"
	"github.com/mazelab/mazelab/cmd/internal/course/grading"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/disk"
)

// This file is what grade writes.

func (f gradeFlags) outputs() []string { return []string{f.csv, f.feedback, f.output, f.page} }

func (f gradeFlags) zipsFeedback() bool { return files.HasEnding(f.feedback, ".zip") }

// workbooks are the endings of spreadsheets that are never text. Blackboard's .xls is.
var workbooks = []string{".xlsx", ".ods", ".numbers"}

func (j *gradeJob) claimOutputs() error {
	switch {
	case j.gradebook == "" && (j.column != "" || j.output != "" || j.outOf != 0):
		return errors.New("--column, --out-of and -o go with --gradebook FILE. For a new table of grades, use --csv FILE")
	case j.gradebook != "" && j.output == "":
		return errors.New("--gradebook is never changed: name a file for the filled copy, as in -o filled" + filepath.Ext(j.gradebook))
	case files.HasEnding(j.output, workbooks...) || files.HasEnding(j.csv, workbooks...):
		return errors.New("grades are written as text, and not as a workbook: choose a name that ends in .csv, which any spreadsheet opens")
	}
	return errors.Join(j.Files.Claim("--csv", j.csv), j.Files.Claim("--gradescope", j.gradescope), j.Files.Claim("-o", j.output), j.Files.Claim("--page", j.page))
}

// detail returns the least that the outputs need.
func (j *gradeJob) detail() grading.Detail {
	switch {
	case j.page != "":
		return grading.WithExhibits
	case j.feedback != "" || j.json || len(j.download.Submissions) == 1:
		return grading.WithCauses
	}
	return grading.MarksAlone
}

func (j *gradeJob) claimFeedback() error {
	if j.feedback == "" || j.zipsFeedback() {
		return j.Files.Claim("--feedback", j.feedback)
	}
	return j.Files.ClaimIn("--feedback", j.feedback, grading.FeedbackFiles(j.download.Submissions)...)
}

// openBook reads the gradebook, and settles what its column is out of.
func (j *gradeJob) openBook() error {
	if j.gradebook == "" {
		return nil
	}
	total := 0.0
	for _, part := range j.rubric.Parts {
		total += part.Points
	}
	if total == 0 {
		return errors.New("the rubric gives no points, so there are no marks for a gradebook")
	}
	file, err := j.Files.Open(j.gradebook)
	if err == nil {
		defer file.Close()
		j.book, err = gradebook.Read(file, j.column, j.download)
	}
	if err == nil && j.outOf == 0 {
		j.outOf, err = j.book.Points()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", j.gradebook, files.Reason(err))
	}
	if j.outOf == 0 {
		j.outOf = total
		j.Note("%s does not say what %q is out of, so its marks are out of the rubric's %s. --out-of scales them.", j.gradebook, j.book.Heading(), term.FormatNumber(total))
	}
	return nil
}

// deliver writes the files first, so that a closed pipe cannot cost them. One that
// fails does not stop the rest.
func (j *gradeJob) deliver(class grading.Class) error {
	report, err := j.writeBook(class)
	err = errors.Join(err, j.writeResults(grading.GradescopeResultsOf(class.Submissions[0], j.rubric)), j.writeFeedback(class), j.writePage(class))
	if j.csv != "" {
		err = errors.Join(err, j.rewrite(j.csv, []byte(class.CSV())))
	}
	switch {
	case j.json:
		return errors.Join(err, command.WriteJSON(j.Out, struct {
			grading.Class
			Gradebook *gradebook.Report `json:"gradebook,omitempty"`
		}{class, report}))
	case len(class.Submissions) == 1:
		fmt.Fprint(j.Out, class.Submissions[0].Feedback())
	default:
		class.Write(j.Out)
	}
	if report != nil {
		report.Write(j.Out, j.output)
	}
	return err
}

// writeBook returns a report only if it wrote a gradebook.
func (j *gradeJob) writeBook(class grading.Class) (*gradebook.Report, error) {
	if j.book == nil {
		return nil, nil
	}
	marks := make([]gradebook.Mark, len(class.Submissions))
	for i, g := range class.Submissions {
		if g.Graded {
			marks[i].Share = *g.Score / g.MaxScore
		} else {
			marks[i].Withheld = g.Faults[0].Message
		}
	}
	data, report := j.book.Fill(marks, j.outOf)
	if err := j.rewrite(j.output, data); err != nil {
		return nil, err
	}
	return &report, nil
}

func (j *gradeJob) writeFeedback(class grading.Class) error {
	if j.feedback == "" {
		return nil
	}
	names := grading.FeedbackFiles(j.download.Submissions)
	if j.zipsFeedback() {
		archive, err := class.FeedbackZip(names)
		if err != nil {
			return err
		}
		return j.Files.WriteFile(j.feedback, archive)
	}
	disk.RemoveTemporary(j.feedback)
	first, aside, kept := j.Files.MkdirAll(j.feedback), files.KeptName(j.Files, j.feedback), 0
	for i, name := range names {
		differed, err := j.Files.Rewrite(filepath.Join(j.feedback, name), filepath.Join(aside, name), []byte(class.Submissions[i].Feedback()))
		if first = cmp.Or(first, err); differed {
			kept++
		}
	}
	if kept > 0 {
		j.Note("%s in %s said something else, which is kept in %s.", term.Count(kept, "file"), j.feedback, aside)
	}
	return first
}

// rewrite writes a file that the teacher may have edited since it was last written.
func (j *gradeJob) rewrite(name string, data []byte) error {
	aside := files.KeptName(j.Files, name)
	differed, err := j.Files.Rewrite(name, aside, data)
	if differed {
		j.Note("%s held something else, which is kept as %s.", name, aside)
	}
	return err
}

func (j *gradeJob) writePage(class grading.Class) error {
	if j.page == "" {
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
	return j.Files.WriteFile(j.page, text.Bytes())
}

func (j *gradeJob) writeResults(results grading.GradescopeResults) error {
	if j.gradescope == "" {
		return nil
	}
	var text bytes.Buffer
	return errors.Join(command.WriteJSON(&text, results), j.Files.WriteFile(j.gradescope, text.Bytes()))
}
