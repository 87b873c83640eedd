package core

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/command"
	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// An entry is what the user typed or pasted at the prompt.
type entry struct {
	desk
	Text    string `json:"text"`
	Drop    bool   `json:"drop"` // forget what was waiting for more lines
	At      *place `json:"at"`   // where the page stands, or nil
	Columns int    `json:"columns"`
}

// An outcome is what came of an entry.
type outcome struct {
	Output  string            `json:"output"`  // as for a terminal with colour
	Waiting bool              `json:"waiting"` // for more lines
	Gesture string            `json:"gesture"` // "play", "learn", "edit" or ""
	Written map[string][]byte `json:"written"`
	Work    work              `json:"work"`
	Unsaved bool              `json:"unsaved"`
	Scene   *scene            `json:"scene"` // nil if the last one stands
	Stop    *int              `json:"stop"`  // nil if the stepper has not moved

	Snapshot session.Snapshot `json:"snapshot"` // for restore
}

// commands returns those that a terminal has too, but which are the page's to carry out.
func (c *Core) commands() map[string]func() *cobra.Command {
	gesture := func(name, short string) func() *cobra.Command {
		return func() *cobra.Command {
			return &cobra.Command{Use: name, Short: short, Args: c.runner.Takes(0, 0), Run: func(*cobra.Command, []string) { c.gesture = name }}
		}
	}
	return map[string]func() *cobra.Command{
		"tree":   gesture("play", "Play the run"),
		"source": gesture("learn", "List the lessons"),
		"list":   gesture("edit", "Go to the editor"),
	}
}

func (c *Core) enter(ctx context.Context, e entry) (o outcome, err error) {
	if err := c.open(e.desk); err != nil {
		return o, err
	}
	c.follow(e)
	c.transcript, c.columns, c.gesture, c.disk.written = engine.Excerpt{}, e.Columns, "", map[string][]byte{}
	before := c.stepper()
	c.feed(ctx, e)
	if err := admit(c.session.Current().Setup.Maze.Size()); err != nil {
		c.prompt.Explain(ctx, err)
		c.work = work{}
		if err := c.open(e.desk); err != nil {
			return o, err
		}
	}
	after := c.stepper()
	if !after.hasRunOf(before) {
		result, err := c.session.Watch(ctx)
		if err == nil {
			o.Scene, err = c.stage(ctx, result, runFinding(result))
		}
		c.prompt.Explain(ctx, err)
	}
	if after.replay != nil && c.shown.document != nil && (after.replay != before.replay || after.now != before.now) {
		o.Stop = new(c.shown.document.KeyframeAt(0, after.now))
	}
	c.work, o.Unsaved = c.current(), c.session.Current().Unsaved
	o.Output, o.Gesture, o.Written, o.Work = c.transcript.String(), c.gesture, c.disk.written, c.work
	o.Snapshot = c.session.Snapshot()
	o.Waiting = strings.HasPrefix(c.prompt.Label(), "...")
	return o, nil
}

// follow takes the stepper to where the page stands. A page that shows a finished
// run is at no stop, so Lua then moves on the live walk.
func (c *Core) follow(e entry) {
	r := c.session.Stepping()
	if r == nil || e.At == nil || e.At.Scene != c.shown.id || e.At.Walk != 0 {
		return
	}
	if c.shown.document.KeyframeAt(0, r.Now()) != e.At.Stop { // or else it keeps its frame, and its place between stops
		r.Seek(c.shown.document.Moment(0, e.At.Stop))
	}
	if text := strings.TrimSpace(e.Text); r.Ended() && r.Record.Stop == nil && text != "" && !strings.HasPrefix(text, ":") {
		r.Seek(replay.Moment{})
	}
}

// A stepper is what the session is stepping through, and where it has got to.
type stepper struct {
	strategy    engine.Strategy
	setup       engine.Setup
	replay      *replay.Replay // or nil
	breakpoints []replay.Breakpoint
	now         replay.Moment
}

func (c *Core) stepper() stepper {
	current := c.session.Current()
	s := stepper{strategy: current.Strategy, setup: current.Setup, replay: c.session.Stepping()}
	if s.replay != nil {
		s.breakpoints, s.now = s.replay.Breakpoints(), s.replay.Now()
	}
	return s
}

// hasRunOf reports whether one scene serves both.
func (s stepper) hasRunOf(other stepper) bool {
	return s.strategy == other.strategy && s.setup == other.setup && s.replay == other.replay && slices.Equal(s.breakpoints, other.breakpoints)
}

func (c *Core) feed(ctx context.Context, e entry) {
	if e.Drop {
		c.prompt.Explain(ctx, c.prompt.Drop())
		return
	}
	lines, hadQuit := strings.Split(e.Text, "\n"), c.prompt.HasQuit()
	for i, line := range lines {
		c.prompt.Explain(ctx, c.prompt.Feed(ctx, command.Line{Text: line, More: i < len(lines)-1}))
	}
	if c.prompt.HasQuit() && !hadQuit {
		c.prompt.Note("To leave, close the tab.")
	}
}

// restore brings back what was done at the prompt of a core that has been ended.
func (c *Core) restore(ctx context.Context, snapshot session.Snapshot) (struct{}, error) {
	return struct{}{}, c.session.Restore(ctx, snapshot)
}

type completion struct {
	Word       string   `json:"word"`
	Candidates []string `json:"candidates,omitempty"`
}

func (c *Core) complete(_ context.Context, line string) (completion, error) {
	word, candidates := c.prompt.Complete(line)
	return completion{word, slices.DeleteFunc(candidates, func(s string) bool { return !strings.HasPrefix(s, word) })}, nil
}
