package lesson

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
)

// An Exercise is a lesson with the student's file for it, as that was last read.
type Exercise struct {
	Lesson
	Path string

	files   files.FS
	text    []byte
	attempt *Attempt // nil until the text is checked
}

// HandOut returns the folder's exercises, and has it remember their course. It writes the
// starter of each that has no file yet, or an empty one, and counts those. It replaces no work.
func (f Folder) HandOut(ctx context.Context, fsys files.FS) (exercises []*Exercise, written int, err error) {
	if err := fsys.MkdirAll(f.Dir); err != nil {
		return nil, 0, err
	}
	for _, l := range f.Lessons {
		e := &Exercise{Lesson: l, Path: filepath.Join(f.Dir, l.Name), files: fsys}
		e.text, err = e.read()
		switch {
		case errors.Is(err, fs.ErrNotExist), err == nil && len(e.text) == 0:
			if err := fsys.WriteFile(e.Path, l.Starter); err != nil {
				return nil, 0, err
			}
			e.text = l.Starter
			written++
		case err != nil:
			e.attempt = &Attempt{Err: files.Reason(err)}
		}
		if !files.Exists(fsys, e.taskPath()) {
			if err := e.ShareTask(ctx); err != nil {
				return nil, 0, err
			}
		}
		exercises = append(exercises, e)
	}
	if err := f.remember(fsys); err != nil && written > 0 { // a folder that is only looked at may be read-only
		return exercises, written, err
	}
	return exercises, written, nil
}

func (e *Exercise) taskPath() string {
	return filepath.Join(filepath.Dir(e.Path), course.TaskName(e.Rules)+course.TaskEnding)
}

// ShareTask puts the lesson's task file, if it has one, beside the student's
// file, so that other commands can run that. It is a handout, with some further
// mazes among its cases. It replaces nothing but another handout.
func (e *Exercise) ShareTask(ctx context.Context, also ...*engine.Maze) error {
	if old, err := fs.ReadFile(e.files, e.taskPath()); e.TaskFile == "" || err == nil && !bindings.IsHandout(old) {
		return nil
	}
	text := e.Exam.Source
	if e.Exam.Cases == nil {
		h, err := bindings.Freeze(ctx, e.Rules, also...)
		text = h.Source
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil || h.Searches != nil {
			text = bindings.Unjudged(e.Rules)
		}
	}
	return e.files.WriteFile(e.taskPath(), []byte(text))
}

func (e *Exercise) read() ([]byte, error) {
	file, err := e.files.Open(e.Path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return files.LuaBytes(file)
}

// Reread reads the file again, and reports whether it has changed. An editor may
// remove or empty a file for a moment as it saves, so neither is a change.
func (e *Exercise) Reread() bool {
	text, err := e.read()
	if err != nil || len(text) == 0 || bytes.Equal(text, e.text) {
		return false
	}
	e.text, e.attempt = text, nil
	return true
}

// Script returns the file as it was last read.
func (e *Exercise) Script() (*bindings.Script, error) {
	return bindings.ReadScript(e.Path, bytes.NewReader(e.text))
}

// Begun reports whether the file's code differs from the starter's.
func (e *Exercise) Begun() bool { return e.isBegun(e.text) }

// Attempt checks the file, unless that has been done. The error is ctx's.
func (e *Exercise) Attempt(ctx context.Context) (*Attempt, error) {
	if e.attempt == nil {
		attempt, err := e.Check(ctx, e.text)
		if err != nil {
			return nil, err
		}
		e.attempt = &attempt
	}
	return e.attempt, nil
}

// Passed reports whether the file has been checked, and passed.
func (e *Exercise) Passed() bool { return e.attempt != nil && e.attempt.Passed }

// Status returns "passed", "begun" or "new".
func (e *Exercise) Status() string {
	switch {
	case e.Passed():
		return "passed"
	case e.Begun():
		return "begun"
	}
	return "new"
}

// Next returns the first exercise after the one with this number that has not
// passed, going round at the end, or nil.
func Next(exercises []*Exercise, after int) *Exercise {
	for i := range exercises {
		if e := exercises[(after+i)%len(exercises)]; !e.Passed() {
			return e
		}
	}
	return nil
}
