package session

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/scripts"
)

// This file finds what the names that users give lead to. A file hides anything bundled.

const firstStrategy = "find-path"

// StrategyNames returns the names of the bundled scripts and the native searches.
func StrategyNames() []string { return Strategies.Names() }

// IsMaze reports whether a name is plainly that of a maze and not of a strategy.
func (s *Session) IsMaze(name string) bool {
	if s.isCurrent(name) {
		return false
	}
	switch strings.ToLower(filepath.Ext(name)) {
	case ".txt", ".maze", ".map", ".csv", ".png":
		return !strings.Contains(strings.ToLower(filepath.Base(name)), ".lua.") // Notepad adds .txt to a script's name
	}
	_, bundled := scripts.Mazes.Read(name)
	_, kept := s.kept[name]
	return bundled || kept || name == "-"
}

// storedStrategy returns the native search, the Lua file or the bundled script of this name.
func (s *Session) storedStrategy(name string) (engine.Strategy, error) {
	if search, ok := native.Named(name); ok {
		return search, nil
	}
	return Read(s.guard, name, Strategies, func(r io.Reader) (engine.Strategy, error) { return s.memo.Read(name, r) })
}

func bundledScript(name string) (*bindings.Script, error) {
	source, _ := scripts.Strategies.Read(name)
	return bindings.NewScript(name, string(source))
}

// pathOf returns a name if it is that of a file which can be read again, and otherwise "".
func (s *Session) pathOf(name string) string {
	if info, err := s.host.Files.Stat(name); err == nil && info.Mode().IsRegular() {
		return name
	}
	return ""
}
