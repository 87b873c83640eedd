// Package scripts holds the strategies, the tasks, the mazes and the lessons that are built into mazelab.
package scripts

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:embed strategies/*.lua tasks/*.task.lua mazes/*.txt lessons assignments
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

// Lessons returns the bundled course. It has a folder for each lesson, with a
// lesson.toml, a starter.lua and a model answer.lua.
func Lessons() fs.FS {
	course, _ := fs.Sub(files, "lessons") // the name is valid
	return course
}

// Assignments returns examples for a teacher to copy. It has a folder for each,
// with a rubric.toml, a model.lua and any task file or maze that they need.
func Assignments() fs.FS {
	all, _ := fs.Sub(files, "assignments") // the name is valid
	return all
}

// AssignmentNames returns the names of those folders, sorted.
func AssignmentNames() []string {
	names, _ := fs.Glob(Assignments(), "*") // the pattern is well formed
	return names
}
