package command

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/engine/replay"
)

// AddView makes a command one that hands a view the replay of a run, and then
// explains any fault as run would. It takes run's arguments and flags.
func (r *Runner) AddView(cmd *cobra.Command, show func(context.Context, *replay.Replay) error) {
	var req session.TraceRequest
	r.addRunFlags(cmd, &req.RunRequest, func(ctx context.Context) error {
		return r.view(ctx, req, func(result session.TraceResult) error { return show(ctx, result.Replay) })
	})
}

func (r *Runner) view(ctx context.Context, req session.TraceRequest, show func(session.TraceResult) error) error {
	result, err := r.Session.Trace(ctx, req)
	if err != nil {
		return err
	}
	rec := result.Replay.Record
	if session.Compiles(rec.Strategy) == nil {
		if err := show(result); err != nil {
			return err
		}
	}
	return r.explainRun(rec, result.Diagnosis)
}
