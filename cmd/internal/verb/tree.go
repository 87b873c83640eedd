package verb

import (
	"context"

	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine/replay"
)

var treeVerb = Verb{
	Name:    "tree",
	Summary: "Print the calls and their results as a tree",
	Help: "The path that succeeded is set off from the dead ends. Corridors and immediate base cases are folded. " +
		"At the prompt it also takes one call of a function, as in :tree fib(5).",
	TakesCall: true,
	Example:   "tree find-path fork",
	Request:   treeRequest{},
}

type treeRequest struct {
	Depth  int  `flag:"depth" help:"show only the calls up to <N> deep"`
	Unfold bool `flag:"unfold" help:"give every call a line of its own"`
	JobRequest
	call string
}

func (req *treeRequest) arrange(e *Env, args []string) ([]string, error) {
	if len(args) == 1 && e.IsCall(args[0]) {
		req.call = args[0]
		return nil, nil
	}
	return req.JobRequest.arrange(e, args)
}

func (req treeRequest) Do(ctx context.Context, e *Env) error {
	show := func(t workspace.Trace) error {
		return text.Tree(e.Out, t.Replay, replay.TreeOptions{Depth: req.Depth, Unfold: req.Unfold})
	}
	if req.call == "" {
		return req.View(ctx, e, show)
	}
	j, err := req.Job(e)
	if err != nil {
		return err
	}
	if j, err = e.Workspace.CallJob(j, req.call); err != nil {
		return err
	}
	return e.view(ctx, j, show)
}
