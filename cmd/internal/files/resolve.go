package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/scripts"
)

// A Kind is a kind of thing whose name is that of a file, or else of one that is bundled.
type Kind struct {
	bundle      scripts.Folder
	others      []string // that are built in, and have no text
	noun, topic string
}

// The kinds.
var (
	Strategy = Kind{scripts.Strategies, native.Names(), "strategy", "strategies"}
	Maze     = Kind{scripts.Mazes, nil, "maze", "mazes"}
	Task     = Kind{scripts.Tasks, nil, "task", "tasks"}
)

// Names returns the names that need no file.
func (k Kind) Names() []string { return append(k.bundle.Names(), k.others...) }

// Read parses the file of a name, or else what is bundled under it. Its errors name it.
func Read[T any](fsys fs.FS, k Kind, name string, parse func(io.Reader) (T, error)) (T, error) {
	var none T
	r, err := k.open(fsys, name)
	if err != nil {
		return none, err
	}
	defer r.Close()
	result, err := parse(r)
	if err != nil {
		return none, fmt.Errorf("%s: %w", name, Reason(err))
	}
	return result, nil
}

// LuaBytes reads more than the longest script, so that a longer one is still refused.
func LuaBytes(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, 2<<20)) }

func (k Kind) open(fsys fs.FS, name string) (io.ReadCloser, error) {
	if Exists(fsys, name) {
		file, err := fsys.Open(name)
		if _, clashes := errors.AsType[Clash](err); err != nil && !clashes {
			err = fmt.Errorf("cannot read %s: %w", name, Reason(err))
		}
		return file, err
	}
	if data, ok := k.bundle.Read(name); ok {
		return io.NopCloser(bytes.NewReader(data)), nil
	}
	return nil, k.notFound(fsys, name)
}

func (k Kind) notFound(fsys fs.FS, name string) error {
	if info, err := fs.Stat(fsys, name); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder, not a %s: name a file in it", name, k.noun)
	}
	dir, base := filepath.Split(name)
	var known []string
	if dir == "" {
		known = k.Names()
	}
	entries, _ := fs.ReadDir(fsys, filepath.Clean(dir))
	for _, entry := range entries {
		known = append(known, entry.Name())
	}
	advice := `Check the folder, or see "help ` + k.topic + `" for those that are built in.`
	if near := nearestFile(base, known); near != "" {
		advice = "Did you mean " + dir + near + "?"
	}
	return fmt.Errorf("there is no file or bundled %s called %s. %s", k.noun, name, advice)
}

// nearestFile is [plaintext.Nearest] for names of files, in which an extension counts for nothing.
func nearestFile(name string, known []string) string {
	stem := func(s string) string { return strings.TrimSuffix(s, filepath.Ext(s)) }
	var stems []string
	byStem := map[string]string{}
	for _, candidate := range known {
		if strings.EqualFold(stem(candidate), name) || strings.EqualFold(candidate, stem(name)) {
			return candidate
		}
		stems = append(stems, stem(candidate))
		byStem[stem(candidate)] = candidate
	}
	if candidate, ok := byStem[stem(name)]; ok {
		return candidate
	}
	if near := plaintext.Nearest(stem(name), stems); near != "" {
		return byStem[near]
	}
	return ""
}
