package workspace

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A draft is a strategy with the alterations made to it, and the file that it
// came from, if any.
type draft struct {
	versions []engine.Strategy // oldest first; the last is the one in use
	undone   *draft            // as it was before the last undo, unless it has changed since
	path     string            // "" if it has no file
	stored   engine.Strategy   // what the file or the bundle holds; nil if it was typed
	seen     []byte            // the file as refresh last read it
	conflict bool              // the file changed while there were unsaved alterations
	gone     bool              // the file was not there when it was last looked for

	breakpoints breakpoints
}

func newDraft(stored engine.Strategy, path string) *draft {
	return &draft{versions: []engine.Strategy{stored}, stored: stored, path: path}
}

func (d *draft) clone() *draft {
	clone := *d
	clone.versions = slices.Clone(d.versions)
	return &clone
}

// strategy returns the version in use.
func (d *draft) strategy() engine.Strategy { return d.versions[len(d.versions)-1] }

// is reports whether a name leads to the strategy that the draft began from.
func (d *draft) is(fsys files.FS, name string) bool {
	return d.strategy().Name() == name || files.Same(fsys, d.path, name)
}

func (d *draft) unsaved() bool {
	return d.stored == nil || replay.SourceOf(d.strategy()) != replay.SourceOf(d.stored)
}

// atRisk reports whether the version in use is nowhere else.
func (d *draft) atRisk() bool { return d.unsaved() || d.gone }

func (d *draft) alter(s engine.Strategy) {
	d.versions = append(d.versions, s)
	d.undone = nil
}

// undo goes back one version, and reports whether there was one.
func (d *draft) undo() bool {
	if len(d.versions) == 1 {
		return false
	}
	d.versions = d.versions[:len(d.versions)-1]
	d.conflict = d.conflict && d.unsaved()
	return true
}

// revert goes back to what is stored or, if nothing is, to the first version. It
// reports whether that is a change.
func (d *draft) revert() (changed bool) {
	for d.unsaved() && d.undo() {
		changed = true
	}
	if d.unsaved() && d.stored != nil { // the undoing had gone back past a save
		d.alter(d.stored)
		changed = true
	}
	d.conflict = false
	return changed
}

// refresh reads the draft's file again, and reports whether it has changed.
// Unsaved alterations stay in use, and undoing them all leads to the new text.
func (d *draft) refresh(fsys files.FS) (changed bool, err error) {
	if d.path == "" {
		return false, nil
	}
	data, err := files.Read(fsys, files.Strategy, d.path, files.LuaBytes)
	if err != nil || d.seen != nil && bytes.Equal(data, d.seen) {
		return false, err
	}
	d.seen = data
	s, err := bindings.ReadScript(d.path, bytes.NewReader(data))
	if err != nil {
		return false, fmt.Errorf("%s: %w", d.path, err)
	}
	if s.Source() == replay.SourceOf(d.stored) {
		return false, nil
	}
	if !d.unsaved() {
		d.versions = d.versions[:1]
	} else if len(d.versions) == 1 {
		d.alter(d.strategy())
	}
	d.versions[0], d.stored, d.undone = s, s, nil
	d.conflict = d.unsaved()
	return true, nil
}

// save writes a script to a file, which becomes the draft's own, with the script
// as the version in use. Unless forced, it replaces no text but the one that the
// draft began from.
func (d *draft) save(fsys files.FS, script *bindings.Script, path string, force bool) error {
	var renamed []engine.Strategy
	versions := d.versions
	if script != d.strategy() {
		versions = append(versions, script)
	}
	for _, version := range versions {
		s, err := bindings.NewScript(path, replay.SourceOf(version))
		if err != nil {
			return err
		}
		renamed = append(renamed, s)
	}
	own := files.Same(fsys, path, d.path)
	if own && d.conflict && !force {
		return ForceSave.After("%s has changed on disk since you altered it: save under another name", path)
	}
	if err := save(fsys, path, script.Source(), force || own); err != nil {
		return err
	}
	*d = draft{versions: renamed, path: path, stored: renamed[len(renamed)-1], breakpoints: d.breakpoints}
	return nil
}

// save writes text to a file. Unless forced, it does not replace other text.
func save(fsys files.FS, path, text string, force bool) error {
	if err := mayReplace(fsys, path, text, force); err != nil {
		return err
	}
	return fsys.WriteFile(path, []byte(text))
}

func mayReplace(fsys files.FS, path, text string, force bool) error {
	if !force && files.Differs(fsys, path, []byte(text)) {
		return ForceSave.After("%s already exists: choose another name", path)
	}
	return nil
}
