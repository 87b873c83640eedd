package core

import (
	"context"

	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine/replay"
)

// A comparison is the current run beside another. It lasts while the workspace steps through either.
type comparison struct {
	replays [2]*replay.Replay
	finding finding
}

// pair returns the comparison, or nil if the workspace has left it. Commands
// such as :why make the current run anew, and that takes the place of the old.
func (c *Core) pair() *comparison {
	r := c.workspace.Current().Replay
	if c.comparison == nil || r == c.comparison.replays[1] {
		return c.comparison
	}
	mine := c.comparison.replays[0]
	if r == nil || r.Record.Strategy != mine.Record.Strategy || r.Record.Maze() != mine.Record.Maze() {
		c.comparison = nil
		return nil
	}
	r.Fault, c.comparison.replays[0] = mine.Fault, r
	return c.comparison
}

// walk returns 1 if the workspace steps through the other run of a comparison, and otherwise 0.
func (c *Core) walk() int {
	if pair := c.pair(); pair != nil && pair.replays[1] == c.workspace.Current().Replay {
		return 1
	}
	return 0
}

// ownReplay goes back to the current strategy's run, from a typed call's or any other.
func (c *Core) ownReplay(ctx context.Context) (*replay.Replay, error) {
	now := c.workspace.Current()
	if c.walk() == 1 {
		c.workspace.SwitchTo(c.comparison.replays[0])
	} else if r := now.Replay; r != nil && (r.Record.Strategy != now.Strategy || r.HasMaze() && !isOn(r, now.Job)) {
		c.workspace.SwitchTo(nil)
	}
	return c.workspace.Replay(ctx)
}

func isOn(r *replay.Replay, j workspace.Job) bool {
	return sameJSON(placedBoard("", r.Record.Setup), placedBoard("", j.Setup))
}

// compare sets the other run of a diff beside the current one, if the diff is of that. The stepper stays where it is.
func (c *Core) compare(ctx context.Context, diff verb.DiffResult) error {
	if diff.OfFile || diff.Run.Job.Strategy != c.workspace.Current().Strategy {
		return nil
	}
	mine, err := c.ownReplay(ctx)
	if err != nil || !isOn(mine, *diff.Run.Job) {
		return err
	}
	if _, err := c.workspace.Trace(ctx); err != nil { // which gives it its fault
		return err
	}
	theirs, err := c.workspace.ReplayJob(ctx, diff.Against.Job)
	c.workspace.SwitchTo(mine)
	if err == nil {
		c.comparison = &comparison{[2]*replay.Replay{mine, theirs}, diffFinding(diff)}
	}
	return err
}

// closeDiff goes back to the current strategy's run, by itself.
func (c *Core) closeDiff(ctx context.Context, d desk) (state, error) {
	return c.act(ctx, d, func() (err error) {
		if c.workspace.Current().Replay != nil {
			_, err = c.ownReplay(ctx)
		}
		c.comparison = nil
		return err
	})
}
