package rubric

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/mazelab/mazelab/engine"
)

// This file finds what of a rubric may be shown to students.

// Example returns the first of the mazes that the rubric lists and students may see, if there is one.
func (r *Rubric) Example() (engine.Setup, bool) {
	for _, p := range r.Parts {
		if p.secrecy != allSecret && len(p.check.Setups) > 0 {
			return p.check.Setups[0], true
		}
	}
	return engine.Setup{}, false
}

// OpenSetups returns the mazes that the parts list. It leaves out any that a part with a secret lists.
func (r *Rubric) OpenSetups() []engine.Setup {
	var open, secret []engine.Setup
	for _, p := range r.Parts {
		if p.IsSecret() {
			secret = append(secret, p.check.Setups...)
		} else {
			open = append(open, p.check.Setups...)
		}
	}
	return slices.DeleteFunc(open, func(s engine.Setup) bool {
		return slices.ContainsFunc(secret, func(other engine.Setup) bool {
			return slices.EqualFunc(s.Maze.Rows(), other.Maze.Rows(), slices.Equal)
		})
	})
}

// Excerpt returns the text of a rubric without its comments, and without the parts that have some names.
func Excerpt(dir fs.FS, name string, leftOut []string) ([]byte, error) {
	return excerpt(dir, name, "part", "name", leftOut)
}

// ExcerptSlips returns the text of a file of slips, without its comments and without those for some parts.
func ExcerptSlips(dir fs.FS, name string, leftOut []string) ([]byte, error) {
	return excerpt(dir, name, "slip", "part", leftOut)
}

// excerpt writes a file again, without the sections in which a key has one of some values.
func excerpt(dir fs.FS, name, section, key string, leftOut []string) ([]byte, error) {
	top, err := readTable(dir, name)
	if err != nil {
		return nil, err
	}
	var kept []map[string]any
	for _, t := range top.Sections(section) {
		if !slices.Contains(leftOut, t.Text(key)) {
			kept = append(kept, t.Values)
		}
	}
	top.Values[section] = kept
	if kept == nil {
		delete(top.Values, section)
	}
	return toml.Marshal(top.Values)
}

// Files returns the paths, from the rubric's folder, of the part's mazes and its model answer.
func (p *Part) Files() []string {
	if p.modelFile == "" {
		return p.mazeFiles
	}
	return append(slices.Clip(p.mazeFiles), p.modelFile)
}

// Secrets returns the files that would give away a secret of the part. The rubric's own may be among them.
func (p *Part) Secrets(rubricFile string) (names []string) {
	if p.IsSecret() {
		names = slices.Clone(p.mazeFiles)
		isDrawn := func(entry string) bool { return strings.Contains(entry, "\n") }
		makesMazes := names == nil || slices.ContainsFunc(p.table.Texts("mazes"), isDrawn) // it draws or seeds them
		if makesMazes && (p.secrecy == allSecret || p.modelFile == "") {
			names = append(names, rubricFile)
		}
	}
	if p.modelFile != "" {
		names = append(names, p.modelFile)
	}
	return names
}
