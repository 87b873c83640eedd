package core

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course/lesson"
	"github.com/mazelab/mazelab/cmd/internal/course/task"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/scripts"
)

// A catalog is all that the page offers.
type catalog struct {
	Strategies []example            `json:"strategies"`
	Tasks      []example            `json:"tasks"`
	Lessons    []lessonEntry        `json:"lessons"`
	Mazes      []string             `json:"mazes"`
	Algorithms []generate.Algorithm `json:"algorithms"`
	Help       []topic              `json:"help"`
	MaxSide    int                  `json:"maxSide"`
	First      board                `json:"first"` // the maze that a newcomer sees
}

// An example is a script to begin from.
type example struct {
	Name   string `json:"name"`
	About  string `json:"about"`
	Task   string `json:"task"`
	Source string `json:"source"`
}

type lessonEntry struct {
	example
	Hints []string `json:"hints,omitempty"`
	Board *board   `json:"board"` // one of its own mazes, or nil
}

// A topic is the help on one name of the maze table.
type topic struct {
	Name      string `json:"name"`
	Signature string `json:"signature"`
	Text      string `json:"text"`
}

// start takes the files of a teacher's course, of which there may be none. If
// it has no lessons, the bundled ones stand in.
func (c *Core) start(ctx context.Context, published map[string][]byte) (cat catalog, err error) {
	texts := map[string]string{}
	for name, data := range published {
		texts[name] = string(data)
	}
	course, lessons := files.NewMemory(texts), scripts.Lessons()
	if glob(course, "*/*") != nil {
		lessons = course
	}
	cat = catalog{Mazes: scripts.Mazes.Names(), Algorithms: generate.Algorithms(), Help: topics(), MaxSide: maxSide}
	first, err := c.readMaze(ctx, upload{Name: "dead-ends"})
	cat.First = first.Board
	err = errors.Join(err, c.shareTasks(lessons, "*/*", verb.LessonFolder), c.shareTasks(course, "*", "."),
		cat.addStrategies(), cat.addTasks(course))
	if err == nil {
		c.lessons, err = lesson.Read(lessons)
	}
	return cat, cmp.Or(err, cat.addLessons(c.lessons))
}

func glob(folder fs.FS, pattern string) []string {
	names, _ := fs.Glob(folder, pattern) // each pattern is well formed
	return names
}

// shareTasks puts the task files that match a pattern in a folder of the disk.
func (c *Core) shareTasks(folder fs.FS, pattern, to string) error {
	for _, file := range glob(folder, pattern+task.Ending) {
		text, err := fs.ReadFile(folder, file)
		if err == nil {
			_, err = c.disk.put(map[string]string{path.Join(to, path.Base(file)): string(text)})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (cat *catalog) addStrategies() error {
	classics := []string{"find-path", "wall-follower"}
	isClassic := func(name string) bool { return slices.Contains(classics, name) }
	others := slices.DeleteFunc(scripts.Strategies.Names(), isClassic)
	for _, name := range slices.Concat(classics, others) {
		source, _ := scripts.Strategies.Read(name)
		script, err := bindings.NewScript(name, string(source))
		if err != nil {
			return err
		}
		about := strings.TrimPrefix(strings.Split(script.Source(), "\n")[1], "-- ") // the line after the task's
		cat.Strategies = append(cat.Strategies, example{name, about, string(script.Task()), script.Source()})
	}
	return nil
}

// addTasks adds those of a course, and then the bundled ones.
func (cat *catalog) addTasks(course fs.FS) error {
	for _, name := range slices.Concat(glob(course, "*"+task.Ending), task.Names()) {
		rules, err := task.Open(course, engine.Task(name), ".")
		if err != nil {
			return err
		}
		if starter := starterOf(rules); !slices.Contains(cat.Tasks, starter) {
			cat.Tasks = append(cat.Tasks, starter)
		}
	}
	return nil
}

func (cat *catalog) addLessons(lessons []lesson.Lesson) error {
	for _, l := range lessons {
		starter, err := bindings.ReadScript(l.Name, bytes.NewReader(l.Starter))
		if err != nil {
			return err
		}
		entry := lessonEntry{example: example{fileOf(l), l.Title, task.Name(l.Rules), starter.Source()}, Hints: l.Hints}
		if setup, ok := l.Example(); ok && admit(setup.Maze.Size()) == nil {
			entry.Board = boardOf("lesson maze", setup)
		}
		cat.Lessons = append(cat.Lessons, entry)
	}
	return nil
}

func starterOf(rules engine.Rules) example {
	return example{task.Name(rules), task.Brief(rules), task.Name(rules), task.Starter(rules)}
}

func (c *Core) readTask(_ context.Context, u upload) (example, error) {
	rules, err := task.Open(files.NewMemory(map[string]string{u.Name: string(u.Data)}), engine.Task(u.Name))
	if err != nil {
		return example{}, err
	}
	return starterOf(rules), nil
}

func topics() (all []topic) {
	for _, e := range bindings.Reference() {
		if strings.HasPrefix(e.Name, "maze.") { // a script has no lab
			all = append(all, topic{e.Name, e.Signature(), e.Help})
		}
	}
	return all
}
