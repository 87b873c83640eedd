package session

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/scripts"
)

// A SyntaxError refuses a script that does not compile, where there is no run to report it in.
type SyntaxError struct {
	Name, Source string
	Stop         *engine.Stop
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("%s:%d: %v", e.Name, e.Stop.Line, e.Stop) }

// Compiles returns a [*SyntaxError] for a script that has one, and otherwise nil.
func Compiles(strategy engine.Strategy) error {
	if script, ok := strategy.(*bindings.Script); ok && script.SyntaxError() != nil {
		return &SyntaxError{script.Name(), script.Source(), script.SyntaxError()}
	}
	return nil
}

// isCurrent reports whether a name leads to the current strategy. The name "" does, if there is one.
func (s *Session) isCurrent(name string) bool {
	return s.draft != nil && (name == "" || s.draft.is(s.host.Files, name))
}

// strategyNamed returns a strategy by name. The current one has its alterations.
func (s *Session) strategyNamed(name string) (engine.Strategy, error) {
	if s.isCurrent(name) {
		return s.draft.strategy(), nil
	}
	return s.storedStrategy(name)
}

// Script returns the script of this name, or the current one for "". It refuses a native search.
func (s *Session) Script(name string) (*bindings.Script, error) {
	strategy, err := s.strategyNamed(name)
	if err != nil {
		return nil, err
	}
	script, ok := strategy.(*bindings.Script)
	if !ok {
		return nil, fmt.Errorf("%s is written in Go, so it has no Lua to list or alter: use a script, such as %s",
			strategy.Name(), twinOf(strategy))
	}
	return script, nil
}

// twinOf names the bundled script that is most like a native search.
func twinOf(search engine.Strategy) string {
	name := strings.TrimPrefix(search.Name(), "go:")
	if _, ok := scripts.Strategies.Read(name); ok {
		return name
	}
	return firstStrategy
}

// defined returns a strategy by name, as some definitions alter it.
func (s *Session) defined(name string, defines []string) (engine.Strategy, error) {
	if len(defines) == 0 {
		return s.strategyNamed(name)
	}
	script, err := s.Script(name)
	if err != nil {
		return nil, err
	}
	if script, err = s.memo.Define(script, defines); err != nil {
		return nil, fmt.Errorf("--define: %w", err)
	}
	return script, nil
}

// opponent returns the strategy of this name, as it is stored, or, for "", the task's reference.
func (s *Session) opponent(name string, rules engine.Rules) (engine.Strategy, error) {
	if name != "" {
		return s.storedStrategy(name)
	}
	return reference(rules)
}

// Use makes a strategy the current one. If it was left with unsaved alterations,
// they come back. Until a maze has been chosen, the maze follows its task.
func (s *Session) Use(name string) error {
	old := s.draftOf(name)
	if old != nil && (old.unsaved() || old.gone && s.pathOf(name) == "") {
		return s.use(old)
	}
	strategy, err := s.storedStrategy(name)
	if err != nil {
		return err
	}
	if err := Compiles(strategy); err != nil {
		return err
	}
	d := newDraft(strategy, s.pathOf(name))
	if err := s.use(d); err != nil {
		return err
	}
	if old != nil {
		d.breakpoints = old.breakpoints
	}
	return nil
}

func (s *Session) use(d *draft) error {
	rules, err := s.rulesFor(d.strategy(), "")
	if err != nil {
		return err
	}
	maze, err := s.mazeFor(rules)
	if err != nil {
		return err
	}
	if maze != s.maze || rules != s.setup.Rules {
		if err := s.place(maze, rules); err != nil {
			return err
		}
	}
	if s.draft = d; !slices.Contains(s.drafts, d) {
		s.drafts = append(s.drafts, d)
	}
	s.forgetRun()
	return nil
}

// draftOf returns the draft of a strategy that has been current, or nil.
func (s *Session) draftOf(name string) *draft {
	for _, d := range slices.Backward(s.drafts) {
		if d.is(s.host.Files, name) {
			return d
		}
	}
	return nil
}

// SetSource alters the current script to a new text, which need not compile.
func (s *Session) SetSource(text string) error {
	script, err := s.Script("")
	if err != nil {
		return err
	}
	if script, err = bindings.NewScript(script.Name(), text); err != nil {
		return err
	}
	return s.change(func(d *draft) { d.alter(script) })
}

// Undo takes back the last alteration of the current strategy, or all that are unsaved.
func (s *Session) Undo(all bool) error {
	undo := (*draft).undo
	if all {
		undo = (*draft).revert
	}
	if !undo(s.draft.clone()) {
		return fmt.Errorf("there is nothing to undo in %s", s.draft.strategy().Name())
	}
	return s.change(func(d *draft) { undo(d) })
}

// change changes the current draft, unless its new task does not fit the maze.
func (s *Session) change(edit func(*draft)) error {
	before := s.draft.clone()
	edit(s.draft)
	err := s.use(s.draft)
	if err != nil {
		*s.draft = *before
	}
	return err
}

// Save writes the current script to a file, or to its own for "", and returns
// the path. A new name with no extension gets ".lua". Typed functions that work
// on the maze go in too, even if the script does not call them. Unless forced,
// it replaces no file but the script's own.
func (s *Session) Save(path string, force bool) (string, error) {
	script, err := s.Script("")
	if err != nil {
		return "", err
	}
	if path = cmp.Or(path, s.draft.path); path == "" {
		return "", errors.New("give the file a name, as in :save mine.lua")
	}
	if s.lacksExtension(path) {
		path += ".lua"
	}
	if script, err = s.prompt.WithUncalled(script); err != nil {
		return "", err
	}
	s.keepBreakpoints() // while the replay still has the draft's name
	if err := s.draft.save(s.host.Files, script, path, force); err != nil {
		return "", err
	}
	s.forgetRun()
	s.warnOfUncalled()
	return path, nil
}

func (s *Session) lacksExtension(path string) bool {
	info, err := s.host.Files.Stat(path)
	return filepath.Ext(path) == "" && (err != nil || info.Mode().IsRegular() && s.draft.path != path)
}

// Unsaved returns every script that has been current and differs from what is stored.
func (s *Session) Unsaved() (unsaved []*bindings.Script) {
	for _, d := range s.drafts {
		if script, ok := d.strategy().(*bindings.Script); ok && d.atRisk() {
			unsaved = append(unsaved, script)
		}
	}
	return unsaved
}
