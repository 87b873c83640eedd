package verb

import (
	"context"
	"fmt"

	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/native"
)

// A JobRequest asks for a strategy on a maze. At the prompt, "" stands for the current one.
type JobRequest struct {
	Strategy string `arg:"STRATEGY" prompt:"optional"`
	Maze     string `arg:"[MAZE]" lab:"maze"`
	strategyFlags
	workspace.MazeOptions
	Limits

	LuaCall string // one call, such as fib(5), to show in place of the strategy's run
}

// strategyFlags change a strategy for one command.
type strategyFlags struct {
	Defines []string    `flag:"define" help:"alter the strategy with a definition in <LUA>"`
	Task    engine.Task `flag:"task" help:"use this <TASK> and not the script's own"`
}

func (*JobRequest) arrange(e *Env, args []string) ([]string, error) {
	switch {
	case len(args) == 2 && e.IsMaze(args[0]) && !e.IsMaze(args[1]):
		return nil, fmt.Errorf("the strategy comes first, and then the maze: %s %s", args[1], args[0])
	case len(args) == 1 && e.IsCurrent("") && e.IsMaze(args[0]):
		return []string{"", args[0]}, nil
	}
	return args, nil
}

// Job finds the strategy and the maze.
func (req JobRequest) Job(e *Env) (*workspace.Job, error) {
	strategy, rules, err := req.open(e, req.Strategy)
	if err != nil {
		return nil, err
	}
	maze, err := e.Maze(req.Maze, req.MazeOptions, rules)
	if err != nil {
		return nil, err
	}
	setup, err := maze.Setup(rules)
	setup.Limits = req.Budgets().Or(e.Library.Limits)
	return &workspace.Job{Strategy: strategy, Maze: maze, Setup: setup}, err
}

// shownJob is [JobRequest.Job] for a verb that shows a run. Unless a task is asked for, a plain script gets no maze.
func (req JobRequest) shownJob(e *Env) (*workspace.Job, error) {
	j, err := req.Job(e)
	switch {
	case err != nil:
		return nil, err
	case req.LuaCall != "":
		return e.Workspace.CallJob(j, req.LuaCall)
	case req.Task != "":
		return j, nil
	}
	j = j.Shown()
	if j.Setup.NoMaze && req.Maze != "" {
		e.Note("%s names no task and never uses maze, so %s plays no part.", j.Strategy.Name(), req.Maze)
	}
	return j, nil
}

// open returns a strategy by name, as the flags change it, and its rules.
func (f strategyFlags) open(e *Env, name string) (strategy engine.Strategy, rules engine.Rules, err error) {
	if strategy, err = e.Strategy(name); err != nil {
		return nil, rules, err
	}
	if strategy, err = e.define(strategy, "define", f.Defines...); err != nil {
		return nil, rules, err
	}
	rules, err = e.Library.Rules(strategy, f.Task)
	return strategy, rules, err
}

// define returns a strategy as the definitions of an option alter it.
func (e *Env) define(strategy engine.Strategy, option string, definitions ...string) (engine.Strategy, error) {
	if len(definitions) == 0 {
		return strategy, nil
	}
	script, err := workspace.AsScript(strategy)
	if err != nil {
		return nil, err
	}
	if script, err = e.Library.Define(script, definitions); err != nil {
		return nil, optionError{option, err}
	}
	return script, nil
}

// opponent returns the strategy of this name, as it is stored. For "", it is the
// task's reference: its native search, or else the bundled model of its name.
func (e *Env) opponent(name string, rules engine.Rules) (engine.Strategy, error) {
	if name != "" {
		return e.Library.Strategy(name)
	}
	if search, ok := native.Reference(rules.Task); ok {
		return search, nil
	}
	if bundled, err := course.BuiltinTask(rules.Task); err == nil && bundled == rules && rules.Exam != nil {
		return workspace.BundledScript(string(rules.Task)), nil
	}
	return nil, workspace.NameAgainst.After("the task %s has no native reference", rules.Task)
}

// View hands a view the trace of the run, and then explains any fault as run would.
func (req JobRequest) View(ctx context.Context, e *Env, show func(workspace.Trace) error) error {
	j, err := req.shownJob(e)
	if err != nil {
		return err
	}
	return e.view(ctx, j, show)
}

func (e *Env) view(ctx context.Context, j *workspace.Job, show func(workspace.Trace) error) error {
	trace, err := e.Library.Trace(ctx, j)
	if err != nil {
		return err
	}
	e.lead(workspace.FaultLead(j, trace.Diagnosis.Faults))
	if workspace.Compiles(j.Strategy) == nil {
		if err := show(trace); err != nil {
			return err
		}
	}
	return e.explainRun(trace.Replay.Record, trace.Diagnosis)
}

// explainRun explains any faults of a run, and then fails.
func (e *Env) explainRun(rec *engine.Record, d judge.Diagnosis) error {
	text.Diagnosis(e.Err, rec, d)
	e.offerWhy()
	return FailIf(len(d.Faults) > 0)
}
