package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/bindings/option"
	"github.com/mazelab/mazelab/cmd/internal/command"
	"github.com/mazelab/mazelab/cmd/internal/course/gradebook"
	"github.com/mazelab/mazelab/cmd/internal/course/grading"
	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/course/task"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/disk"
)

type gradeFlags struct {
	grading.Grader
	due                             time.Time
	csv, feedback, gradescope, page string
	gradebook, column, output       string
	outOf                           float64
	json                            bool
}

// A gradeJob is one use of grade.
type gradeJob struct {
	*program
	gradeFlags
	rubric   *rubric.Rubric
	download *lms.Download
	book     *gradebook.Book // or nil
}

func (p *program) gradeCommand() *cobra.Command {
	j := &gradeJob{program: p}
	cmd := &cobra.Command{
		Use:   "grade CLASS",
		Short: "Grade a class's scripts",
		Long: "CLASS is a download from Canvas, Moodle, Blackboard or Brightspace, or holds a Lua file or a subfolder for each student. " +
			"It is a zip or a folder, or else one script. With no rubric, each script gets a point for passing check. " +
			"The exit status is 0 only if all pass.",
		Example: "grade submissions.zip --rubric rubric.toml --gradebook grades.csv --column Mazes -o filled.csv",
		Args:    p.Takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("name the folder to grade, as in :grade submissions")
			}
			return j.run(cmd.Context(), args[0])
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&j.Rubric, "rubric", "", "give points as this `FILE` says")
	command.AddTaskFlag(cmd, &j.Task, "with no rubric, check this `TASK`, and not the one that most scripts name")
	flags.StringVar(&j.gradebook, "gradebook", "", "copy this `FILE`, which the course system exported, with one column filled")
	flags.StringVar(&j.column, "column", "", "the `NAME` of that column")
	flags.StringVarP(&j.output, "output", "o", "", "write the filled gradebook to `FILE`")
	command.AddFlag(cmd, &j.outOf, "out-of", "scale its marks to so many `POINTS` (default what the gradebook says)", parsePoints)
	flags.StringVar(&j.feedback, "feedback", "", "write a file for each student in `DIR`, or in a zip for the course system if it ends in .zip")
	flags.StringVar(&j.page, "page", "", "write a web page that shows you the class to `FILE`")
	flags.StringVar(&j.csv, "csv", "", "write a row for each student to `FILE`")
	flags.StringVar(&j.gradescope, "gradescope", "", "grade CLASS as one submission, and write its results to `FILE`")
	flags.BoolVar(&j.json, "json", false, "print one JSON object")
	command.AddFlag(cmd, &j.due, "due", "work in Blackboard or Brightspace is late after this `TIME`, such as '2027-03-05 23:59'", parseDue)
	command.AddFlag(cmd, &j.Jobs, "jobs", "grade `N` scripts at once (default one for each core)", option.Whole(1, 1024))
	command.AddFlag(cmd, &j.Timeout, "timeout", fmt.Sprintf("give up on a part of a script after this many `SECONDS` (default %v)",
		grading.DefaultTimeout.Seconds()), parseSeconds)
	command.AddLimitFlags(cmd, &j.Limits)
	return cmd
}

func parseSeconds(text string) (time.Duration, error) {
	seconds, err := option.Whole(1, 1_000_000)(strings.TrimSuffix(text, "s"))
	return time.Duration(seconds) * time.Second, err
}

func parsePoints(text string) (float64, error) {
	if points, err := strconv.ParseFloat(text, 64); err == nil && points > 0 && points <= 1e6 {
		return points, nil
	}
	return 0, fmt.Errorf("%q is not a number of points, such as 20 or 2.5", text)
}

// parseDue returns the first moment that is late: the end of the minute, or of the day.
func parseDue(text string) (time.Time, error) {
	for layout, span := range map[string]time.Duration{time.DateOnly: 24 * time.Hour, "2006-01-02 15:04": time.Minute, "2006-01-02T15:04": time.Minute} {
		if t, err := time.Parse(layout, text); err == nil {
			return t.Add(span), nil
		}
	}
	return time.Time{}, fmt.Errorf("%q is not a time such as '2027-03-05 23:59', or a day such as 2027-03-05", text)
}

// gradeChildCommand returns what grade runs for each submission.
func (p *program) gradeChildCommand() *cobra.Command {
	return &cobra.Command{
		Use: grading.ChildVerb, Hidden: true, Args: p.Takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return grading.Serve(cmd.Context(), disk.FS{}, p.sys.Stdin, p.sys.Stdout, p.sys.Stderr)
		},
	}
}

// run leaves Gradescope some results even if it fails, or is killed.
func (j *gradeJob) run(ctx context.Context, path string) error {
	if err := j.claimOutputs(); err != nil {
		return err
	}
	j.Limits = j.Session.Limits(j.Limits)
	err := j.open(path)
	// A file that is there already may be an input that was not reached.
	if err == nil || !files.Exists(j.Files, j.gradescope) {
		err = errors.Join(err, j.writeResults(grading.NoGradescopeResults()))
	}
	if err != nil {
		return err
	}
	progress := j.Err.Progress("grading " + term.Count(len(j.download.Submissions), "script"))
	j.Progress, j.Detail = progress.Set, j.detail()
	grades, err := j.Grade(ctx, j.rubric, j.download.Submissions)
	progress.Stop()
	if err != nil {
		return err
	}
	class := grading.NewClass(grades)
	j.warnOfRivals(class)
	if err := j.checkTask(class); err != nil {
		return err
	}
	if err := j.deliver(class); err != nil {
		return err
	}
	return cmp.Or(class.Err(), command.FailIf(class.Passed < len(grades)))
}

// warnOfRivals names the students who failed, and may have meant another script to be graded.
func (j *gradeJob) warnOfRivals(class grading.Class) {
	for i, s := range j.download.Submissions {
		if s.Script.Rival != "" && s.Script.Problem == "" && !class.Submissions[i].Passed {
			j.Warn("%s failed on %s, and also handed in %s, which was not graded", s.Name, s.Script.Path, s.Script.Rival)
		}
	}
}

// checkTask refuses to fill a gradebook with the zeros of another assignment's download.
func (j *gradeJob) checkTask(class grading.Class) error {
	if j.book == nil || class.Passed > 0 || len(class.Submissions) == 1 {
		return nil
	}
	if other := grading.OtherTask(j.download.Submissions, j.rubric.Rules); other != "" {
		return fmt.Errorf("nobody passed the task %s, and most of the scripts say that theirs is %s. Is this the right download? "+
			"Nothing was written. To have these marks anyway, use --csv in place of --gradebook", task.Name(j.rubric.Rules), other)
	}
	return nil
}

// open reads every input, so that no mistake in one shows only after the grading.
func (j *gradeJob) open(path string) (err error) {
	if j.Rubric != "" && j.Task != "" {
		return errors.New("a rubric names its own task, so leave out --task")
	}
	if j.rubric, err = j.OpenRubric(j.Files); err != nil {
		return err
	}
	j.warnOfMazes(j.rubric)
	if err := j.openDownload(path); err != nil {
		return err
	}
	if j.Rubric == "" && j.Task == "" {
		if j.Task, err = grading.CommonTask(j.download.Submissions); err != nil {
			return err
		}
		if j.rubric, err = j.OpenRubric(j.Files); err != nil {
			return err
		}
		j.Note("Grading for the task %s, which most of the scripts name. --task sets another.", j.Task)
	}
	return errors.Join(j.markLate(), j.openBook(), j.claimFeedback())
}

func (p *program) warnOfMazes(r *rubric.Rubric) {
	for _, part := range r.Parts {
		for _, warning := range part.Warnings {
			p.Warn("%s", warning)
		}
	}
}

// openDownload finds the submissions, and keeps every output away from them.
func (j *gradeJob) openDownload(path string) (err error) {
	if files.Exists(j.Files, path) && files.HasEnding(path, append(workbooks, ".csv", ".xls", ".toml")...) {
		return fmt.Errorf("%s is neither a script nor a download. Name the students' work first, a gradebook with --gradebook, and a rubric with --rubric", path)
	}
	read := lms.Read
	if j.gradescope != "" {
		read = lms.ReadOne
	}
	if j.download, err = read(path, j.rubric.File); err != nil {
		return err
	}
	// What the command itself reads or writes is no student's.
	isOurs := func(path string) bool {
		path = files.Unkept(path)
		return slices.ContainsFunc(append(j.outputs(), j.Rubric, string(j.Task), j.gradebook), func(ours string) bool { return files.Same(j.Files, ours, path) })
	}
	d := j.download
	d.Submissions = slices.DeleteFunc(d.Submissions, func(s lms.Submission) bool {
		return s.Script.Problem == lms.Missing && s.Place != path && isOurs(s.Place)
	})
	d.Skipped = slices.DeleteFunc(d.Skipped, isOurs)
	j.warnOfSkipped()
	if d.Garbled != "" {
		j.Warn("some names are not in UTF-8, so they may be garbled, as in %s. "+
			"To mend that, unpack the zip on a computer set to their language, and name the folder", d.Garbled)
	}
	if len(d.Submissions) == 0 {
		return fmt.Errorf("%s holds no .lua files and no subfolders", path)
	}
	if d.System != lms.Plain {
		j.Note("This download from %s has the work of %s.", d.System, term.Count(len(d.Submissions), "student"))
	}
	inputs := append([]string{path}, d.Skipped...) // a script saved as ann.txt is still Ann's work
	for _, s := range d.Submissions {
		inputs = append(inputs, s.Files...)
	}
	return j.Files.Protect(inputs...)
}

func (j *gradeJob) warnOfSkipped() {
	var names []string
	for _, path := range j.download.Skipped {
		names = append(names, filepath.Base(path))
	}
	if len(names) > 0 {
		j.Warn("skipped %s, as no student's work: %s", term.Count(len(names), "file"), term.Cut(term.SafeLine(strings.Join(names, ", ")), 200))
	}
}

func (j *gradeJob) markLate() error {
	if j.due.IsZero() {
		return nil
	}
	for i := range j.download.Submissions {
		s := &j.download.Submissions[i]
		if s.Submitted.IsZero() {
			return fmt.Errorf("the download does not say when %s handed in, in a form that can be read: leave out --due", s.Name)
		}
		s.Late = !s.Submitted.Before(j.due)
	}
	return nil
}
