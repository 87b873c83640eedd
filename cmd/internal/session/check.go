package session

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/cause"
	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/course/task"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/shell"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// A CheckRequest asks for the smallest maze on which a strategy fails. The
// fields that it shares with [judge.Options] mean what they mean there.
type CheckRequest struct {
	Strategy string // "" for the current one
	Task     engine.Task
	Defines  []string
	Limits   engine.Limits

	Mazes    int
	Seed     int64
	Anywhere bool
	Against  string // a strategy, which is taken as it is stored; with Exact, "" is the task's reference
	Exact    bool

	Repair  bool // asks for the mended source, and not only for the lines to look at
	NoCause bool // skips the search for the lines to look at
	// Early, if set, gets the result as soon as the verdict is known, before any search for a cause.
	Early func(CheckResult) error `json:"-"`
}

// A CheckResult is the verdict of a check.
type CheckResult struct {
	Strategy       string          `json:"strategy"`
	Task           engine.Task     `json:"task"`
	Passed         bool            `json:"passed"`
	Judged         bool            `json:"judged"` // false if it passed only in that it ran
	Mazes          int             `json:"mazes"`
	Unfinished     int             `json:"unfinished"` // those of the mazes that were not judged, as it is too slow
	Forms          []flow.Form     `json:"forms"`      // of recursion, if it is a script and passed
	Faults         []judge.Fault   `json:"faults"`
	Suspects       []cause.Suspect `json:"suspects"`
	Repair         *string         `json:"repair"` // nil unless it was asked for, and found
	Notes          []judge.Note    `json:"notes"`
	Counterexample *Counterexample `json:"counterexample"`

	Recursion flow.Forms      `json:"-"` // the forms, with the lines that show them
	Mendable  bool            `json:"-"` // there is a repair to ask for
	Checked   engine.Strategy `json:"-"`
	Options   judge.Options   `json:"-"`
	Verdict   judge.Verdict   `json:"-"`

	accept func(context.Context, *bindings.Script) (bool, error) // what else a repair must pass, or nil
}

// A Counterexample is the maze on which a check failed.
type Counterexample struct {
	Rows  int          `json:"rows"`
	Cols  int          `json:"cols"`
	Start *engine.Cell `json:"start"`
	Goal  *engine.Cell `json:"goal"`
	Maze  SavedMaze    `json:"maze"`
	Seed  *int64       `json:"seed"`
}

// Check hunts for a maze on which a strategy fails, and then for the cause. It
// leaves the current maze as it is: see [Session.LoadCounterexample].
func (s *Session) Check(ctx context.Context, req CheckRequest) (CheckResult, error) {
	strategy, err := s.defined(req.Strategy, req.Defines)
	if err != nil {
		return CheckResult{}, err
	}
	rules, err := s.rulesFor(strategy, req.Task)
	if err != nil {
		return CheckResult{}, err
	}
	opts, err := s.checkOptions(req, rules)
	if err != nil {
		return CheckResult{}, err
	}
	if s.isCurrent(req.Strategy) {
		s.warnOfUncalled()
	}
	r := CheckResult{Strategy: strategy.Name(), Task: rules.Task, Suspects: []cause.Suspect{}, Checked: strategy, Options: opts}
	if err := s.judge(ctx, req, &r); err != nil {
		return CheckResult{}, err
	}
	s.lead = nil
	v := r.Verdict
	r.Passed, r.Judged, r.Mazes, r.Unfinished = v.Passed, !v.Unjudged, v.Mazes, v.Unfinished
	if script, ok := strategy.(*bindings.Script); ok {
		r.Recursion = script.Forms(ctx, v.Cases)
	}
	r.Forms = r.Recursion.Names()
	r.Faults, r.Notes, r.Counterexample = shell.Faults(v.Faults), shell.Notes(v.Notes), counterexampleOf(v.Record)
	if script, ok := strategy.(*bindings.Script); ok && !v.Passed && req.Task == "" && !script.NamesTask() && s.pathOf(script.Name()) != "" {
		r.Notes = append(r.Notes, task.Reminders(s.host.Files, script.Name())...)
	}
	if req.Early != nil {
		err = req.Early(r)
	}
	if err == nil && (req.Repair || !req.NoCause) {
		err = s.findCause(ctx, &r, req.Repair)
	}
	return r, err
}

// judge finds the verdict of a check. A script with a handout's rubric beside it
// is judged by that, unless the request chooses the task or the mazes.
func (s *Session) judge(ctx context.Context, req CheckRequest, r *CheckResult) (err error) {
	progress, stop := s.host.Progress("checking")
	defer stop()
	script, isScript := r.Checked.(*bindings.Script)
	isPlain := req.Task == "" && req.Mazes == 0 && req.Seed == 0 && !req.Anywhere && r.Options.Against == nil
	own := s.pathOf(r.Strategy)
	path := filepath.Join(filepath.Dir(own), task.Name(*r.Options.Rules)+rubric.HandoutEnding)
	if !isScript || !isPlain || own == "" || script.SyntaxError() != nil || !files.Exists(s.guard, path) {
		opts := r.Options
		opts.Progress = progress
		r.Verdict, err = judge.Check(ctx, r.Checked, opts)
		return err
	}
	marking, err := rubric.Open(s.guard, path)
	if err != nil {
		return err
	}
	c := rubric.Conditions{Limits: r.Options.Limits}
	result, err := marking.Check(ctx, script, c)
	r.Verdict = result.Verdict
	switch {
	case err != nil:
		return err
	case result.Passed:
		r.Verdict.Notes = append(r.Verdict.Notes, judge.Note{Message: "it meets every part of " + path})
	default:
		note := fmt.Sprintf("it fails the part %q of %s. %s", result.Part.Name, path, result.Part.Advice)
		r.Verdict.Notes = append(r.Verdict.Notes, judge.Note{Message: strings.TrimSpace(note)})
		r.Options, r.accept = result.Part.Options(ctx, c), marking.Accepts(result.Part, c)
	}
	return nil
}

func (s *Session) checkOptions(req CheckRequest, rules engine.Rules) (opts judge.Options, err error) {
	opts = judge.Options{Rules: &rules, Mazes: req.Mazes, Seed: req.Seed, Anywhere: req.Anywhere, Exact: req.Exact, Limits: s.Limits(req.Limits)}
	if req.Anywhere && !rules.MayExit {
		return opts, fmt.Errorf("--anywhere is for the task escape. The task here is %s, which starts anywhere already", rules.Task)
	}
	if req.Against == "" && !req.Exact {
		return opts, nil
	}
	if opts.Against, err = s.opponent(req.Against, rules); err != nil {
		return opts, err
	}
	return opts, Compiles(opts.Against)
}

func counterexampleOf(rec *engine.Record) *Counterexample {
	if rec == nil {
		return nil
	}
	c := &Counterexample{Maze: SavedMaze{rec.Maze()}, Seed: seedOf(rec)}
	c.Rows, c.Cols = rec.Maze().Size()
	c.Start, c.Goal = rec.Maze().Markers()
	return c
}

// LoadCounterexample makes the maze of a failed check the current one, its
// first suspect or else its fault the [Session.Lead], and its run the [Session.Replay]. If the last maze
// had no file, it returns the name by which [Session.Load] brings that back.
func (s *Session) LoadCounterexample(ctx context.Context, r CheckResult) (last string, err error) {
	rec := r.Verdict.Record
	if last, err = s.loadSetup("counterexample", rec.Setup); err != nil {
		return "", err
	}
	j := &job{rec.Strategy, s.maze, rec.Setup}
	s.leadToFault(j, r.Verdict.Faults)
	s.leadToSuspect(j, r.Suspects)
	if rec.Strategy != s.draft.strategy() || rec.Setup != s.setup { // or else Replay makes the same run by itself
		err = s.startReplay(ctx, j)
	}
	return last, err
}
