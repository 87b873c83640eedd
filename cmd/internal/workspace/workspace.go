// Package workspace holds the state of a prompt: the strategy with its
// alterations, breakpoints and displays, the maze, and the position in a run.
// It has no user interface, and reaches the world only through a [Host].
//
// A [Library] finds strategies and mazes as they are stored, which is all that a
// command line needs. A [Workspace] adds what is current.
package workspace

import (
	"io"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/debug"
	"github.com/mazelab/mazelab/cmd/internal/course/quiz"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A Scope finds what a user's names lead to. It is a [Library] or a [Workspace].
type Scope interface {
	// Strategy returns the strategy of a name.
	Strategy(name string) (engine.Strategy, error)
	// IsCurrent reports whether a name leads to the current strategy. The name "" does, if there is one.
	IsCurrent(name string) bool
	// Maze returns a maze placed as asked, and passes on its warnings. With no
	// name, it is the current maze, or else the task's own.
	Maze(name string, opts MazeOptions, rules engine.Rules) (Maze, error)
	// IsMaze reports whether a name is plainly that of a maze and not of a strategy.
	IsMaze(name string) bool
	// BeginCommand renews [Library.Files], with some files as inputs from the start.
	BeginCommand(inputs ...string) error
}

// A Workspace holds the current strategy and maze, and what was done to them. A
// method that fails leaves it as it was. It is not safe for concurrent use.
type Workspace struct {
	*Library
	Quiz *quiz.Attempt // the latest to be begun, or nil

	draft     *draft   // the current strategy
	drafts    []*draft // every strategy that has been current
	taskError string   // the one that Refresh last warned of

	maze         Maze
	kept         map[string]Maze // mazes that have no file to come back from, by name
	setup        engine.Setup
	walk         *engine.Walk // the one that typed Lua moves on
	lua          *debug.Prompt
	variables    []debug.Variable // as the last snapshot had them
	typed        []Source         // likewise
	hasEvaluated bool             // whether Lua has run since

	replay *replay.Replay // nil until a step is asked for
	lead   *Lead          // or nil
}

// New returns a workspace with the bundled find-path on its own maze, whatever
// files are about. Typed Lua prints to out, and has the functions of lab.
func New(library *Library, out io.Writer, lab bindings.Lab) (*Workspace, error) {
	w := &Workspace{Library: library, kept: map[string]Maze{}, lua: debug.NewPrompt(out, lab)}
	return w, w.use(newDraft(BundledScript(firstStrategy), ""))
}

// Close frees what typed Lua holds.
func (w *Workspace) Close() { w.lua.Close() }

// BeginCommand implements [Scope]. The files of the strategies and of the current maze are inputs too.
func (w *Workspace) BeginCommand(inputs ...string) error {
	own := []string{w.maze.path}
	for _, d := range w.drafts {
		own = append(own, d.path)
	}
	return w.Library.BeginCommand(append(own, inputs...)...)
}

// A State says what is current.
type State struct {
	Job
	Unsaved bool           // the strategy differs from what is stored
	Walk    *engine.Walk   // the one that typed Lua moves on
	Replay  *replay.Replay // the run that is being stepped through, or nil
}

// Current returns what is current.
func (w *Workspace) Current() State {
	return State{*w.job(), w.draft.unsaved(), w.walk, w.replay}
}

func (w *Workspace) job() *Job { return &Job{w.draft.strategy(), w.maze, w.setup} }
