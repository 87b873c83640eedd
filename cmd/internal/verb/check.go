package verb

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/cause"
	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/replay"
)

var checkVerb = Verb{
	Name:    "check",
	Summary: "Hunt for the smallest maze on which a strategy fails",
	Help: "It tries hundreds of mazes, and judges the strategy by its task, so any correct search passes. " +
		"A maze that shows a fault is cut down as far as it will go. In the REPL it becomes the current maze.",
	Example:   "check wall-follower-short --against wall-follower --anywhere",
	Watchable: true,
	Request:   CheckRequest{},
	lab: inLab(bindings.TakesStrategy, CheckRequest.Result, "Gives what `check --json` prints, as a table. "+
		"The current maze stays. `no_cause = true` skips the search for suspects, which can take seconds."),
}

// A CheckRequest asks for the smallest maze on which a strategy fails.
type CheckRequest struct {
	Strategy string `arg:"STRATEGY" prompt:"optional"`
	checkFlags
	Repair  bool `flag:"repair" help:"also show the edit that mends it, if one is found. No file is changed"`
	NoCause bool `lab:"no_cause"`
	Output  `help:"the maze that it fails on"`
	strategyFlags
	Limits

	// Early, if set, gets the result as soon as the verdict is known, before any search for a cause.
	Early func(CheckResult) error
}

// checkFlags say what a strategy must pass, as in [judge.Options].
type checkFlags struct {
	Mazes    int    `flag:"mazes" help:"try <N> mazes and not 500"`
	Seed     int64  `flag:"seed" help:"try other mazes, picked by the number <N>"`
	Anywhere bool   `flag:"anywhere" help:"start an escape inside the maze, and take any exit"`
	Against  string `flag:"against" help:"look for a maze on which this <STRATEGY> ends differently"`
	Exact    bool   `flag:"exact" help:"look for any difference between the two reports"`
}

// A CheckResult is the verdict of a check.
type CheckResult struct {
	Strategy       string          `json:"strategy"`
	Task           engine.Task     `json:"task"`
	Passed         bool            `json:"passed"`
	Judged         bool            `json:"judged"` // false if it passed only in that it ran
	Mazes          int             `json:"mazes"`
	Unfinished     int             `json:"unfinished"` // those of the mazes that were not judged, as it is too slow
	Forms          []flow.Form     `json:"forms"`      // of recursion, if it is a script that passed
	Faults         []judge.Fault   `json:"faults"`
	Suspects       []cause.Suspect `json:"suspects"`
	Repair         *string         `json:"repair"` // nil unless it was asked for, and found
	Notes          []judge.Note    `json:"notes"`
	Counterexample *Counterexample `json:"counterexample"`

	Recursion flow.Forms      `json:"-"` // the forms, with the lines that show them
	HasRepair bool            `json:"-"` // there is a repair to ask for
	Checked   engine.Strategy `json:"-"`
	Options   judge.Options   `json:"-"`
	Verdict   judge.Verdict   `json:"-"`

	accept func(context.Context, *bindings.Script) (bool, error) // what else a repair must pass, or nil
}

// A Counterexample is the maze on which a check failed.
type Counterexample struct {
	Rows  int                 `json:"rows"`
	Cols  int                 `json:"cols"`
	Start *engine.Cell        `json:"start"`
	Goal  *engine.Cell        `json:"goal"`
	Maze  workspace.SavedMaze `json:"maze"`
	Seed  *int64              `json:"seed"`
}

// Result looks for a maze on which the strategy fails, and then for the cause. It changes nothing.
func (req CheckRequest) Result(ctx context.Context, e *Env) (r CheckResult, err error) {
	strategy, rules, err := req.open(e, req.Strategy)
	if err != nil {
		return r, err
	}
	r = CheckResult{Strategy: strategy.Name(), Task: rules.Task, Suspects: []cause.Suspect{}, Checked: strategy}
	if r.Options, err = req.options(e, rules); err != nil {
		return r, err
	}
	if err := req.judge(ctx, e, &r); err != nil {
		return r, err
	}
	v := r.Verdict
	r.Passed = v.Passed
	r.Judged = !v.Unjudged
	r.Mazes = v.Mazes
	r.Unfinished = v.Unfinished
	r.Faults = text.FaultsWithFlags(v.Faults)
	r.Notes = text.NotesWithFlags(v.Notes)
	r.Counterexample = counterexampleOf(v.Record)
	script, isScript := strategy.(*bindings.Script)
	if isScript {
		r.Recursion = script.Forms(ctx, v.Cases)
	}
	r.Forms = r.Recursion.Names()
	if isScript && !v.Passed && req.Task == "" && !script.NamesTask() && e.Library.PathOf(script.Name()) != "" {
		r.Notes = append(r.Notes, course.Reminders(e.Library.Disk, script.Name())...)
	}
	if req.Early != nil {
		err = req.Early(r)
	}
	if err == nil && isScript && v.Record != nil && (req.Repair || !req.NoCause) {
		err = req.findCause(ctx, e, script, &r)
	}
	return r, err
}

func (req CheckRequest) options(e *Env, rules engine.Rules) (opts judge.Options, err error) {
	opts = judge.Options{
		Rules: &rules, Mazes: req.Mazes, Seed: req.Seed, Anywhere: req.Anywhere, Exact: req.Exact,
		Limits: req.Budgets().Or(e.Library.Limits),
	}
	if req.Anywhere && !rules.MayExit {
		return opts, fmt.Errorf("--anywhere is for the task escape. The task here is %s, which starts anywhere already",
			rules.Task)
	}
	if req.Against == "" && !req.Exact {
		return opts, nil
	}
	if opts.Against, err = e.opponent(req.Against, rules); err != nil {
		return opts, err
	}
	return opts, workspace.Compiles(opts.Against)
}

// judge finds the verdict of a check. A script with a handout's rubric beside it
// is judged by that, unless the request chooses the task or the mazes.
func (req CheckRequest) judge(ctx context.Context, e *Env, r *CheckResult) (err error) {
	progress, stop := e.Library.Progress("checking")
	defer stop()
	script, isScript := r.Checked.(*bindings.Script)
	isUsual := req.Task == "" && req.checkFlags == checkFlags{}
	own := e.Library.PathOf(r.Strategy)
	path := filepath.Join(filepath.Dir(own), course.TaskName(*r.Options.Rules)+rubric.HandoutEnding)
	if !isScript || !isUsual || own == "" || script.SyntaxError() != nil || !files.Exists(e.Library.Files, path) {
		opts := r.Options
		opts.Progress = progress
		r.Verdict, err = judge.Check(ctx, r.Checked, opts)
		return err
	}
	marking, err := rubric.Open(e.Library.Files, path)
	if err != nil {
		return err
	}
	c := rubric.Conditions{Limits: r.Options.Limits}
	result, err := marking.Check(ctx, script, c)
	r.Verdict = result.Verdict
	if err != nil {
		return err
	}
	note := judge.Note{Code: "rubric", Message: "it meets every part of " + path}
	if !result.Passed {
		part := result.Part
		note.Message = strings.TrimSpace(fmt.Sprintf("it fails the part %q of %s. %s", part.Name, path, part.Advice))
		r.Options = part.Options(ctx, c)
		r.accept = marking.Accepts(part, c)
	}
	r.Verdict.Notes = append(r.Verdict.Notes, note)
	return nil
}

// findCause adds to a failed check the lines to look at, and the repair if that is wanted.
func (req CheckRequest) findCause(ctx context.Context, e *Env, script *bindings.Script, r *CheckResult) error {
	progress, stop := e.Library.Progress("looking for the cause")
	defer stop()
	opts := cause.Options{Check: r.Options, Accept: r.accept, Progress: progress}
	found, err := cause.Find(ctx, script, r.Verdict, opts)
	r.Suspects = append(r.Suspects, found.Suspects...)
	r.HasRepair = found.Repair != ""
	if r.HasRepair && req.Repair {
		r.Repair = &found.Repair
	}
	return err
}

func counterexampleOf(rec *engine.Record) *Counterexample {
	if rec == nil {
		return nil
	}
	c := &Counterexample{Maze: workspace.SavedMaze{Maze: rec.Maze()}, Seed: seedOf(rec)}
	c.Rows, c.Cols = rec.Maze().Size()
	c.Start, c.Goal = rec.Maze().Markers()
	return c
}

// Do implements [Request].
func (req CheckRequest) Do(ctx context.Context, e *Env) error {
	if e.IsMaze(req.Strategy) {
		return fmt.Errorf("check makes its own mazes, and takes a strategy. To try one maze, write: %s STRATEGY %s",
			e.Spell("run"), req.Strategy)
	}
	e.warnOfUncalled(req.Strategy)
	req.Early = func(r CheckResult) error { return req.showVerdict(e, r) }
	r, err := req.Result(ctx, e)
	if e.ExplainSyntax(err) { // that of the other strategy, since the first one's is a verdict
		return Misused
	} else if err != nil {
		return err
	}
	e.Observe(r)
	if req.JSON {
		err = WriteJSON(e.Out, r)
	} else if r.hasMaze() {
		req.showCause(e, r)
		WriteLines(e.Out, "", e.Out.Paint(term.Bold, "To see it again:"), "  "+term.Safe(req.rerun(e, r.Verdict)))
	}
	if err == nil && r.hasMaze() && e.Workspace != nil {
		err = e.loadCounterexample(ctx, r)
	}
	return cmp.Or(err, FailIf(!r.Passed))
}

func (r CheckResult) hasMaze() bool {
	return r.Counterexample != nil && workspace.Compiles(r.Checked) == nil
}

// showVerdict does all that need not wait for the cause.
func (req CheckRequest) showVerdict(e *Env, r CheckResult) error {
	e.lead(nil)
	if r.hasMaze() {
		if err := req.saveMaze(e, r.Counterexample.Maze); err != nil {
			return err
		}
	}
	if !req.JSON {
		text.Verdict(e.Out, r.Checked, r.Options, r.Verdict)
		text.Forms(e.Out, r.Recursion)
		text.Notes(e.Err, r.Notes)
	}
	return nil
}

func (req CheckRequest) showCause(e *Env, r CheckResult) {
	source := replay.SourceOf(r.Checked)
	text.Suspects(e.Out, source, r.Suspects)
	switch {
	case r.Repair != nil:
		fmt.Fprintln(e.Out)
		text.Repair(e.Out, r.Strategy, source, *r.Repair)
	case r.HasRepair && req.Strategy == "":
		WriteLines(e.Out, e.Out.Paint(term.Dim, "If you stay stuck, :repair makes the edit."))
	case r.HasRepair:
		WriteLines(e.Out, e.Out.Paint(term.Dim, "If you stay stuck, add --repair to see the edit."))
	case req.Repair:
		WriteLines(e.Out, "", "There is no repair to show: no small edit was found that mends it.")
	}
}

func (e *Env) loadCounterexample(ctx context.Context, r CheckResult) error {
	last, err := e.Workspace.LoadFailure("counterexample", r.Verdict.Record, r.Verdict.Faults, r.Suspects)
	if err != nil {
		return err
	}
	if err := e.Workspace.ReplayRun(ctx, r.Verdict.Record); err != nil {
		return err
	}
	e.Note("This is now the current maze.")
	e.offerFailure(last)
	return nil
}

// offerFailure says how to step to a failure, and how to get back the last maze unless its name is "".
func (e *Env) offerFailure(lastMaze string) {
	if lastMaze != "" {
		e.Note(":load %s brings back the maze that you had.", term.JoinCommand(lastMaze))
	}
	e.offerWhy()
}

// forPrintf keeps a maze's tiles and input from meaning anything to printf, or to the shell.
var forPrintf = strings.NewReplacer("\n", `\n`, `\`, `\\`, "%", "%%", "'", `\047`)

// rerun returns the command that runs a check's counterexample.
func (req CheckRequest) rerun(e *Env, v judge.Verdict) string {
	rerun := text.Rerun{
		Record: v.Record, Against: v.Other, Script: v.Record.Strategy.Name(),
		Defines: req.Defines, Limits: req.Budgets(),
	}
	verb, feed := "run", ""
	if v.Other != nil {
		verb = "diff"
	}
	const mostTyped = 150 // cells, which fill two lines of a screen
	switch rows, cols := v.Record.Maze().Size(); {
	case e.Workspace != nil: // it is the current maze
	case req.Path != "":
		rerun.Maze = req.Path
	case rows*cols > mostTyped:
		rerun.Maze = "maze.txt"
		feed = "add -o maze.txt to this check, and then: "
	default:
		rerun.Maze = "-"
		feed = "printf '" + forPrintf.Replace(mazefile.Text(v.Record.Maze())) + "' | "
	}
	return feed + e.Spell(verb+" "+rerun.String())
}
