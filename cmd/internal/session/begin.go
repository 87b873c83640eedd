package session

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course/task"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/lazy"
	"github.com/mazelab/mazelab/engine/replay"
)

// untitledName is the name of a new script that has no file, until it is saved.
const untitledName = "untitled"

// NewScript starts a script from the starter of a task, or of the current one
// for "". It writes it to a file that must be new, unless the path is "". In a
// started session the script becomes the current strategy.
func (s *Session) NewScript(path string, name engine.Task) (*bindings.Script, error) {
	if path != "" && filepath.Ext(path) == "" {
		path += ".lua"
	}
	rules, err := s.taskOfNew(path, name)
	if err != nil {
		return nil, err
	}
	script, err := bindings.NewScript(cmp.Or(path, untitledName), task.Starter(rules))
	switch {
	case err != nil:
		return nil, err
	case path == "":
		return script, s.use(s.unfiled(script))
	}
	if err := s.refuseAsNew(path, rules); err != nil {
		return nil, err
	}
	if err := s.host.Files.WriteFile(path, []byte(script.Source())); err != nil || s.draft == nil {
		return script, err
	}
	return script, s.use(newDraft(script, path))
}

// taskOfNew returns a task, if a script at a path will find it by the name in its first line.
func (s *Session) taskOfNew(path string, name engine.Task) (rules engine.Rules, err error) {
	if name == "" && s.draft != nil {
		name = s.draft.strategy().Task()
	}
	name, folder := cmp.Or(name, engine.Find), filepath.Dir(path)
	if rules, err = task.Open(s.guard, name, folder, "."); err != nil {
		return rules, err
	}
	asked, found := task.File(s.guard, name, folder, "."), task.File(s.guard, engine.Task(task.Name(rules)), folder)
	if asked != "" && s.guard.ID(asked) != s.guard.ID(found) {
		return rules, fmt.Errorf("a script looks for its task beside itself, as %s: put the script in that file's folder, or copy %s there",
			filepath.Join(folder, task.Name(rules)+task.Ending), asked)
	}
	return rules, nil
}

func (s *Session) refuseAsNew(path string, rules engine.Rules) error {
	if _, err := s.host.Files.Stat(path); err == nil {
		return fmt.Errorf("%s already exists, and new replaces nothing: choose another name", path)
	}
	if s.IsMaze(path) {
		return errors.New(path + " is named like a maze: give the script a name that ends in .lua")
	}
	if s.draft == nil {
		return nil
	}
	if d := s.draftOf(path); d != nil && d.atRisk() {
		return fmt.Errorf("%s has gone from the disk, but its text is still here: :use it and :save it, or choose another name", path)
	}
	maze, err := s.mazeFor(rules)
	if err == nil {
		_, err = maze.setup(rules)
	}
	return err
}

// unfiled returns a draft with a script that has no file. An earlier one of its name is left for Undo.
func (s *Session) unfiled(script *bindings.Script) *draft {
	d := s.draftOf(script.Name())
	if d == nil || d.stored != nil {
		d = &draft{}
	}
	if len(d.versions) == 0 || replay.SourceOf(d.strategy()) != script.Source() {
		d.alter(script)
	}
	return d
}

// UseUnchecked is like [Session.Use] for a strategy that has not been current, but it need not compile.
func (s *Session) UseUnchecked(name string) error {
	strategy, err := s.storedStrategy(name)
	if err != nil {
		return err
	}
	return s.use(newDraft(strategy, s.pathOf(name)))
}

var taskLine = lazy.Regexp(`(?im)^--+[ \t]*task[ \t]*:.*\n?`)

// SetTask alters the comment that names the current script's task.
func (s *Session) SetTask(name engine.Task) error {
	script, err := s.Script("")
	if err != nil {
		return err
	}
	rules, err := s.taskOfNew(s.draft.path, name)
	if err != nil || task.Name(rules) == string(script.Task()) {
		return err
	}
	return s.SetSource(fmt.Sprintf("-- task: %s\n%s", task.Name(rules), taskLine().ReplaceAllString(script.Source(), "")))
}
