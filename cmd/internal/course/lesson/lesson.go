// Package lesson reads a course of lessons, hands out their starters and checks
// a student's answers. Progress is nothing but which answers pass.
package lesson

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
)

// The files in a lesson's folder.
const (
	rubricFile     = "lesson.toml"
	starterFile    = "starter.lua"
	slipsFile      = "slips.toml"
	formerStarters = "former-starter*.lua"
)

// A Lesson is a script to finish, and the rubric that it must meet.
type Lesson struct {
	*rubric.Rubric
	Number  int    // from 1
	Name    string // of the student's file
	Starter []byte
	Limits  engine.Limits // for every run of an answer; zero for the defaults

	starters [][]byte // this one, and those that students may have been given before
	slips    []rubric.Slip
}

// Read returns the lessons in the subfolders of a course, in the order of their names.
func Read(folder fs.FS) ([]Lesson, error) {
	found, _ := fs.Glob(folder, "*/"+rubricFile) // the pattern is well formed
	if len(found) == 0 {
		return nil, fmt.Errorf("there are no lessons here: each is a subfolder with a %s and a %s",
			rubricFile, starterFile)
	}
	lessons := make([]Lesson, len(found))
	for i, file := range found {
		name := path.Dir(file)
		dir, err := fs.Sub(folder, name)
		if err != nil {
			return nil, err
		}
		lessons[i] = Lesson{Number: i + 1, Name: name + ".lua"}
		if file, err := lessons[i].read(dir); err != nil {
			return nil, fmt.Errorf("%s/%s: %w", name, file, err)
		}
		lessons[i].Title = cmp.Or(lessons[i].Title, name)
	}
	return lessons, nil
}

// read reads a lesson's folder. With an error it returns the file at fault.
func (l *Lesson) read(dir fs.FS) (file string, err error) {
	if l.Rubric, err = rubric.Read(dir, rubricFile); err != nil {
		return rubricFile, err
	}
	former, _ := fs.Glob(dir, formerStarters) // the pattern is well formed
	for _, file := range append([]string{starterFile}, former...) {
		text, err := fs.ReadFile(dir, file)
		if err != nil {
			return file, files.Reason(err)
		}
		l.starters = append(l.starters, text)
	}
	l.Starter = l.starters[0]
	if l.Hints == nil && l.Exam != nil {
		l.Hints = l.Exam.Hints
	}
	if files.Exists(dir, slipsFile) {
		l.slips, err = rubric.ReadSlips(dir, slipsFile)
	}
	return slipsFile, err
}

// isBegun reports whether the code of an answer differs from every starter's.
// Comments do not count, so a teacher may reword a lesson that is under way.
func (l Lesson) isBegun(answer []byte) bool {
	code := func(text []byte) string {
		if script, err := bindings.ReadScript(l.Name, bytes.NewReader(text)); err == nil {
			return codeOf(script.Source())
		}
		return string(text)
	}
	return !slices.ContainsFunc(l.starters, func(starter []byte) bool { return code(starter) == code(answer) })
}
