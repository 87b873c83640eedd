package command

import (
	"context"
	"math"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/bindings/option"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine/replay"
)

func (r *Runner) treeCommand() *cobra.Command {
	var opts replay.TreeOptions
	cmd := &cobra.Command{
		Use:     "tree STRATEGY [MAZE]",
		Short:   "Print the calls and their results as a tree",
		Long:    "The path that succeeded is set off from the dead ends. Corridors and immediate base cases are folded.",
		Example: "tree find-path fork",
	}
	AddFlag(cmd, &opts.Depth, "depth", "show only the calls up to `N` deep", option.Whole(1, math.MaxInt32))
	cmd.Flags().BoolVar(&opts.Unfold, "unfold", false, "give every call a line of its own")
	r.AddView(cmd, func(_ context.Context, run *replay.Replay) error { return text.Tree(r.Out, run, opts) })
	return cmd
}
