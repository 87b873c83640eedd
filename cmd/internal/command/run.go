package command

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

func (r *Runner) runCommand() *cobra.Command {
	var req session.RunRequest
	var to output
	cmd := &cobra.Command{
		Use:   "run STRATEGY [MAZE]",
		Short: "Run a strategy and print its report",
		Long: "The report is the walker's trail for the task escape, and the map for find and explore. " +
			"What the script prints comes before it, and any fault is explained after it.",
		Example: "run find-path forest --start 1,1 --goal 3,9",
	}
	r.addOutputFlags(cmd, &to, "the report")
	r.addRunFlags(cmd, &req, func(ctx context.Context) error { return r.run(ctx, req, to) })
	return cmd
}

func (r *Runner) run(ctx context.Context, req session.RunRequest, to output) error {
	result, err := r.Session.Run(ctx, req)
	if err != nil {
		return err
	}
	if err := r.save(to, func(s *term.Screen) { fmt.Fprint(s, result.Report) }); err != nil {
		return err
	}
	if to.json {
		return cmp.Or(WriteJSON(r.Out, result.Measured()), FailIf(len(result.Faults) > 0))
	}
	fmt.Fprint(r.printed, result.Output)
	r.printed.endLine()
	if to.path == "" && session.Compiles(result.Record.Strategy) == nil {
		fmt.Fprint(r.Out, result.Report)
	}
	return r.explainRun(result.Record, result.Diagnosis)
}

// explainRun explains any faults of a run, and then fails.
func (r *Runner) explainRun(rec *engine.Record, d judge.Diagnosis) error {
	text.Diagnosis(r.Err, rec, d)
	r.offerWhy()
	return FailIf(len(d.Faults) > 0)
}
