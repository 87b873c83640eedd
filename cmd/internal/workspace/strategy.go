package workspace

import (
	"cmp"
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

const firstStrategy = "find-path"

// BundledScript returns the script that is bundled under a name.
func BundledScript(name string) *bindings.Script {
	source, _ := scripts.Strategies.Read(name)
	script, _ := bindings.NewScript(name, string(source)) // none is too long
	return script
}

// AsScript returns a strategy as a script, and refuses a native search.
func AsScript(strategy engine.Strategy) (*bindings.Script, error) {
	script, ok := strategy.(*bindings.Script)
	if !ok {
		return nil, fmt.Errorf("%s is written in Go, so it has no Lua to list or alter: use a script, such as %s",
			strategy.Name(), twinOf(strategy))
	}
	return script, nil
}

// IsCurrent implements [Scope].
func (w *Workspace) IsCurrent(name string) bool { return name == "" || w.draft.is(w.Disk, name) }

// Strategy implements [Scope]. The current one has its alterations.
func (w *Workspace) Strategy(name string) (engine.Strategy, error) {
	if w.IsCurrent(name) {
		return w.draft.strategy(), nil
	}
	return w.Library.Strategy(name)
}

// Script returns the current strategy, [AsScript].
func (w *Workspace) Script() (*bindings.Script, error) { return AsScript(w.draft.strategy()) }

// twinOf names the bundled script that is most like a native search.
func twinOf(search engine.Strategy) string {
	name := strings.TrimPrefix(search.Name(), "go:")
	if _, ok := scripts.Strategies.Read(name); ok {
		return name
	}
	return firstStrategy
}

// Use makes a strategy the current one. If it was left with unsaved alterations,
// they come back. Until a maze has been chosen, the maze follows its task.
func (w *Workspace) Use(name string) error {
	old := w.draftOf(name)
	if old != nil && (old.unsaved() || old.gone && w.PathOf(name) == "") {
		return w.use(old)
	}
	strategy, err := w.Library.Strategy(name)
	if err != nil {
		return err
	}
	if err := Compiles(strategy); err != nil {
		return err
	}
	d := newDraft(strategy, w.PathOf(name))
	if err := w.use(d); err != nil {
		return err
	}
	if old != nil {
		d.breakpoints, old.breakpoints = old.breakpoints, breakpoints{}
	}
	return nil
}

// use makes a draft current, and remembers it.
func (w *Workspace) use(d *draft) error {
	err := w.makeCurrent(d, w.maze)
	if err == nil && !slices.Contains(w.drafts, d) {
		w.drafts = append(w.drafts, d)
	}
	return err
}

// makeCurrent makes a draft and a maze current at once, since each must suit the
// other. A maze that was not chosen follows the draft's task.
func (w *Workspace) makeCurrent(d *draft, maze Maze) error {
	rules, err := w.Rules(d.strategy(), "")
	if err != nil {
		return err
	}
	if maze, err = w.mazeFor(rules, maze); err != nil {
		return err
	}
	if maze != w.maze || rules != w.setup.Rules {
		if err := w.place(maze, rules); err != nil {
			return err
		}
	}
	w.draft = d
	w.forgetRun()
	return nil
}

// replaceDraft remembers a draft in place of any other of its strategy, and returns that or nil.
func (w *Workspace) replaceDraft(d *draft) *draft {
	old := w.draftOf(d.strategy().Name())
	w.drafts = append(slices.DeleteFunc(w.drafts, func(other *draft) bool { return other == old }), d)
	return old
}

// draftOf returns the draft of a strategy that has been current, or nil.
func (w *Workspace) draftOf(name string) *draft {
	for _, d := range slices.Backward(w.drafts) {
		if d.is(w.Disk, name) {
			return d
		}
	}
	return nil
}

// SetSource alters the current script to a new text, which need not compile.
func (w *Workspace) SetSource(text string) error {
	script, err := w.Script()
	if err != nil {
		return err
	}
	if script, err = bindings.NewScript(script.Name(), text); err != nil {
		return err
	}
	return w.change(func(d *draft) { d.alter(script) })
}

// Undo takes back the last alteration of the current strategy, or all that are unsaved.
func (w *Workspace) Undo(all bool) error {
	undo := (*draft).undo
	if all {
		undo = (*draft).revert
	}
	if !undo(w.draft.clone()) {
		return fmt.Errorf("there is nothing to undo in %s", w.draft.strategy().Name())
	}
	before := w.draft.clone()
	return w.change(func(d *draft) {
		undo(d)
		d.undone = before
	})
}

// Redo takes back the last [Workspace.Undo], and reports whether there was one since the strategy last changed.
func (w *Workspace) Redo() (bool, error) {
	before := w.draft.undone
	if before == nil {
		return false, nil
	}
	return true, w.change(func(d *draft) {
		d.versions, d.conflict, d.undone = before.versions, before.conflict, before.undone
	})
}

// change changes the current draft, unless its new task does not fit the maze.
func (w *Workspace) change(edit func(*draft)) error {
	before := w.draft.clone()
	edit(w.draft)
	err := w.use(w.draft)
	if err != nil {
		*w.draft = *before
	}
	return err
}

// Save writes the current script to a file, or to its own for "", and returns
// the path. A new name with no extension gets ".lua". Typed functions that work
// on the maze go in too, even if the script does not call them. Unless forced,
// it replaces no file but the script's own.
func (w *Workspace) Save(path string, force bool) (string, error) {
	script, err := w.Script()
	if err != nil {
		return "", err
	}
	path = cmp.Or(path, w.draft.path)
	if path == "" {
		return "", NameScriptFile.After("give the file a name")
	}
	if w.lacksExtension(path) {
		path += ".lua"
	}
	if script, err = w.lua.WithUncalled(script); err != nil {
		return "", err
	}
	w.keepBreakpoints() // while the replay still has the draft's name
	if err := w.draft.save(w.Disk, script, path, force); err != nil {
		return "", err
	}
	w.forgetRun()
	w.WarnOfUncalled()
	return path, nil
}

// SaveText writes an output of the present command. Unless forced, it replaces no other text.
func (w *Workspace) SaveText(path, text string, force bool) error {
	if err := mayReplace(w.Disk, path, text, force); err != nil {
		return err
	}
	return w.Files.WriteFile(path, []byte(text))
}

func (w *Workspace) lacksExtension(path string) bool {
	info, err := w.Disk.Stat(path)
	return filepath.Ext(path) == "" && (err != nil || info.Mode().IsRegular() && w.draft.path != path)
}

// Unsaved returns every script that has been current and differs from what is stored.
func (w *Workspace) Unsaved() (unsaved []*bindings.Script) {
	for _, d := range w.drafts {
		if script, ok := d.strategy().(*bindings.Script); ok && d.atRisk() {
			unsaved = append(unsaved, script)
		}
	}
	return unsaved
}

// IsUnsaved reports whether a strategy that has been current differs from what is stored.
func (w *Workspace) IsUnsaved(name string) bool {
	d := w.draftOf(name)
	return d != nil && d.unsaved()
}
