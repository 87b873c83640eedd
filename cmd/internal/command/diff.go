package command

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
)

func (r *Runner) diffCommand() *cobra.Command {
	var req session.DiffRequest
	var to output
	var full bool
	cmd := &cobra.Command{
		Use:   "diff STRATEGY [MAZE]",
		Short: "Compare a strategy's report with the reference's",
		Long: "Both get the same start and goal. If the reports differ, it shows the first move at which the two part, " +
			"the lines that differ, and how each run ended. A different route may still be correct: check is the judge of that.",
		Example: "diff wall-follower-short islands",
	}
	r.addAgainstFlag(cmd, &req.Against, "compare with this `STRATEGY` and not the reference")
	cmd.Flags().BoolVar(&full, "full", false, "show every line that differs, however many")
	r.addOutputFlags(cmd, &to, "the full comparison")
	r.addRunFlags(cmd, &req.RunRequest, func(ctx context.Context) error { return r.diff(ctx, req, to, full) })
	return cmd
}

func (r *Runner) diff(ctx context.Context, req session.DiffRequest, to output, full bool) error {
	result, err := r.Session.Diff(ctx, req)
	if err != nil {
		return err
	}
	if err := r.save(to, func(s *term.Screen) { text.Diff(s, result, true) }); err != nil {
		return err
	}
	status := FailIf(!result.Same || result.ToBlame)
	if to.json {
		return cmp.Or(WriteJSON(r.Out, result.Measured()), status)
	}
	mine, theirs := result.Run, result.Against
	if to.path == "" && session.Compiles(mine.Record.Strategy) == nil {
		text.Diff(r.Out, result, full)
	}
	if result.ToBlame {
		text.Diagnosis(r.Err, mine.Record, mine.Diagnosis)
	} else if session.Compiles(theirs.Record.Strategy) != nil {
		text.Diagnosis(r.Err, theirs.Record, theirs.Diagnosis)
	}
	r.offerWhy()
	return status
}
