// Package session is mazelab without a face. A [Session] takes requests and
// returns results as data, and reaches the world only through its [Host]. The
// command line makes one for a single verb; a prompt keeps one.
//
// A result's JSON is what --json prints. Its other fields are for the views.
package session

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/mazelab/mazelab/bindings/debug"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A Host is a session's view of the world. Any field may be left nil.
type Host struct {
	Files files.FS
	// Input returns the text of the maze called "-", and a name for it.
	Input func() (name string, text io.Reader, err error)
	// Print takes what typed Lua prints.
	Print io.Writer
	// Note takes what the user should know, but is no part of a result.
	Note func(Note)
	// Progress is called as long work begins. The work calls set if it can tell
	// how far it has got, with a total of 0 if it can only count, and stop before it makes a note or returns.
	Progress func(label string) (set func(done, total int), stop func())
	// Seed draws a seed for a request that gives none.
	Seed func() int64
}

// A Note is a sentence for the user.
type Note struct {
	Text    string `json:"text"`
	Warning bool   `json:"warning"` // something may be wrong
}

func (h Host) withDefaults() Host {
	if h.Files == nil {
		h.Files = files.NewMemory(nil)
	}
	if h.Print == nil {
		h.Print = io.Discard
	}
	if h.Note == nil {
		h.Note = func(Note) {}
	}
	if h.Progress == nil {
		h.Progress = noProgress
	}
	if h.Seed == nil {
		h.Seed = func() int64 { return rand.Int64N(1_000_000) } // short enough to type
	}
	return h
}

func noProgress(string) (set func(int, int), stop func()) { return func(int, int) {}, func() {} }

// A Session holds the current strategy and maze, and what was done to them. A
// method that fails leaves it as it was. It is not safe for concurrent use.
//
// Until [Session.Start] nothing is current. Then it serves only the verbs, whose
// requests must name a strategy, and take the task's own maze if they name none.
type Session struct {
	host   Host
	guard  *files.Guard
	limits engine.Limits
	memo   Memo

	draft  *draft   // the current strategy
	drafts []*draft // every strategy that has been current

	maze       placedMaze
	mazeChosen bool                  // by the user; until then the maze follows the task
	kept       map[string]placedMaze // mazes that have no file to come back from, by name
	setup      engine.Setup
	walk       *engine.Walk // the one that typed Lua moves on
	prompt     *debug.Prompt
	lab        lab

	taskTrouble string // the error that Refresh last warned of

	replay *replay.Replay // nil until a step is asked for
	lead   *lead          // where Why goes, or nil
}

// New returns a session in which nothing is current.
func New(host Host) *Session {
	s := &Session{host: host.withDefaults(), kept: map[string]placedMaze{}, memo: Memo{}}
	s.lab.s = s
	s.BeginCommand()
	return s
}

// Start makes the bundled find-path current, on its own maze, whatever files are
// about. The limits hold for every later request that sets none.
func (s *Session) Start(limits engine.Limits) error {
	script, err := bundledScript(firstStrategy)
	if err != nil {
		return err
	}
	s.limits, s.prompt = limits, debug.NewPrompt(&s.lab, &s.lab)
	return s.use(newDraft(script, ""))
}

// Close frees what a started session holds.
func (s *Session) Close() { s.prompt.Close() }

// BeginCommand forgets which files were read and written, and returns the files
// as the next command sees them. The session reads through that guard, to which
// the files of its strategies and of the current maze are inputs from the start.
func (s *Session) BeginCommand() *files.Guard {
	s.guard = files.NewGuard(s.host.Files)
	inputs := []string{s.maze.path}
	for _, d := range s.drafts {
		inputs = append(inputs, d.path)
	}
	_ = s.guard.Protect(inputs...) // nothing is claimed yet, so nothing can clash
	return s.guard
}

// Limits returns the given limits, with the session's for those that are 0.
func (s *Session) Limits(given engine.Limits) engine.Limits {
	return engine.Limits{
		Depth:  cmp.Or(given.Depth, s.limits.Depth),
		Steps:  cmp.Or(given.Steps, s.limits.Steps),
		Memory: cmp.Or(given.Memory, s.limits.Memory),
	}
}

// A State says what is current.
type State struct {
	Strategy engine.Strategy
	Unsaved  bool // the strategy differs from what is stored
	MazeName string
	Setup    engine.Setup
	Walk     *engine.Walk // the one that typed Lua moves on
}

// Current returns what is current.
func (s *Session) Current() State {
	return State{s.draft.strategy(), s.draft.unsaved(), s.maze.name, s.setup, s.walk}
}

func (s *Session) note(format string, args ...any) {
	s.lab.hush()
	s.host.Note(Note{Text: fmt.Sprintf(format, args...)})
}

func (s *Session) warn(format string, args ...any) {
	s.lab.hush()
	s.host.Note(Note{Text: fmt.Sprintf(format, args...), Warning: true})
}

// busy shows that work is going on, until stop is called.
func (s *Session) busy(label string) (stop func()) {
	_, stop = s.host.Progress(label)
	return stop
}

func (s *Session) tellSeed(seed int64) { s.note("seed %d (add --seed %[1]d to get this again)", seed) }
