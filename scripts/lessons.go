package scripts

import (
	"embed"
	"io/fs"
)

//go:embed lessons
var lessons embed.FS

// Lessons returns the bundled course. It has a folder for each lesson, with a
// lesson.toml, a starter.lua and a model answer.lua.
func Lessons() fs.FS {
	course, _ := fs.Sub(lessons, "lessons") // the name is valid
	return course
}
