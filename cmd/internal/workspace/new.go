package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/engine/replay"
)

// untitledName is the name of a new script that has no file, until it is saved.
const untitledName = "untitled"

// NewScript writes the starter of a task, or of find for "", to a file that must be new.
func (l *Library) NewScript(path string, name engine.Task) (*bindings.Script, error) {
	script, _, err := l.starter(path, name)
	if err != nil {
		return nil, err
	}
	return script, l.Disk.WriteFile(script.Name(), []byte(script.Source()))
}

// NewScript is [Library.NewScript], but the script becomes the current strategy.
// The task "" is the current one, and with the path "" it has no file.
func (w *Workspace) NewScript(path string, name engine.Task) (*bindings.Script, error) {
	script, rules, err := w.starter(path, cmp.Or(name, w.draft.strategy().Task()))
	switch {
	case err != nil:
		return nil, err
	case path == "":
		return script, w.use(w.withoutFile(script))
	}
	path = script.Name()
	if d := w.draftOf(path); d != nil && d.atRisk() {
		return nil, RecoverGone.After("%s has gone from the disk, but its text is still here", path)
	}
	maze, err := w.mazeFor(rules, w.maze)
	if err != nil {
		return nil, err
	}
	if _, err := maze.Setup(rules); err != nil {
		return nil, err
	}
	if err := w.Disk.WriteFile(path, []byte(script.Source())); err != nil {
		return nil, err
	}
	return script, w.use(newDraft(script, path))
}

// starter returns a task's starter, named for a file that is yet to be written or, for "", untitled.
func (l *Library) starter(path string, name engine.Task) (*bindings.Script, engine.Rules, error) {
	if path != "" && filepath.Ext(path) == "" {
		path += ".lua"
	}
	rules, err := l.taskBeside(path, cmp.Or(name, engine.Find))
	if err != nil {
		return nil, rules, err
	}
	if _, err := l.Disk.Stat(path); path != "" && err == nil {
		return nil, rules, fmt.Errorf("%s already exists, and new replaces nothing: choose another name", path)
	}
	if l.IsMaze(path) {
		return nil, rules, errors.New(path + " is named like a maze: give the script a name that ends in .lua")
	}
	script, err := bindings.NewScript(cmp.Or(path, untitledName), course.Starter(rules))
	return script, rules, err
}

// taskBeside returns a task, if a script at a path will find it by the name in its first line.
func (l *Library) taskBeside(path string, name engine.Task) (engine.Rules, error) {
	folder := filepath.Dir(path)
	rules, err := course.OpenTask(l.Files, name, folder, ".")
	if err != nil {
		return rules, err
	}
	asked := course.TaskFile(l.Files, name, folder, ".")
	found := course.TaskFile(l.Files, engine.Task(course.TaskName(rules)), folder)
	if asked != "" && l.Files.ID(asked) != l.Files.ID(found) {
		return rules, fmt.Errorf("a script looks for its task beside itself, as %s: put the script in that file's "+
			"folder, or copy %s there", filepath.Join(folder, course.TaskName(rules)+course.TaskEnding), asked)
	}
	return rules, nil
}

// withoutFile returns a draft with a script that has no file. An earlier one of its name is left for Undo.
func (w *Workspace) withoutFile(script *bindings.Script) *draft {
	d := w.draftOf(script.Name())
	if d == nil || d.stored != nil {
		d = &draft{}
	}
	if len(d.versions) == 0 || replay.SourceOf(d.strategy()) != script.Source() {
		d.alter(script)
	}
	return d
}

// UseUnchecked is like [Workspace.Use] for a strategy that has not been current, but it need not compile.
func (w *Workspace) UseUnchecked(name string) error {
	strategy, err := w.Library.Strategy(name)
	if err != nil {
		return err
	}
	return w.use(newDraft(strategy, w.PathOf(name)))
}

var taskLine = plaintext.Regexp(`(?im)^--+[ \t]*task[ \t]*:.*\n?`)

// SetTask alters the comment that names the current script's task.
func (w *Workspace) SetTask(name engine.Task) error {
	script, err := w.Script()
	if err != nil {
		return err
	}
	rules, err := w.taskBeside(w.draft.path, name)
	if err != nil || course.TaskName(rules) == string(script.Task()) {
		return err
	}
	rest := taskLine().ReplaceAllString(script.Source(), "")
	return w.SetSource(fmt.Sprintf("-- task: %s\n%s", course.TaskName(rules), rest))
}
