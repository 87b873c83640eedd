package session

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/scripts"
)

// This file finds the strategy or the maze that a user's name leads to. A
// file hides anything bundled.

// A Shelf is one kind of thing that may be bundled.
type Shelf struct {
	Names func() []string // of those that need no file

	bundle      scripts.Folder
	noun, topic string
}

// The shelves.
var (
	Strategies = Shelf{strategyNames, scripts.Strategies, "strategy", "strategies"}
	Mazes      = Shelf{scripts.Mazes.Names, scripts.Mazes, "maze", "mazes"}
)

func strategyNames() []string { return append(scripts.Strategies.Names(), native.Names()...) }

// ScriptBytes reads more than the longest script, so that a longer one is still refused.
func ScriptBytes(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, 2<<20)) }

// Read parses the file of a name, or else what a shelf holds under it.
func Read[T any](fsys files.FS, name string, from Shelf, parse func(io.Reader) (T, error)) (none T, err error) {
	r, err := from.open(fsys, name)
	if err != nil {
		return none, err
	}
	defer r.Close()
	result, err := parse(r)
	if err != nil {
		return none, fmt.Errorf("%s: %w", name, files.Reason(err))
	}
	return result, nil
}

func (from Shelf) open(fsys files.FS, name string) (io.ReadCloser, error) {
	if files.Exists(fsys, name) {
		file, err := fsys.Open(name)
		if _, clashes := errors.AsType[files.Clash](err); err != nil && !clashes {
			err = fmt.Errorf("cannot read %s: %w", name, files.Reason(err))
		}
		return file, err
	}
	if data, ok := from.bundle.Read(name); ok {
		return io.NopCloser(bytes.NewReader(data)), nil
	}
	return nil, from.notFound(fsys, name)
}

func (from Shelf) notFound(fsys files.FS, name string) error {
	if info, err := fsys.Stat(name); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder, not a %s: name a file in it", name, from.noun)
	}
	dir, base := filepath.Split(name)
	var known []string
	if dir == "" {
		known = from.Names()
	}
	entries, _ := fs.ReadDir(fsys, filepath.Clean(dir))
	for _, entry := range entries {
		known = append(known, entry.Name())
	}
	advice := `Check the folder, or see "help ` + from.topic + `" for those that are built in.`
	if near := nearestFile(base, known); near != "" {
		advice = "Did you mean " + dir + near + "?"
	}
	return fmt.Errorf("there is no file or bundled %s called %s. %s", from.noun, name, advice)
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
		stems, byStem[stem(candidate)] = append(stems, stem(candidate)), candidate
	}
	if candidate, ok := byStem[stem(name)]; ok {
		return candidate
	}
	if near := plaintext.Nearest(stem(name), stems); near != "" {
		return byStem[near]
	}
	return ""
}
