package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/bindings/option"
	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine/generate"
)

func (r *Runner) compareCommand() *cobra.Command {
	var req session.CompareRequest
	var to output
	var csv bool
	cmd := &cobra.Command{
		Use:   "compare STRATEGY...",
		Short: "Compare strategies by visits, calls, depth and path",
		Long: "All get the same maze, start and goal. With --mazes, --size, --algorithm or --loops they get many " +
			"generated mazes, and the figures are means. The path is set against the shortest to the same goal or exit.",
		Example:           "compare find-path nearest-first breadth-first --maze room",
		Args:              r.Takes(1, 1000),
		ValidArgsFunction: r.completeStrategy,
		RunE: func(cmd *cobra.Command, args []string) error {
			req.Strategies = args
			return r.compare(cmd.Context(), req, to, csv)
		},
	}
	cmd.Flags().StringArrayVar(&req.Vary, "vary", nil, "give each strategy a row for this definition in `LUA`; may be repeated")
	cmd.Flags().StringVar(&req.Maze, "maze", "", "run them on this `MAZE`")
	completeFlag(cmd, "maze", r.completeMaze)
	AddFlag(cmd, &req.Mazes, "mazes", fmt.Sprintf("run them on `N` generated mazes (default %d)", session.DefaultCompared), option.Whole(1, session.MostCompared))
	cmd.Flags().StringVar(&req.Generator.Size, "size", "", "generate them with `ROWSxCOLS` characters (default "+session.DefaultSize+")")
	addChoice(cmd, &req.Generator.Algorithm, "algorithm", "lay them out by this `NAME`", generate.Algorithms()...)
	AddFlag(cmd, &req.Generator.Loops, "loops", "open `N` more walls in each", option.Loops)
	cmd.Flags().BoolVar(&csv, "csv", false, "print CSV")
	r.addOutputFlags(cmd, &to, "the result")
	AddTaskFlag(cmd, &req.Task, "use this `TASK` and not each script's own")
	addMazeFlags(cmd, &req.MazeOptions)
	AddLimitFlags(cmd, &req.Limits)
	return cmd
}

func (r *Runner) compare(ctx context.Context, req session.CompareRequest, to output, csv bool) error {
	if csv && to.json {
		return errors.New("choose one of --csv and --json")
	}
	if ext := strings.ToLower(filepath.Ext(to.path)); !csv && !to.json {
		csv, to.json = ext == ".csv", ext == ".json"
	}
	if err := r.refuseMazes(req.Strategies); err != nil {
		return err
	}
	result, err := r.Session.Compare(ctx, req)
	if err != nil {
		return err
	}
	write := func(screen *term.Screen) {
		switch {
		case to.json:
			err = WriteJSON(screen, result)
		case csv:
			fmt.Fprint(screen, text.ComparisonCSV(result))
		default:
			text.Comparison(screen, result)
		}
	}
	if to.path == "" {
		write(r.Out)
	} else if err := r.save(to, write); err != nil {
		return err
	}
	return cmp.Or(err, FailIf(result.Stopped))
}

// refuseMazes finds what is named among the strategies, but needs a flag before it.
func (r *Runner) refuseMazes(names []string) error {
	for _, name := range names {
		switch {
		case strings.HasSuffix(name, ".csv"):
			return errors.New("to write a file, use --csv -o " + name)
		case r.Session.IsMaze(name):
			return fmt.Errorf("%s is a maze, and only strategies are compared: write --maze %[1]s", name)
		}
	}
	return nil
}
