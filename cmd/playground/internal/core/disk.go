package core

import (
	"path"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine/mazefile"
)

// A disk is the files that the page has sent. It notes what commands write, for the page to keep.
type disk struct {
	*files.Memory
	written map[string][]byte
}

func newDisk() *disk { return &disk{files.NewMemory[string](nil), map[string][]byte{}} }

// WriteFile implements [files.FS].
func (d *disk) WriteFile(name string, data []byte) error {
	err := d.Memory.WriteFile(name, data)
	if err == nil {
		d.written[d.ID(name)] = data
	}
	return err
}

// A file is one of the user's scripts or mazes. With neither, it has been deleted.
type file struct {
	Name   string  `json:"name"`
	Source *string `json:"source,omitempty"`
	Board  *board  `json:"board,omitempty"`
}

// put stores files, with their folders. It passes over a maze that is none, which is refused when it is chosen.
func (d *disk) put(all []file) error {
	for _, f := range all {
		d.Remove(f.Name)
		if f.Board != nil {
			if m, err := f.Board.maze(); err == nil {
				f.Source = new(mazefile.Text(m))
			}
		}
		if f.Source == nil {
			continue
		}
		if err := d.MkdirAll(path.Dir(f.Name)); err != nil {
			return err
		}
		if err := d.Memory.WriteFile(f.Name, []byte(*f.Source)); err != nil {
			return err
		}
	}
	return nil
}
