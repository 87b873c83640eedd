// Package course finds the task that a name stands for: a task file, a bundled one, or one that
// the engine knows. The packages under it hold what is built on tasks, from rubrics to gradebooks.
package course

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/scripts"
)

// TaskEnding ends the name of a task file.
const TaskEnding = ".task.lua"

// TaskNames returns the tasks that need no file.
func TaskNames() []string {
	var names []string
	for _, task := range engine.Tasks() {
		names = append(names, string(task))
	}
	return append(names, scripts.Tasks.Names()...)
}

// ErrUnknownTask is wrapped by the error for a name that leads to no task.
var ErrUnknownTask = errors.New("there is no task")

// TaskFile returns the file that a name stands for: itself if it ends in .lua, or
// else NAME.task.lua in the first of some folders that has it. It returns "" for none.
func TaskFile(fsys fs.FS, name engine.Task, folders ...string) string {
	if files.HasEnding(string(name), ".lua") {
		return string(name)
	}
	for _, folder := range folders {
		if path := filepath.ToSlash(filepath.Join(folder, string(name)+TaskEnding)); files.Exists(fsys, path) {
			return path
		}
	}
	return ""
}

// NoTask is the code of the [Reminders].
const NoTask judge.Code = "no-task"

// Reminders are the notes for a script that fails as [engine.Find] and names no task. They offer
// the tasks whose files are beside the script's, if there are any.
func Reminders(fsys fs.FS, script string) []judge.Note {
	entries, _ := fs.ReadDir(fsys, filepath.Dir(script)) // there are none, then
	var lines []string
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), TaskEnding); ok {
			lines = append(lines, `"-- task: `+name+`"`)
		}
	}
	if lines == nil {
		return nil
	}
	return []judge.Note{{Code: NoTask, Message: fmt.Sprintf(
		"%s names no task, so %s was assumed. If it is for a task file beside it, make its first line %s.",
		script, engine.Find, strings.Join(lines, " or "))}}
}

// OpenTask returns the rules of the task in a name's [TaskFile], or else of the one
// that is built in. While a file's text is unchanged, its rules are equal.
func OpenTask(fsys fs.FS, name engine.Task, folders ...string) (engine.Rules, error) {
	path := TaskFile(fsys, name, folders...)
	if path == "" {
		return BuiltinTask(name)
	}
	text, err := files.Read(fsys, files.Task, path, files.LuaBytes)
	if err != nil {
		return engine.Rules{}, err
	}
	return read(name, path, text)
}

// BuiltinTask returns the rules of one of the [TaskNames], in any case.
func BuiltinTask(name engine.Task) (engine.Rules, error) {
	lower := strings.ToLower(string(name))
	if text, ok := scripts.Tasks.Read(lower); ok {
		return read(engine.Task(lower), lower+TaskEnding, text)
	}
	if known, err := engine.ParseTask(lower); err == nil {
		return known.Rules(), nil
	}
	advice := "Those that are built in are " + strings.Join(TaskNames(), ", ")
	if nearest := plaintext.Nearest(lower, TaskNames()); nearest != "" {
		advice = fmt.Sprintf("Did you mean %s?", nearest)
	}
	return engine.Rules{}, fmt.Errorf("%w %q, and no file %s%s. %s", ErrUnknownTask, name, name, TaskEnding, advice)
}

// known holds the last reading of each task file.
var known sync.Map // from a source to a reading

type source struct {
	name engine.Task
	path string
}

type reading struct {
	text  []byte
	rules engine.Rules
}

func read(name engine.Task, path string, text []byte) (engine.Rules, error) {
	if last, ok := known.Load(source{name, path}); ok && bytes.Equal(last.(reading).text, text) {
		return last.(reading).rules, nil
	}
	rules, err := bindings.ReadTask(name, path, bytes.NewReader(text))
	if err == nil {
		known.Store(source{name, path}, reading{text, rules})
	}
	return rules, err
}

// SampleMaze returns a case that shows what tiles a task's mazes have, or nil if it
// has none of its own. A fault in the task's code shows when the task is used.
func SampleMaze(rules engine.Rules) *engine.Maze {
	if e := rules.Exam; e == nil || e.Example == nil && e.Make == nil && e.Cases == nil {
		return nil
	}
	m, _ := judge.Example(context.Background(), rules) // its budget keeps that short
	return m
}
