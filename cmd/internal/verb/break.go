package verb

import (
	"context"

	"github.com/mazelab/mazelab/engine/replay"
)

var breakVerb = Verb{
	Name:    "break",
	Group:   Stepper,
	Summary: "Stop at a line (12), a cell (3,9) or a function",
	Help:    "With a condition, it stops only where that is true. With no place, it lists the breakpoints.",
	Example: "break find_path if row == 3 and maze.is_wall(row, col)",
	Request: breakRequest{},
}

type breakRequest struct {
	Place string `arg:"[PLACE] [if LUA]" kind:"lua"`
}

func (req breakRequest) Do(ctx context.Context, e *Env) error {
	r, err := e.Workspace.Replay(ctx)
	if err != nil {
		return err
	}
	if req.Place == "" {
		e.listBreakpoints(r)
		return nil
	}
	b, err := replay.ParseBreakpoint(req.Place)
	if err != nil {
		return err
	}
	stop := e.Library.Busy("replaying")
	hits, err := r.Break(ctx, b)
	stop()
	if err == nil {
		writeSentence(e.Out, hits.String())
	}
	return err
}

func (e *Env) listBreakpoints(r *replay.Replay) {
	all := r.Hits()
	if len(all) == 0 {
		e.Note("There are no breakpoints. " +
			":break 12 sets one on a line, :break 3,9 on a cell, and :break NAME on a function.")
	}
	for _, hits := range all {
		writeSentence(e.Out, hits.String())
	}
}

var clearVerb = stepping("clear", "Remove a breakpoint, or all of them", clearRequest{})

type clearRequest struct {
	Place string `arg:"[PLACE]" kind:"lua"`
}

func (req clearRequest) Do(ctx context.Context, e *Env) error {
	r, err := e.Workspace.Replay(ctx)
	if err != nil {
		return err
	}
	if req.Place == "" {
		return r.SetBreakpoints(ctx, nil)
	}
	b, err := replay.ParseBreakpoint(req.Place)
	if err != nil {
		return err
	}
	return r.Clear(b)
}
