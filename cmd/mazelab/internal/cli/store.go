package cli

import (
	"encoding/json"
	"os"
	"reflect"
	"sync"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/disk"
)

// A storedSession is a snapshot, with the folder in which its paths begin.
type storedSession struct {
	workspace.Snapshot
	Folder string `json:"folder"`
}

func readSession(file disk.Stored) (stored storedSession, err error) {
	data, err := os.ReadFile(file.Path)
	if err != nil {
		return stored, err
	}
	var where struct{ Folder string }
	if stored.Snapshot, err = workspace.ParseSnapshot(data); err == nil {
		err = json.Unmarshal(data, &where)
	}
	stored.Folder = where.Folder
	return stored, err
}

// A sessionStore stores a prompt's session as it changes, so that even a kill loses
// nothing. It is safe for concurrent use.
type sessionStore struct {
	home   disk.Home
	file   disk.Stored
	warned sync.Once // that it cannot write

	mu              sync.Mutex
	latest, written workspace.Snapshot
	unsaved         []*bindings.Script // those of the latest that no file holds
}

// note takes the session as it now is, for the next write.
func (s *sessionStore) note(snap workspace.Snapshot, unsaved []*bindings.Script) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.latest, s.unsaved = snap, unsaved
}

// write stores what was last noted, if that is new. Merely opening a prompt stores nothing.
func (s *sessionStore) write() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	isFirst := s.written.Format == 0
	// Other prompts may have pruned its file.
	isStored := reflect.DeepEqual(s.latest, s.written) && files.Exists(disk.FS{}, s.file.Path)
	if s.latest.Format == 0 || isStored || isFirst && s.latest.IsBlank() {
		return nil
	}
	folder, _ := os.Getwd() // without it, paths are taken as they stand
	data, err := json.Marshal(storedSession{s.latest, folder})
	if err == nil {
		err = s.file.Write(data)
	}
	if err != nil {
		return err
	}
	s.written = s.latest
	if isFirst {
		s.prune()
	}
	return nil
}

// finish stores what was last noted, keeps each unsaved script in a file, and says where.
func (s *sessionStore) finish(say func(format string, args ...any)) {
	_ = s.write() // the scripts below say if they cannot be kept
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, script := range s.unsaved {
		if path, err := s.home.Keep(script.Name(), script.Source()); err == nil {
			say("Your unsaved alterations to %s are kept in %s", script.Name(), path)
		} else {
			say("Your unsaved alterations to %s could not be kept (%v). Here is the script:\n%s",
				script.Name(), err, script.Source())
		}
	}
}

// keptSessions is how many are kept of those that were typed, and as many of those that were piped.
const keptSessions = 30

// prune removes the oldest sessions of the store's kind, once what only they hold is among the unsaved files.
func (s *sessionStore) prune() {
	newer := 0
	for _, file := range s.home.Sessions() {
		if file.Piped != s.file.Piped {
			continue
		}
		newer++
		if newer > keptSessions && s.keepUnsaved(file) == nil {
			os.Remove(file.Path)
		}
	}
}

func (s *sessionStore) keepUnsaved(file disk.Stored) error {
	stored, err := readSession(file)
	if err != nil {
		return err
	}
	for _, strategy := range stored.Strategies {
		if strategy.Unsaved() {
			if _, err := s.home.Keep(strategy.Name, string(strategy.Source())); err != nil {
				return err
			}
		}
	}
	return nil
}
