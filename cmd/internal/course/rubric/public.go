package rubric

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/mazelab/mazelab/bindings/config"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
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

// Needs are what must go along with a part, if it is handed to students.
type Needs struct {
	Part    string
	Files   []string        // its mazes and its model answer, beside the rubric
	Mazes   []*engine.Maze  // those that it lists
	Chosen  []judge.Options // the checks for which it chooses families of mazes
	Secrets []string        // the files that would give away something secret, which may include the rubric's own
}

// Excerpt returns the text of a rubric with only the parts that keep accepts,
// and without its comments.
func Excerpt(dir fs.FS, name string, keep func(Needs) bool) ([]byte, error) {
	r, err := Read(dir, name)
	if err != nil {
		return nil, err
	}
	return excerpt(dir, name, "part", func(i int, _ config.Table) bool { return keep(r.Parts[i].needs(name)) })
}

// ExcerptSlips returns the text of a file of slips, without its comments and without those for some parts.
func ExcerptSlips(dir fs.FS, name string, leftOut []string) ([]byte, error) {
	keep := func(_ int, t config.Table) bool { return !slices.Contains(leftOut, t.Text("part")) }
	return excerpt(dir, name, "slip", keep)
}

// excerpt writes a file again, with only some of its sections.
func excerpt(dir fs.FS, name, section string, keep func(int, config.Table) bool) ([]byte, error) {
	top, err := readTable(dir, name)
	if err != nil {
		return nil, err
	}
	var kept []map[string]any
	for i, t := range top.Sections(section) {
		if keep(i, t) {
			kept = append(kept, t.Values)
		}
	}
	top.Values[section] = kept
	if kept == nil {
		delete(top.Values, section)
	}
	return toml.Marshal(top.Values)
}

func (p *Part) needs(rubricFile string) Needs {
	n := Needs{Part: p.Name, Files: p.mazeFiles}
	for _, setup := range p.check.Setups {
		n.Mazes = append(n.Mazes, setup.Maze)
	}
	if p.check.Families != nil {
		n.Chosen = []judge.Options{p.check}
	}
	if p.IsSecret() {
		n.Secrets = slices.Clone(p.mazeFiles)
		isDrawn := func(entry string) bool { return strings.Contains(entry, "\n") }
		makesMazes := n.Files == nil || slices.ContainsFunc(p.table.Texts("mazes"), isDrawn) // it draws or seeds them
		if makesMazes && (p.secrecy == allSecret || p.modelFile == "") {
			n.Secrets = append(n.Secrets, rubricFile)
		}
	}
	if p.modelFile != "" {
		n.Files, n.Secrets = append(n.Files, p.modelFile), append(n.Secrets, p.modelFile)
	}
	return n
}
