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
	Help:    "The path that succeeded is set off from the dead ends. Corridors and immediate base cases are folded.",
	Example: "tree find-path fork",
	Request: treeRequest{},
}

type treeRequest struct {
	Depth  int  `flag:"depth" help:"show only the calls up to <N> deep"`
	Unfold bool `flag:"unfold" help:"give every call a line of its own"`
	JobRequest
}

func (req treeRequest) Do(ctx context.Context, e *Env) error {
	return req.View(ctx, e, func(t workspace.Trace) error {
		return text.Tree(e.Out, t.Replay, replay.TreeOptions{Depth: req.Depth, Unfold: req.Unfold})
	})
}
