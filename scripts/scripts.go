// Package scripts holds the strategies, the tasks, the mazes and the lessons that are built into mazelab.
package scripts

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:embed strategies/*.lua tasks/*.task.lua mazes/*.txt
var files embed.FS

// A Folder is a set of bundled files, which go by their names without the extension.
type Folder struct{ dir, ext string }

// The folders.
var (
	Strategies = Folder{"strategies", ".lua"}
	Tasks      = Folder{"tasks", ".task.lua"}
	Mazes      = Folder{"mazes", ".txt"}
)

// Names returns the names in the folder, sorted by file name.
func (f Folder) Names() []string {
	names, _ := fs.Glob(files, path.Join(f.dir, "*"+f.ext)) // the pattern is well formed
	for i, name := range names {
		names[i] = strings.TrimSuffix(path.Base(name), f.ext)
	}
	return names
}

// Read returns the file with this name, and false if there is none.
func (f Folder) Read(name string) ([]byte, bool) {
	data, err := files.ReadFile(f.dir + "/" + name + f.ext)
	return data, err == nil
}
