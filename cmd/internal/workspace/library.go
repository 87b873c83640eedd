package workspace

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/scripts"
)

// A Host is a library's view of the world.
type Host struct {
	Disk files.FS
	// Input returns the text of the maze called "-", and a name for it.
	Input func() (name string, text io.Reader, err error)
	// Tell takes what the user should know, but is no part of a result.
	Tell func(Message)
	// Progress is called as long work begins. The work calls set if it can tell how far
	// it has got, with a total of 0 if it can only count, and stop before it makes a note or returns.
	Progress func(label string) (set func(done, total int), stop func())
	// Seed draws a seed for a request that gives none. It may be nil.
	Seed func() int64
	// Assigned returns the rules that a strategy must run under, whatever task it names, or nil. It may be nil.
	Assigned func(engine.Strategy) *engine.Rules
}

// A Library is the user's files, and what is bundled. A file hides anything
// bundled. As a [Scope], it has nothing current.
type Library struct {
	Host
	Files  *files.Guard  // the disk as the present command sees it
	Limits engine.Limits // for each run that sets none
	cache  scriptCache
}

// NewLibrary returns the library of a host.
func NewLibrary(h Host) *Library {
	if h.Seed == nil {
		h.Seed = func() int64 { return rand.Int64N(1_000_000) } // short enough to type
	}
	return &Library{Host: h, Files: files.NewGuard(h.Disk), cache: scriptCache{}}
}

// BeginCommand implements [Scope].
func (l *Library) BeginCommand(inputs ...string) error {
	l.Files = files.NewGuard(l.Disk)
	return l.Files.Protect(inputs...)
}

// Busy shows that work is going on, until stop is called.
func (l *Library) Busy(label string) (stop func()) {
	_, stop = l.Progress(label)
	return stop
}

// IsCurrent implements [Scope].
func (l *Library) IsCurrent(string) bool { return false }

// Strategy returns the native search, the Lua file or the bundled script of this name.
func (l *Library) Strategy(name string) (engine.Strategy, error) {
	if search, ok := native.Named(name); ok {
		return search, nil
	}
	compile := func(r io.Reader) (engine.Strategy, error) { return l.cache.read(name, r) }
	return files.Read(l.Files, files.Strategy, name, compile)
}

// PathOf returns a name if it is that of a file which can be read again, and otherwise "".
func (l *Library) PathOf(name string) string {
	if info, err := l.Disk.Stat(name); err == nil && info.Mode().IsRegular() {
		return name
	}
	return ""
}

// Rules returns the rules of a task or, for "", of the strategy's own. A task
// file is looked for beside the script, and in the current folder if the task
// was asked for or the script has no file yet. A script cannot choose another folder.
func (l *Library) Rules(strategy engine.Strategy, asked engine.Task) (engine.Rules, error) {
	if l.Assigned != nil && asked == "" {
		if rules := l.Assigned(strategy); rules != nil {
			return *rules, nil
		}
	}
	var folders []string
	if path := l.PathOf(strategy.Name()); path != "" {
		folders = append(folders, filepath.Dir(path))
	}
	if _, bundled := scripts.Strategies.Read(strategy.Name()); asked != "" || folders == nil && !bundled {
		folders = append(folders, ".")
	}
	if asked != "" {
		return course.OpenTask(l.Files, asked, folders...)
	}
	own := strategy.Task()
	if strings.ContainsAny(string(own), `/\`) || files.HasEnding(string(own), ".lua") {
		return engine.Rules{}, GiveTaskFile.After(`%s: "-- task:" takes a name, and %s is a path. `+
			"Put NAME%s beside the script and write NAME", strategy.Name(), own, course.TaskEnding)
	}
	rules, err := course.OpenTask(l.Files, own, folders...)
	if errors.Is(err, course.ErrUnknownTask) {
		err = fmt.Errorf("%s: %w", strategy.Name(), err)
	}
	return rules, err
}
