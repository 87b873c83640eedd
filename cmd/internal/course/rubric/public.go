package rubric

import (
	"io/fs"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"github.com/mazelab/mazelab/bindings/config"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
)

// Example returns the first of the mazes that the rubric lists and students may see, if there is one.
func (r *Rubric) Example() (engine.Setup, bool) {
	for _, p := range r.Parts {
		if p.secrecy != allSecret && len(p.check.Setups) > 0 {
			return p.check.Setups[0], true
		}
	}
	return engine.Setup{}, false
}

// Needs are what must go along with a part, if it is handed to students.
type Needs struct {
	Part    string
	Files   []string       // its mazes and its model answer, beside the rubric
	Mazes   []*engine.Maze // those that it lists
	Secrets []string       // the files that would give away something secret, which may include the rubric's own
}

// Excerpt returns the text of a rubric with only the parts that keep accepts,
// and without its comments.
func Excerpt(dir fs.FS, name string, keep func(Needs) bool) ([]byte, error) {
	r, err := Read(dir, name)
	if err != nil {
		return nil, err
	}
	top, err := readTable(dir, name)
	if err != nil {
		return nil, err
	}
	var kept []map[string]any
	for i, t := range top.Sections("part") {
		if keep(r.Parts[i].needs(t, dir, name)) {
			kept = append(kept, t.Values)
		}
	}
	top.Values["part"] = kept
	return toml.Marshal(top.Values)
}

func (p *Part) needs(t config.Table, dir fs.FS, rubricFile string) Needs {
	n := Needs{Part: p.Name}
	for _, setup := range p.check.Setups {
		n.Mazes = append(n.Mazes, setup.Maze)
	}
	for _, entry := range t.Texts("mazes") {
		n.Files = append(n.Files, mazeFiles(dir, entry)...)
	}
	if p.secrecy == allSecret {
		n.Secrets = slices.Clone(n.Files)
		if n.Files == nil { // its text draws the mazes, or seeds them
			n.Secrets = []string{rubricFile}
		}
	}
	if model := t.Text("reference"); model != "" && files.Exists(dir, model) {
		n.Files, n.Secrets = append(n.Files, model), append(n.Secrets, model)
	}
	return n
}
