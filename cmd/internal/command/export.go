package command

import (
	"bytes"
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/cmd/internal/view/export"
	"github.com/mazelab/mazelab/engine"
)

func (r *Runner) exportCommand() *cobra.Command {
	var req session.TraceRequest
	var path string
	cmd := &cobra.Command{
		Use:   "export STRATEGY [MAZE]",
		Short: "Save a run as a web page, a picture or an animation",
		Long: "The kind follows from the name after -o: .html is a page that steps through the run and works offline, " +
			".svg and .png show the finished walk, and .gif animates it.",
		Example: "export find-path fork -o fork.html",
	}
	cmd.Flags().StringVarP(&path, "output", "o", "", "write to `FILE`")
	r.addAgainstFlag(cmd, &req.Against, "on a page, show this `STRATEGY` alongside")
	r.addRunFlags(cmd, &req.RunRequest, func(ctx context.Context) error { return r.export(ctx, req, path) })
	return cmd
}

// export refuses all that it can before it makes a run.
func (r *Runner) export(ctx context.Context, req session.TraceRequest, path string) error {
	if path == "" {
		return errors.New("export needs a file to write: add -o run.html, or a name that ends in .svg, .png or .gif")
	}
	kind, err := export.KindOf(path)
	if err != nil {
		return err
	}
	if err := r.Files.Claim("-o", path); err != nil {
		return err
	}
	walks := 1
	if req.Against != "" {
		walks++
	}
	req.Admit = func(m *engine.Maze) error {
		return cmp.Or(kind.Check(m, walks), export.CheckMemory(m, walks, r.Session.Limits(req.Limits).Memory))
	}
	return r.view(ctx, req, func(result session.TraceResult) error { return r.writeExport(ctx, result, kind, path) })
}

func (r *Runner) writeExport(ctx context.Context, result session.TraceResult, kind export.Kind, path string) error {
	var file bytes.Buffer
	progress := r.Err.Progress("drawing")
	notes, err := export.Write(ctx, &file, kind, result.Replay, export.Options{MazeName: result.MazeName, Against: result.Against, Progress: progress.Set})
	progress.Stop()
	if err != nil {
		return err
	}
	if err := r.Files.WriteFile(path, file.Bytes()); err != nil {
		return err
	}
	for _, note := range append(notes, "Wrote "+path+".") {
		r.Note("%s", note)
	}
	return nil
}
