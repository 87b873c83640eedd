package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/course/grading"
	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/disk"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
)

var gradeVerb = verb.Verb{
	Name:    "grade",
	Follows: "stubs",
	Summary: "Grade a class's scripts",
	Help: "CLASS is a download from Canvas, Moodle, Blackboard or Brightspace, " +
		"or holds a Lua file or a subfolder for each student. It is a zip or a folder, or else one script. " +
		"With no rubric, each script gets a point for passing check. The exit status is 0 only if all pass.",
	Example: "grade submissions.zip --rubric rubric.toml --gradebook grades.csv --column Mazes -o filled.csv",
	Request: gradeRequest{},
}

type gradeRequest struct {
	Class  string      `arg:"CLASS"`
	Rubric string      `flag:"rubric" help:"give points as this <FILE> says"`
	Task   engine.Task `flag:"task" help:"with no rubric, check this <TASK>, and not the one that most scripts name"`

	Book   string `flag:"gradebook" help:"copy this <FILE>, which the course system exported, with one column filled"`
	Column string `flag:"column" help:"the <NAME> of that column"`
	Output string `flag:"output,o" help:"write the filled gradebook to <FILE>"`

	OutOf float64 `flag:"out-of" help:"scale its marks to so many <POINTS> (default what the gradebook says)"`

	Feedback string `flag:"feedback" help:"write each student's file in <DIR>, or in a .zip for the course system"`

	Page       string `flag:"page" help:"write a web page that shows you the class to <FILE>"`
	CSV        string `flag:"csv" help:"write a row for each student to <FILE>"`
	Gradescope string `flag:"gradescope" help:"grade CLASS as one submission, and write its results to <FILE>"`
	JSON       bool   `flag:"json" help:"print one JSON object"`

	Due  time.Time `flag:"due" help:"work in Blackboard or Brightspace is late after this <TIME>"`
	Jobs int       `flag:"jobs" kind:"jobs" help:"grade <N> scripts at once (default one for each core)"`

	Timeout time.Duration `flag:"timeout" help:"give up on a part of a script after this many <SECONDS> (default 60)"`
	verb.Limits
}

// A gradeJob is one use of grade.
type gradeJob struct {
	*verb.Env
	gradeRequest
	grader   grading.Grader
	rubric   *rubric.Rubric
	download *lms.Download
	book     *lms.Gradebook // or nil
}

func (req gradeRequest) Do(ctx context.Context, e *verb.Env) error {
	j := &gradeJob{Env: e, gradeRequest: req}
	j.grader = grading.Grader{
		Rubric: req.Rubric, Task: req.Task, Limits: req.Budgets().Or(e.Library.Limits),
		Timeout: req.Timeout, Jobs: req.Jobs,
	}
	return j.run(ctx)
}

// childVerb returns what grade runs for each submission.
func (p *program) childVerb() verb.Verb {
	serve := func(ctx context.Context, _ *verb.Env) error {
		return grading.Serve(ctx, disk.FS{}, p.sys.Stdin, p.sys.Stdout, p.sys.Stderr)
	}
	return verb.Verb{Name: grading.ChildVerb, Hidden: true, Request: verb.Action(serve)}
}

// run leaves Gradescope some results even if it fails, or is killed.
func (j *gradeJob) run(ctx context.Context) error {
	if err := j.claimOutputs(); err != nil {
		return err
	}
	err := j.open()
	// A file that is there already may be an input that was not reached.
	if err == nil || !files.Exists(j.Library.Files, j.Gradescope) {
		err = errors.Join(err, j.writeResults(grading.NoGradescopeResults()))
	}
	if err != nil {
		return err
	}
	progress, stop := j.Err.Progress("grading " + plaintext.Count(len(j.download.Submissions), "script"))
	j.grader.Progress, j.grader.Detail = progress, j.detail()
	grades, err := j.grader.Grade(ctx, j.rubric, j.download.Submissions)
	stop()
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
	return cmp.Or(class.Err(), verb.FailIf(class.Passed < len(grades)))
}

// warnOfRivals names the students who failed, and may have meant another script to be graded.
func (j *gradeJob) warnOfRivals(class grading.Class) {
	for i, s := range j.download.Submissions {
		if s.Script.Rival != "" && s.Script.Problem == "" && !class.Submissions[i].Passed {
			j.Warn("%s failed on %s, and also handed in %s, which was not graded",
				s.Name, s.Script.Path, s.Script.Rival)
		}
	}
}

// checkTask refuses to fill a gradebook with the zeros of another assignment's download.
func (j *gradeJob) checkTask(class grading.Class) error {
	if j.book == nil || class.Passed > 0 || len(class.Submissions) == 1 {
		return nil
	}
	if other := grading.OtherTask(j.download.Submissions, j.rubric.Rules); other != "" {
		return fmt.Errorf("nobody passed the task %s, and most of the scripts say that theirs is %s. "+
			"Is this the right download? "+
			"Nothing was written. To have these marks anyway, use --csv in place of --gradebook",
			course.TaskName(j.rubric.Rules), other)
	}
	return nil
}

// open reads every input, so that no mistake in one shows only after the grading.
func (j *gradeJob) open() (err error) {
	if j.Rubric != "" && j.Task != "" {
		return errors.New("a rubric names its own task, so leave out --task")
	}
	if j.rubric, err = j.grader.OpenRubric(j.Library.Files); err != nil {
		return err
	}
	warnOfRubric(j.Env, j.rubric)
	if err := j.openDownload(j.Class); err != nil {
		return err
	}
	if j.Rubric == "" && j.Task == "" {
		if j.grader.Task, err = grading.CommonTask(j.download.Submissions); err != nil {
			return err
		}
		if j.rubric, err = j.grader.OpenRubric(j.Library.Files); err != nil {
			return err
		}
		j.Note("Grading for the task %s, which most of the scripts name. --task sets another.", j.grader.Task)
	}
	return errors.Join(j.markLate(), j.openBook(), j.claimFeedback())
}

func warnOfRubric(e *verb.Env, r *rubric.Rubric) {
	for _, warning := range r.Warnings {
		e.Warn("%s", warning)
	}
}

// openDownload finds the submissions, and keeps every output away from them.
func (j *gradeJob) openDownload(path string) (err error) {
	if files.Exists(j.Library.Files, path) && files.HasEnding(path, append(workbooks, ".csv", ".xls", ".toml")...) {
		return fmt.Errorf("%s is neither a script nor a download. Name the students' work first, "+
			"a gradebook with --gradebook, and a rubric with --rubric", path)
	}
	read := lms.Read
	if j.Gradescope != "" {
		read = lms.ReadOne
	}
	if j.download, err = read(path, j.rubric.File); err != nil {
		return err
	}
	// What the command itself reads or writes is no student's.
	isOurs := func(path string) bool {
		path = files.Unkept(path)
		isSame := func(ours string) bool { return files.Same(j.Library.Files, ours, path) }
		return slices.ContainsFunc(append(j.outputs(), j.Rubric, string(j.Task), j.Book), isSame)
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
		j.Note("This download from %s has the work of %s.", d.System, plaintext.Count(len(d.Submissions), "student"))
	}
	inputs := append([]string{path}, d.Skipped...) // a script saved as ann.txt is still Ann's work
	for _, s := range d.Submissions {
		inputs = append(inputs, s.Files...)
	}
	return j.Library.Files.Protect(inputs...)
}

func (j *gradeJob) warnOfSkipped() {
	var names []string
	for _, path := range j.download.Skipped {
		names = append(names, filepath.Base(path))
	}
	if len(names) > 0 {
		j.Warn("skipped %s, as no student's work: %s",
			plaintext.Count(len(names), "file"), term.Cut(term.SafeLine(strings.Join(names, ", ")), 200))
	}
}

func (j *gradeJob) markLate() error {
	if j.Due.IsZero() {
		return nil
	}
	for i := range j.download.Submissions {
		s := &j.download.Submissions[i]
		if s.Submitted.IsZero() {
			return fmt.Errorf("the download does not say when %s handed in, in a form that can be read: "+
				"leave out --due", s.Name)
		}
		s.Late = !s.Submitted.Before(j.Due)
	}
	return nil
}
