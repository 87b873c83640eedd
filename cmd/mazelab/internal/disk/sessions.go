package disk

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A Stored is the file of one prompt's session. No two prompts share one.
type Stored struct {
	Path  string
	Piped bool // its lines were not typed
	Time  time.Time
}

// NewSession returns a file for a prompt that has just opened. It does not exist yet.
func (h Home) NewSession(piped bool) Stored {
	name := fmt.Sprintf("%s-%s", time.Now().UTC().Format("20060102-150405"), strings.ToLower(rand.Text()[:8]))
	if piped {
		name += "-piped"
	}
	return Stored{Path: filepath.Join(string(h), "sessions", name+".json"), Piped: piped}
}

// Write replaces the file whole. Only its owner can reach it.
func (s Stored) Write(data []byte) error {
	if err := mkdirAll(filepath.Dir(s.Path), 0o700); err != nil {
		return err
	}
	return FS{}.WriteFile(s.Path, data)
}

// Sessions returns those that are stored, the last to be written first.
func (h Home) Sessions() (all []Stored) {
	dir := filepath.Join(string(h), "sessions")
	entries, _ := os.ReadDir(dir) // there may be none yet
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ".json" {
			piped := strings.HasSuffix(entry.Name(), "-piped.json")
			all = append(all, Stored{filepath.Join(dir, entry.Name()), piped, info.ModTime()})
		}
	}
	slices.SortFunc(all, func(a, b Stored) int { return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(b.Path, a.Path)) })
	return all
}
