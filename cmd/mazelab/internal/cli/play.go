package cli

import (
	"context"
	"errors"

	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/terminal"
)

func (p *program) playVerb() verb.Verb {
	return verb.Verb{
		Name:    "play",
		Follows: "tree",
		Summary: "Animate a run in the terminal",
		Help: "Keys pause it, step it either way, change its speed and quit. " +
			"The last line of the screen lists them.",
		Example: "play wall-follower islands",
		Request: playRequest{program: p},
	}
}

type playRequest struct {
	Speed float64 `flag:"speed" kind:"speed" help:"begin at <N> steps a second"`
	verb.JobRequest
	program *program
}

func (req playRequest) Do(ctx context.Context, e *verb.Env) error {
	if !req.program.canAnimate() {
		return errors.New("play needs a terminal: " +
			"to save the animation instead, use export -o run.gif or export -o run.html")
	}
	return req.View(ctx, e, func(t workspace.Trace) error {
		return terminal.Play(ctx, e.Out, req.program.keyboard, t.Replay.Record, req.Speed)
	})
}
