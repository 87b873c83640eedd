package files

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"
)

// A Guard is the files as one command sees them. It lets no output replace an
// input, another output, or what cannot be made again: a script, a rubric, its
// mazes or a download. Whatever is opened through it is an input, under any
// name. It is safe for concurrent use.
//
// Claim each output before the work. Then a clash shows at the claim or at the
// opening, whichever is later, and no work is wasted.
type Guard struct {
	FS

	mu              sync.Mutex
	inputs, outputs map[string]fileUse // by ID
	read            []string           // the names of the inputs, in order
	found           map[string]stamp   // by name: what each input was, or that it was missing
	watching        bool
}

// A fileUse is a file's name, and the flag that gave it if it is an output.
type fileUse struct{ flag, name string }

func (u fileUse) String() string { return u.flag + " " + u.name }

// NewGuard returns a guard that knows of no input or output yet.
func NewGuard(fsys FS) *Guard {
	return &Guard{FS: fsys, inputs: map[string]fileUse{}, outputs: map[string]fileUse{}, found: map[string]stamp{}}
}

// A Clash is the refusal of an output. Its text names the file and says why.
type Clash string

func (c Clash) Error() string { return string(c) + ": choose another name" }

func replacesInput(output fileUse) Clash {
	return Clash(fmt.Sprint(output, " would replace a file that this command reads"))
}

// Open opens a file as an input.
func (g *Guard) Open(name string) (fs.File, error) {
	if err := g.Protect(name); err != nil {
		return nil, err
	}
	return g.FS.Open(name)
}

// Protect makes inputs of files that are read some other way, as by a child
// process. It passes over names that lead to no file.
func (g *Guard) Protect(names ...string) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, name := range names {
		now := g.stamp(name)
		if _, known := g.found[name]; !known {
			g.found[name] = now
			if now.id != "" {
				g.read = append(g.read, name)
			}
		}
		id := now.id
		if id == "" {
			continue
		}
		if output, ok := g.find(g.outputs, id); ok {
			return replacesInput(output)
		}
		g.inputs[id] = fileUse{name: name}
	}
	return nil
}

// Inputs returns the names of the files that are inputs, in the order in which they became so.
func (g *Guard) Inputs() []string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Clone(g.read)
}

// Claim reserves a file for the output of a flag, such as "-o". It refuses one
// that must not or plainly cannot be written. The name "" claims nothing.
func (g *Guard) Claim(flag, name string) error {
	if name == "" {
		return nil
	}
	if err := checkWritable(g.FS, name); err != nil {
		return err
	}
	return g.claim(fileUse{flag, name})
}

// ClaimIn reserves files in a folder, which need not exist yet.
func (g *Guard) ClaimIn(flag, dir string, names ...string) error {
	if Exists(g.FS, dir) {
		return fmt.Errorf("%s needs a folder, and %s is a file", flag, dir)
	}
	if err := g.claim(fileUse{flag, dir}); err != nil {
		return err
	}
	for _, name := range names {
		if err := g.claim(fileUse{flag, filepath.Join(dir, name)}); err != nil {
			return err
		}
	}
	return nil
}

func (g *Guard) claim(output fileUse) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	id := g.ID(output.name)
	if other, ok := g.find(g.outputs, id); ok {
		return Clash(fmt.Sprint(other, " and ", output, " are one file"))
	}
	if err := g.allow(output, id); err != nil {
		return err
	}
	g.outputs[id] = output
	return nil
}

// WriteFile writes a file, unless that would replace what the guard keeps.
func (g *Guard) WriteFile(name string, data []byte) error {
	g.mu.Lock()
	err := g.allow(fileUse{"writing", name}, g.ID(name))
	g.mu.Unlock()
	if err != nil {
		return err
	}
	// This waits for the data, so that the command that made such a maze may be run again.
	if rubric := rubricNaming(g.FS, name); rubric != "" && Differs(g.FS, name, data) {
		return fmt.Errorf("%s is one of the mazes of %s. Delete it first, or choose another name", name, rubric)
	}
	return g.FS.WriteFile(name, data)
}

func (g *Guard) allow(output fileUse, id string) error {
	if _, ok := g.find(g.inputs, id); ok {
		return replacesInput(output)
	}
	if loss := lossOf(g.FS, output.name); loss != "" {
		return Clash(fmt.Sprint(output, " would replace ", loss))
	}
	return nil
}

// find returns the use of a file. A file that has gone may have left its ID to another.
func (g *Guard) find(uses map[string]fileUse, id string) (fileUse, bool) {
	u, ok := uses[id]
	return u, ok && id != "" && g.ID(u.name) == id
}
