package session

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/course/task"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/scripts"
)

// Task returns the rules of the task that a name or a file in the current folder stands for.
func (s *Session) Task(name engine.Task) (engine.Rules, error) { return task.Open(s.guard, name, ".") }

// rulesFor returns the rules of a task or, for "", of the strategy's own. A
// task file is looked for beside the script, and in the current folder if the
// task was asked for or the script has no file yet. A script cannot choose another folder.
func (s *Session) rulesFor(strategy engine.Strategy, asked engine.Task) (engine.Rules, error) {
	var folders []string
	if path := s.pathOf(strategy.Name()); path != "" {
		folders = append(folders, filepath.Dir(path))
	}
	if _, bundled := scripts.Strategies.Read(strategy.Name()); asked != "" || folders == nil && !bundled {
		folders = append(folders, ".")
	}
	if asked != "" {
		return task.Open(s.guard, asked, folders...)
	}
	own := strategy.Task()
	if strings.ContainsAny(string(own), `/\`) || files.HasEnding(string(own), ".lua") {
		return engine.Rules{}, fmt.Errorf(`%s: "-- task:" takes a name, and %s is a path. `+
			"Put NAME%s beside the script and write NAME, or give the file with --task",
			strategy.Name(), own, task.Ending)
	}
	rules, err := task.Open(s.guard, own, folders...)
	if errors.Is(err, task.ErrUnknown) {
		err = fmt.Errorf("%s: %w", strategy.Name(), err)
	}
	return rules, err
}

// reference returns the strategy that others of a task are compared with: its
// native search, or else the bundled model of its name.
func reference(rules engine.Rules) (engine.Strategy, error) {
	if search, ok := native.Reference(rules.Task); ok {
		return search, nil
	}
	if bundled, err := task.Builtin(rules.Task); err == nil && bundled == rules && rules.Exam != nil {
		return bundledScript(string(rules.Task))
	}
	return nil, fmt.Errorf("the task %s has no native reference: name a strategy to compare with, as in --against flood-fill", rules.Task)
}

// defaultMaze names the maze for a task, for when the user names none.
func defaultMaze(rules engine.Rules) string {
	switch {
	case rules.Exam != nil:
		return task.Name(rules) + "-example"
	case rules.MayExit:
		return "islands"
	}
	return "forest"
}

// exampleOf returns the maze that a task file offers, or else one of its cases.
func (s *Session) exampleOf(rules engine.Rules) (placedMaze, error) {
	m, err := judge.Example(context.Background(), rules) // its budget keeps that short
	return s.unplaced(placedMaze{name: defaultMaze(rules), file: &mazefile.File{Maze: m}}), err
}
