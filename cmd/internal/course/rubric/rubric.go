// Package rubric says what is required of a script, and finds whether a script
// meets it. Lessons and grading share it. docs/rubrics.md describes its file.
package rubric

import (
	"fmt"
	"io/fs"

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

	Title string   // of a lesson
	Hints []string // a lesson's, the gentlest first
	Moral string   // what a lesson says when it is passed
}

// A Part is one requirement. A script earns all of its points or none.
type Part struct {
	Name       string
	Points     float64
	Advice     string   // for a student who fails it, or ""
	Visibility string   // when Gradescope shows it
	Warnings   []string // the guesses made in reading its mazes

	line      int // of its reference, for errors
	listed    int // how many mazes it lists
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
	rules, err := openTask(fsys, name)
	if err != nil {
		return nil, err
	}
	if rules.JudgesNothing() {
		return nil, fmt.Errorf("nothing says what the right answer to the task %s is, so any script would pass. "+
			"Give a --rubric whose part has a reference, or name another --task", name)
	}
	r := &Rubric{
		Rules: rules, Reveal: RevealLine, Parts: []Part{
			{Name: "check", Points: 1, Visibility: visible, check: judge.Options{Rules: &rules}},
		},
	}
	r.warnOfNamesake(fsys)
	return r, nil
}

// openTask opens a task, whose file is looked for in dir. A built-in name always means
// the built-in task, or a student who handed in a file of that name could change it.
func openTask(dir fs.FS, name engine.Task) (engine.Rules, error) {
	if rules, err := course.BuiltinTask(name); err == nil {
		return rules, nil
	}
	return course.OpenTask(dir, name, ".")
}

// warnOfNamesake tells of a task file that was passed over for a built-in task.
func (r *Rubric) warnOfNamesake(dir fs.FS) {
	if _, err := course.BuiltinTask(r.Task); err != nil {
		return
	}
	if file := course.TaskFile(dir, r.Task, "."); file != "" {
		r.Parts[0].Warnings = append(r.Parts[0].Warnings,
			fmt.Sprintf("%s means the built-in task. To mark by the file beside it, name the task %s", r.Task, file))
	}
}
