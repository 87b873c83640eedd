// Package rubric says what is required of a script, and finds whether a script
// meets it. Lessons and grading share it. docs/rubrics.md describes its file.
package rubric

import (
	"fmt"
	"io/fs"

	"github.com/mazelab/mazelab/bindings/config"
	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// A Rubric is a list of requirements.
type Rubric struct {
	engine.Rules // of its task
	Reveal       Reveal
	File         string // the name of the script in a student's folder, or ""
	Parts        []Part
	TaskFile     string   // the path of the task's file from the rubric's folder, or "" for a task that is built in
	Warnings     []string // the guesses that were made in reading it

	Title string   // of a lesson
	Hints []string // a lesson's, the gentlest first
	Moral string   // what a lesson says when it is passed
}

// A Part is one requirement. A script earns all of its points or none.
type Part struct {
	Name       string
	Points     float64
	Advice     string // for a student who fails it, or ""
	Visibility string // when Gradescope shows it

	table     config.Table // that it was read from; zero in [ForTask]
	mazeFiles []string     // that it lists
	modelFile string       // that it names as its reference, or ""
	listed    int          // how many mazes it lists
	secrecy   secrecy
	reveal    Reveal
	check     judge.Options
	path      bool        // a path to the goal must be drawn
	recursion *bool       // whether the script must recurse or must not; nil if it may choose
	forms     []flow.Form // that its recursion must have
	noCounter bool        // it must keep no running total outside its calls
	sameMoves bool        // it must move as check.Against does
}

// A secrecy is how much of a failure is kept from the student.
type secrecy int

const (
	nothingSecret  secrecy = iota
	secretMessages         // which may hold the answer
	allSecret              // the maze too
)

// ForTask returns the rubric of one point for passing a full check of a built-in
// task, or of a task file. It refuses a task for which that would judge nothing.
func ForTask(fsys fs.FS, name engine.Task) (*Rubric, error) {
	r := &Rubric{Reveal: RevealLine}
	if err := r.openTask(fsys, name); err != nil {
		return nil, err
	}
	if r.JudgesNothing() {
		return nil, fmt.Errorf("nothing says what the right answer to the task %s is, so any script would pass. "+
			"Give a --rubric whose part has a reference, or name another --task", name)
	}
	r.Parts = []Part{{Name: "check", Points: 1, Visibility: visible, check: judge.Options{Rules: &r.Rules}}}
	return r, nil
}

// openTask opens a task, whose file is looked for in dir. A built-in name always means
// the built-in task, or a student who handed in a file of that name could change it.
func (r *Rubric) openTask(dir fs.FS, name engine.Task) (err error) {
	if r.Rules, err = course.BuiltinTask(name); err != nil {
		r.TaskFile = course.TaskFile(dir, name, ".")
		r.Rules, err = course.OpenTask(dir, name, ".")
	} else if file := course.TaskFile(dir, r.Task, "."); file != "" {
		r.Warnings = append(r.Warnings,
			fmt.Sprintf("%s means the built-in task. To mark by the file beside it, name the task %s", r.Task, file))
	}
	return err
}

// Files returns the paths, from the rubric's folder, of all the files that it names.
func (r *Rubric) Files() (names []string) {
	if r.TaskFile != "" {
		names = []string{r.TaskFile}
	}
	for _, p := range r.Parts {
		names = append(names, p.Files()...)
	}
	return names
}
