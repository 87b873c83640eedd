package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/debug"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/scripts"
)

const firstStrategy = "find-path"

// A collection is one kind of thing that may be bundled.
type collection struct {
	names func() []string // of those that need no file

	bundle      scripts.Folder
	noun, topic string
}

var (
	strategies = collection{StrategyNames, scripts.Strategies, "strategy", "strategies"}
	mazes      = collection{scripts.Mazes.Names, scripts.Mazes, "maze", "mazes"}
)

// StrategyNames returns the names of the bundled scripts and the native searches.
func StrategyNames() []string { return append(scripts.Strategies.Names(), native.Names()...) }

// BundledScript returns the script that is bundled under a name.
func BundledScript(name string) (*bindings.Script, error) {
	source, _ := scripts.Strategies.Read(name)
	return bindings.NewScript(name, string(source))
}

// scriptBytes reads more than the longest script, so that a longer one is still refused.
func scriptBytes(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, 2<<20)) }

// read parses the file of a name, or else what a collection holds under it.
func read[T any](fsys files.FS, name string, from collection, parse func(io.Reader) (T, error)) (T, error) {
	var none T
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

func (from collection) open(fsys files.FS, name string) (io.ReadCloser, error) {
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

func (from collection) notFound(fsys files.FS, name string) error {
	if info, err := fsys.Stat(name); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder, not a %s: name a file in it", name, from.noun)
	}
	dir, base := filepath.Split(name)
	var known []string
	if dir == "" {
		known = from.names()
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

// A scriptCache holds the latest scripts to be compiled, since a loop of lab calls asks
// for the same few again and again, and compiling takes longer than a short run.
type scriptCache map[cacheKey]*bindings.Script

// A cacheKey is a file's name and bytes, or a script and some definitions.
type cacheKey struct {
	name, text string
	altered    *bindings.Script
}

func (c scriptCache) get(key cacheKey, compile func() (*bindings.Script, error)) (*bindings.Script, error) {
	const most = 32
	if script, ok := c[key]; ok {
		return script, nil
	}
	script, err := compile()
	if err != nil {
		return nil, err
	}
	if len(c) == most {
		clear(c)
	}
	c[key] = script
	return script, nil
}

// read is [bindings.ReadScript].
func (c scriptCache) read(name string, r io.Reader) (*bindings.Script, error) {
	data, err := scriptBytes(r)
	if err != nil {
		return nil, err
	}
	return c.get(cacheKey{name: name, text: string(data)}, func() (*bindings.Script, error) {
		return bindings.ReadScript(name, bytes.NewReader(data))
	})
}

// Define is [debug.Define], but compiles nothing twice.
func (l *Library) Define(s *bindings.Script, definitions []string) (*bindings.Script, error) {
	key := cacheKey{altered: s, text: strings.Join(definitions, "\x00")}
	return l.cache.get(key, func() (*bindings.Script, error) { return debug.Define(s, definitions...) })
}
