package core

import (
	"context"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/command"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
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

	Snapshot workspace.Snapshot `json:"snapshot"` // for restore
}

// verbs returns those that a terminal has too, but which are the page's to carry out.
func (c *Core) verbs() []verb.Verb {
	gesture := func(name string) verb.Action {
		return func(context.Context, *verb.Env) error {
			c.gesture = name
			return nil
		}
	}
	return []verb.Verb{
		{Name: "play", Follows: "tree", Summary: "Play the run", Request: gesture("play")},
		{Name: "learn", Follows: "source", Summary: "List the lessons", Request: gesture("learn")},
		{Name: "edit", Group: verb.Session, Follows: "list", Summary: "Go to the editor", Request: gesture("edit")},
	}
}

func (c *Core) enter(ctx context.Context, e entry) (o outcome, err error) {
	if err := c.open(e.desk); err != nil {
		return o, err
	}
	c.follow(e)
	c.transcript, c.columns, c.gesture, c.disk.written = engine.Excerpt{}, e.Columns, "", map[string][]byte{}
	before := c.prompt.Workspace.Position()
	c.feed(ctx, e)
	if err := admit(c.prompt.Workspace.Current().Setup.Maze.Size()); err != nil {
		c.prompt.Explain(ctx, err)
		c.work = work{}
		if err := c.open(e.desk); err != nil {
			return o, err
		}
	}
	after := c.prompt.Workspace.Position()
	if !after.SameRun(before) {
		result, err := c.prompt.Workspace.Trace(ctx)
		if err == nil {
			o.Scene, err = c.stage(ctx, result, runFinding(result))
		}
		c.prompt.Explain(ctx, err)
	}
	hasMoved := after.Replay != before.Replay || after.Now != before.Now
	if after.Replay != nil && c.shown.document != nil && hasMoved {
		o.Stop = new(c.shown.document.KeyframeAt(0, after.Now))
	}
	c.work, o.Unsaved = c.current(), c.prompt.Workspace.Current().Unsaved
	o.Output, o.Gesture, o.Written, o.Work = c.transcript.String(), c.gesture, c.disk.written, c.work
	o.Snapshot = c.prompt.Workspace.Snapshot()
	o.Waiting = c.prompt.IsWaiting()
	return o, nil
}

// follow takes the stepper to where the page stands. A page that shows a finished
// run is at no stop, so Lua then moves on the live walk.
func (c *Core) follow(e entry) {
	r := c.prompt.Workspace.Current().Replay
	if r == nil || e.At == nil || e.At.Scene != c.shown.id || e.At.Walk != 0 {
		return
	}
	if c.shown.document.KeyframeAt(0, r.Now()) != e.At.Stop { // or else it keeps its frame, and its place between stops
		r.Seek(c.shown.document.Moment(0, e.At.Stop))
	}
	text := strings.TrimSpace(e.Text)
	if r.Ended() && r.Record.Stop == nil && text != "" && !strings.HasPrefix(text, ":") {
		r.Seek(replay.Moment{})
	}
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
func (c *Core) restore(ctx context.Context, snapshot workspace.Snapshot) (struct{}, error) {
	return struct{}{}, c.prompt.Workspace.Restore(ctx, snapshot)
}

type completion struct {
	Word       string   `json:"word"`
	Candidates []string `json:"candidates,omitempty"`
}

func (c *Core) complete(_ context.Context, line string) (completion, error) {
	word, candidates := c.prompt.Complete(line)
	isOther := func(s string) bool { return !strings.HasPrefix(s, word) }
	return completion{word, slices.DeleteFunc(candidates, isOther)}, nil
}
