package core

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/course/lesson"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/scripts"
)

// A catalog is all that the page offers.
type catalog struct {
	Strategies []example            `json:"strategies"`
	Tasks      []example            `json:"tasks"`
	Lessons    []lessonEntry        `json:"lessons"`
	Mazes      []board              `json:"mazes"`
	Algorithms []generate.Algorithm `json:"algorithms"`
	Help       []topic              `json:"help"`
	MaxSide    int                  `json:"maxSide"`
	Formats    []mazefile.Format    `json:"formats"`
}

// An example is a script to begin from.
type example struct {
	Name   string `json:"name"`
	About  string `json:"about"`
	Task   string `json:"task"`
	Source string `json:"source"`
}

// A topic is the help on one name of the maze table.
type topic struct {
	Name      string `json:"name"`
	Signature string `json:"signature"`
	Text      string `json:"text"`
}

// start takes the files of a teacher's course, of which there may be none. If
// it has no lessons, the bundled ones stand in.
func (c *Core) start(_ context.Context, published map[string][]byte) (cat catalog, err error) {
	folder, lessons := files.NewMemory(published), scripts.Lessons()
	if glob(folder, "*/*") != nil {
		lessons = folder
	}
	cat = catalog{
		Strategies: bundledStrategies(), Mazes: bundledMazes(), Help: topics(),
		Algorithms: generate.Algorithms(), Formats: mazefile.Formats(), MaxSide: maxSide,
	}
	for _, name := range glob(folder, "*"+course.TaskEnding) {
		err = errors.Join(err, c.disk.Memory.WriteFile(name, published[name]))
	}
	if err = errors.Join(err, cat.addTasks(folder)); err != nil {
		return cat, err
	}
	if c.lessons, err = lesson.Read(lessons); err != nil {
		return cat, err
	}
	for _, l := range c.lessons {
		entry, err := entryOf(l, lessons)
		if err != nil {
			return cat, err
		}
		cat.Lessons = append(cat.Lessons, entry)
	}
	return cat, nil
}

func glob(folder fs.FS, pattern string) []string {
	names, _ := fs.Glob(folder, pattern) // each pattern is well formed
	return names
}

func bundledMazes() (mazes []board) {
	for _, name := range scripts.Mazes.Names() {
		mazes = append(mazes, *boardOf(name, workspace.BundledMaze(name).Maze))
	}
	return mazes
}

func bundledStrategies() (strategies []example) {
	classics := []string{"find-path", "wall-follower"}
	isClassic := func(name string) bool { return slices.Contains(classics, name) }
	others := slices.DeleteFunc(scripts.Strategies.Names(), isClassic)
	for _, name := range slices.Concat(classics, others) {
		script := workspace.BundledScript(name)
		about := strings.TrimPrefix(strings.Split(script.Source(), "\n")[1], "-- ") // the line after the task's
		strategies = append(strategies, example{name, about, string(script.Task()), script.Source()})
	}
	return strategies
}

// addTasks adds those of a course, and then the bundled ones.
func (cat *catalog) addTasks(folder fs.FS) error {
	for _, name := range slices.Concat(glob(folder, "*"+course.TaskEnding), course.TaskNames()) {
		rules, err := course.OpenTask(folder, engine.Task(name), ".")
		if err != nil {
			return err
		}
		if starter := starterOf(rules); !slices.Contains(cat.Tasks, starter) {
			cat.Tasks = append(cat.Tasks, starter)
		}
	}
	return nil
}

func starterOf(rules engine.Rules) example {
	return example{course.TaskName(rules), course.Brief(rules), course.TaskName(rules), course.Starter(rules)}
}

func topics() (all []topic) {
	for _, e := range bindings.Reference() {
		if strings.HasPrefix(e.Name, "maze.") { // a script has no lab
			all = append(all, topic{e.Name, e.Signature(), e.Help})
		}
	}
	return all
}
