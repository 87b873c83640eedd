package command

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/bindings/option"
	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/cmd/internal/shell"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/replay"
)

func (r *Runner) checkCommand() *cobra.Command {
	var req session.CheckRequest
	var to output
	cmd := &cobra.Command{
		Use:   "check STRATEGY",
		Short: "Hunt for the smallest maze on which a strategy fails",
		Long: "It tries hundreds of mazes, and judges the strategy by its task, so any correct search passes. " +
			"A maze that shows a fault is cut down as far as it will go. In the REPL it becomes the current maze.",
		Example:           "check wall-follower-short --against wall-follower --anywhere",
		Args:              r.Takes(1, 1),
		ValidArgsFunction: completeInTurn(r.completeStrategy),
		RunE: func(cmd *cobra.Command, args []string) error {
			req.Strategy = firstOf(args)
			return r.check(cmd.Context(), req, to)
		},
	}
	r.addCheckFlags(cmd, &req)
	cmd.Flags().BoolVar(&req.Repair, "repair", false, "also show the edit that mends it, if one is found. No file is changed")
	r.addOutputFlags(cmd, &to, "the maze that it fails on")
	addStrategyFlags(cmd, &req.Defines, &req.Task)
	AddLimitFlags(cmd, &req.Limits)
	return cmd
}

// addCheckFlags adds those that say what a strategy must pass.
func (r *Runner) addCheckFlags(cmd *cobra.Command, req *session.CheckRequest) {
	AddFlag(cmd, &req.Mazes, "mazes", fmt.Sprintf("try `N` mazes and not %d", judge.DefaultMazes), option.Whole(1, math.MaxInt32))
	AddFlag(cmd, &req.Seed, "seed", "try other mazes, picked by the number `N`", option.Seed)
	cmd.Flags().BoolVar(&req.Anywhere, "anywhere", false, "start an escape inside the maze, and take any exit")
	r.addAgainstFlag(cmd, &req.Against, "look for a maze on which this `STRATEGY` ends differently")
	cmd.Flags().BoolVar(&req.Exact, "exact", false, "look for any difference between the two reports")
}

func (r *Runner) repairCommand() *cobra.Command {
	var req session.CheckRequest
	cmd := &cobra.Command{
		Use:   "repair",
		Short: "Mend the strategy by the edit that :check has in mind",
		Long:  "It shows the edit, and makes it as an alteration. No file is changed. You will learn more by finding it yourself.",
		Args:  r.Takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			before, result, err := r.Session.Repair(cmd.Context(), req)
			if err == nil {
				text.Repair(r.Out, result.Strategy, before, *result.Repair)
				r.Note("Altered %s, which now passes. :undo takes it back.", result.Strategy)
			}
			return err
		},
	}
	r.addCheckFlags(cmd, &req)
	AddTaskFlag(cmd, &req.Task, "use this `TASK` and not the script's own")
	return cmd
}

func (r *Runner) check(ctx context.Context, req session.CheckRequest, to output) error {
	if r.Session.IsMaze(req.Strategy) {
		return fmt.Errorf("check makes its own mazes, and takes a strategy. To try one maze, write: %s STRATEGY %s", r.spell("run"), req.Strategy)
	}
	req.Early = func(result session.CheckResult) error { return r.showVerdict(result, to) }
	result, err := r.Session.Check(ctx, req)
	if r.explainSyntax(err) { // that of the other strategy, since the first one's is a verdict
		return Misused
	} else if err != nil {
		return err
	}
	if to.json {
		err = WriteJSON(r.Out, result)
	} else if hasMaze(result) {
		r.showCause(result, req)
		writeLines(r.Out, "", r.Out.Paint(term.Bold, "To see it again:"), "  "+term.Safe(r.rerunCommand(result.Verdict, req, to)))
	}
	if err == nil && hasMaze(result) && r.atPrompt {
		err = r.loadCounterexample(ctx, result)
	}
	return cmp.Or(err, FailIf(!result.Passed))
}

func hasMaze(result session.CheckResult) bool {
	return result.Counterexample != nil && session.Compiles(result.Checked) == nil
}

// showVerdict does all that need not wait for the cause.
func (r *Runner) showVerdict(result session.CheckResult, to output) error {
	if hasMaze(result) {
		if err := r.saveMaze(to, result.Counterexample.Maze); err != nil {
			return err
		}
	}
	if !to.json {
		text.Verdict(r.Out, result.Checked, result.Options, result.Verdict)
		text.Forms(r.Out, result.Recursion)
		text.Notes(r.Err, result.Notes)
	}
	return nil
}

func (r *Runner) showCause(result session.CheckResult, req session.CheckRequest) {
	source := replay.SourceOf(result.Checked)
	text.Suspects(r.Out, source, result.Suspects)
	switch {
	case result.Repair != nil:
		fmt.Fprintln(r.Out)
		text.Repair(r.Out, result.Strategy, source, *result.Repair)
	case result.Mendable && r.atPrompt && req.Strategy == "":
		writeLines(r.Out, r.Out.Paint(term.Dim, "If you stay stuck, :repair makes the edit."))
	case result.Mendable:
		writeLines(r.Out, r.Out.Paint(term.Dim, "If you stay stuck, add --repair to see the edit."))
	case req.Repair:
		writeLines(r.Out, "", "There is no repair to show: no small edit was found that mends it.")
	}
}

func (r *Runner) loadCounterexample(ctx context.Context, result session.CheckResult) error {
	last, err := r.Session.LoadCounterexample(ctx, result)
	if err == nil {
		r.Note("This is now the current maze.")
		r.offerLastMaze(last)
		r.offerWhy()
	}
	return err
}

// offerLastMaze says how to get back a maze that has no file, unless its name is "".
func (r *Runner) offerLastMaze(name string) {
	if name != "" {
		r.Note(":load %s brings back the maze that you had.", shell.Join(name))
	}
}

// forPrintf keeps a maze's tiles and input from meaning anything to printf, or to the shell.
var forPrintf = strings.NewReplacer("\n", `\n`, `\`, `\\`, "%", "%%", "'", `\047`)

// rerunCommand returns the command that runs a check's counterexample.
func (r *Runner) rerunCommand(v judge.Verdict, req session.CheckRequest, to output) string {
	rerun := shell.Rerun{Record: v.Record, Against: v.Other, Script: v.Record.Strategy.Name(), Defines: req.Defines, Limits: req.Limits}
	verb, feed := "run", ""
	if v.Other != nil {
		verb = "diff"
	}
	if !r.atPrompt { // where it is not the current maze
		if rerun.Maze = cmp.Or(to.path, "-"); to.path == "" {
			feed = "printf '" + forPrintf.Replace(mazefile.Text(v.Record.Maze())) + "' | "
		}
	}
	return feed + r.spell(verb+" "+rerun.String())
}
