package core

import (
	"bytes"
	"fmt"
	"hash/fnv"
	"io/fs"
	"path"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/course/lesson"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/engine"
)

type lessonEntry struct {
	example
	Hints   []string `json:"hints,omitempty"`
	Board   *board   `json:"board"`   // one of its own mazes, or nil
	Version string   `json:"version"` // changes with any of its files
}

func entryOf(l lesson.Lesson, folder fs.FS) (lessonEntry, error) {
	starter, err := bindings.ReadScript(l.Name, bytes.NewReader(l.Starter))
	if err != nil {
		return lessonEntry{}, err
	}
	entry := lessonEntry{Hints: l.Hints}
	entry.example = example{fileOf(l), l.Title, course.TaskName(l.Rules), starter.Source()}
	if setup, ok := l.Example(); ok && checkSize(setup.Maze.Size()) == nil {
		entry.Board = placedBoard("lesson maze", setup)
	}
	hash := fnv.New64a() // package crypto would add much to the download
	err = fs.WalkDir(folder, stemOf(l), func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			var data []byte
			data, err = fs.ReadFile(folder, name)
			fmt.Fprintf(hash, "%q %q\n", name, data)
		}
		return err
	})
	entry.Version = fmt.Sprintf("%x", hash.Sum(nil))
	return entry, err
}

// fileOf returns the name of the student's file for a lesson, as a terminal would have it.
func fileOf(l lesson.Lesson) string { return path.Join(verb.LessonFolder, l.Name) }

func stemOf(l lesson.Lesson) string { return strings.TrimSuffix(l.Name, ".lua") }

// lessonOf returns the lesson that a script of this name answers, or nil.
func (c *Core) lessonOf(name string) *lesson.Lesson {
	for i, l := range c.lessons {
		if fileOf(l) == name {
			return &c.lessons[i]
		}
	}
	return nil
}

// assigned is a [workspace.Host]'s Assigned. A lesson runs under its own task. So does a copy
// of one, as from a link, while it names that task. A task that no file holds may be any lesson's.
func (c *Core) assigned(s engine.Strategy) *engine.Rules {
	if l := c.lessonOf(s.Name()); l != nil {
		return &l.Rules
	}
	var borrowed *engine.Rules
	for _, l := range c.lessons {
		switch {
		case course.TaskName(l.Rules) != string(s.Task()):
		case strings.HasPrefix(s.Name(), stemOf(l)):
			return &l.Rules
		case borrowed == nil:
			borrowed = &l.Rules
		}
	}
	if _, err := course.OpenTask(c.disk, s.Task(), "."); err == nil {
		return nil
	}
	return borrowed
}
