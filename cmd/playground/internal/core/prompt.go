package core

import (
	"context"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/command"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
)

// An entry is what the user typed or pasted at the prompt.
type entry struct {
	desk
	Text    string `json:"text"`
	Drop    bool   `json:"drop"` // forget what was waiting for more lines
	Columns int    `json:"columns"`
}

// An outcome is what came of an entry.
type outcome struct {
	Output  string            `json:"output"`  // as for a terminal with colour
	Waiting bool              `json:"waiting"` // for more lines
	Gesture string            `json:"gesture"` // "play", "learn", "edit" or ""
	Written map[string][]byte `json:"written"`
	Unsaved bool              `json:"unsaved"`
	Check   *finding          `json:"check"` // nil unless it made one
	State   state             `json:"state"`

	Snapshot workspace.Snapshot `json:"snapshot"` // for the desk of a later core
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
		{Name: "learn", Follows: "quiz", Summary: "List the lessons", Request: gesture("learn")},
		{Name: "edit", Group: verb.Session, Follows: "list", Summary: "Go to the editor", Request: gesture("edit")},
	}
}

func (c *Core) enter(ctx context.Context, e entry) (o outcome, err error) {
	o.Written = map[string][]byte{}
	o.State, err = c.act(ctx, e.desk, func() (err error) {
		c.transcript = engine.Excerpt{}
		c.columns = e.Columns
		c.gesture = ""
		c.disk.written = o.Written
		c.feed(ctx, e)
		c.disk.written = map[string][]byte{}
		if err := checkSize(c.workspace.Current().Setup.Maze.Size()); err != nil {
			c.prompt.Explain(ctx, err)
			c.prompt.Explain(ctx, c.open(ctx, desk{Work: e.Work}))
		}
		o.Check, err = c.takeResults(ctx)
		o.Output, o.Gesture = c.transcript.String(), c.gesture
		return err
	})
	o.Unsaved = c.workspace.Current().Unsaved
	o.Snapshot = c.workspace.Snapshot()
	o.Waiting = c.prompt.IsWaiting()
	return o, err
}

// takeResults draws what the latest commands have found, and returns any check of the current strategy.
// A new kind of result gets a case here.
func (c *Core) takeResults(ctx context.Context) (check *finding, err error) {
	for _, result := range c.results {
		switch r := result.(type) {
		case verb.DiffResult:
			err = c.compare(ctx, r)
		case verb.CompareResult:
			c.keepCurves(r.Curves())
		case verb.CheckResult:
			if r.Checked == c.workspace.Current().Strategy && c.lessonOf(r.Strategy) == nil {
				check = new(checkFinding(r))
			}
		}
	}
	c.results = nil
	return check, err
}

// A press is that of a button which stands for a command.
type press struct {
	desk
	Words []string `json:"words"`
}

// command runs the command of a button. Its error becomes a notice, unless its result shows that.
func (c *Core) command(ctx context.Context, p press) (state, error) {
	return c.act(ctx, p.desk, func() error {
		if err := c.prompt.Execute(ctx, p.Words); err != nil && err != verb.Failed {
			return err
		}
		_, err := c.takeResults(ctx)
		return err
	})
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

type completion struct {
	Word       string   `json:"word"`
	Candidates []string `json:"candidates,omitempty"`
}

func (c *Core) complete(_ context.Context, line string) (completion, error) {
	word, candidates := c.prompt.Complete(line)
	isOther := func(s string) bool { return !strings.HasPrefix(s, word) }
	return completion{word, slices.DeleteFunc(candidates, isOther)}, nil
}
