package files

import (
	"bytes"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file knows the files that a [Guard] keeps even if its command does not read them.

// ZipComment is the comment of every zip that mazelab writes. No other zip is replaced.
const ZipComment = "Written by mazelab"

// lossOf says what it would be to replace a file, or returns "" if that is no loss.
func lossOf(fsys FS, name string) string {
	info, err := fsys.Stat(name)
	if err != nil || info.IsDir() {
		return ""
	}
	switch ending := strings.ToLower(filepath.Ext(name)); {
	case ending == ".lua":
		return "a script with something that is not Lua"
	case info.Size() == 0:
	case ending == ".toml":
		return "a rubric or a lesson with something that is not TOML"
	case ending == ".zip" && !endsWith(fsys, name, ZipComment):
		return "a zip that mazelab did not write"
	}
	return ""
}

func endsWith(fsys FS, name, text string) bool {
	file, err := fsys.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	if seeker, ok := file.(io.Seeker); ok {
		_, _ = seeker.Seek(-int64(len(text)), io.SeekEnd) // or else all of it is read
	}
	end, _ := io.ReadAll(file)
	return bytes.HasSuffix(end, []byte(text))
}

// rubricNaming returns a rubric or a lesson that has a file among its mazes, or "".
// It looks in the current folder, in the file's own and in the one above that.
func rubricNaming(fsys FS, name string) string {
	if info, err := fsys.Stat(name); err != nil || info.Size() == 0 {
		return ""
	}
	for _, dir := range slices.Compact([]string{filepath.Dir(name), filepath.Join(filepath.Dir(name), ".."), "."}) {
		from := Sub(fsys, dir)
		rubrics, _ := fs.Glob(from, "*.[tT][oO][mM][lL]") // the pattern is well formed
		for _, rubric := range rubrics {
			for _, pattern := range mazesOf(from, rubric) {
				mazes, _ := fs.Glob(from, pattern) // a malformed pattern matches nothing
				if slices.ContainsFunc(mazes, func(maze string) bool { return Same(fsys, from.Path(maze), name) }) {
					return from.Path(rubric)
				}
			}
		}
	}
	return ""
}

// mazesOf returns what the parts of a rubric list as their mazes. Any other file lists none.
func mazesOf(fsys fs.FS, name string) (entries []string) {
	var rubric struct{ Part []struct{ Mazes any } }
	text, _ := fs.ReadFile(fsys, name)
	_ = toml.Unmarshal(plaintext.Decode(text), &rubric) // the parts before a mistake still count
	for _, part := range rubric.Part {
		list, isList := part.Mazes.([]any)
		if !isList {
			list = []any{part.Mazes}
		}
		for _, entry := range list {
			if entry, ok := entry.(string); ok {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}
