package verb

import (
	"cmp"
	"context"
	"fmt"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/replay"
)

var runVerb = Verb{
	Name:    "run",
	Summary: "Run a strategy and print its report",
	Help: "The report is the walker's trail for the task escape, and the map for find and explore. " +
		"For a script that names no task and never uses maze, it is the number of calls and the result. " +
		"What the script prints comes before it, or is the report if the task asks for printed text. " +
		"Any fault is explained after it.",
	Example:   "run find-path forest --start 1,1 --goal 3,9",
	Watchable: true,
	Request:   runRequest{},
	lab: inLab(bindings.TakesStrategy, runRequest.result,
		"Gives what `run --json` prints, as a table. The option `maze` names another maze."),
}

type runRequest struct {
	Output `help:"the report"`
	JobRequest
}

// A RunResult is a run, and what was wrong with it.
type RunResult struct {
	Strategy string         `json:"strategy"`
	Task     engine.Task    `json:"task"`
	Outcome  engine.Outcome `json:"outcome"`
	Answer   string         `json:"answer"`
	Start    *engine.Cell   `json:"start"`
	Goal     *engine.Cell   `json:"goal"`
	Angle    int            `json:"angle"`
	Seed     *int64         `json:"seed"`
	End      engine.Cell    `json:"end"`
	Visits   int            `json:"visits"`
	Calls    int64          `json:"calls"`
	MaxDepth int            `json:"max_depth"`
	MaxStack int            `json:"max_stack"`
	Steps    *int64         `json:"steps"`
	Path     *int           `json:"path"`
	Shortest *int           `json:"shortest"`
	Output   string         `json:"output"`
	Report   string         `json:"report"`
	Faults   []judge.Fault  `json:"faults"`
	Notes    []judge.Note   `json:"notes"`

	Record    *engine.Record  `json:"-"`
	Diagnosis judge.Diagnosis `json:"-"`
	Job       *workspace.Job  `json:"-"`
}

func (req runRequest) Do(ctx context.Context, e *Env) error {
	j, err := req.shownJob(e)
	if err != nil {
		return err
	}
	e.warnOfUncalled(req.Strategy)
	r, err := e.run(ctx, j, req.JSON)
	if err != nil {
		return err
	}
	e.lead(workspace.FaultLead(j, r.Diagnosis.Faults))
	if err := req.save(e, func(s *term.Screen) { fmt.Fprint(s, r.Report) }); err != nil {
		return err
	}
	if req.JSON {
		return cmp.Or(WriteJSON(e.Out, r), FailIf(len(r.Faults) > 0))
	}
	if req.Path == "" || !j.Setup.Prints {
		fmt.Fprint(&e.printed, r.Output)
		e.printed.end()
	}
	if req.Path == "" && !j.Setup.Prints && workspace.Compiles(j.Strategy) == nil {
		fmt.Fprint(e.Out, r.Report)
	}
	return e.explainRun(r.Record, r.Diagnosis)
}

func (req runRequest) result(ctx context.Context, e *Env) (RunResult, error) {
	j, err := req.shownJob(e)
	if err != nil {
		return RunResult{}, err
	}
	j.Maze.NewSeed = false // the result holds it
	return e.run(ctx, j, true)
}

// run makes a run. Its Path and Shortest take a search of the maze to find, so they are nil unless it is to measure.
func (e *Env) run(ctx context.Context, j *workspace.Job, measure bool) (RunResult, error) {
	rec, d, err := e.Library.Run(ctx, j)
	if err != nil {
		return RunResult{}, err
	}
	r := RunResult{
		Strategy: rec.Strategy.Name(), Task: rec.Setup.Task, Outcome: rec.Outcome, Answer: rec.Answer.String(),
		Angle: rec.Setup.Angle, Seed: seedOf(rec), End: rec.Position(),
		Visits: rec.Visits, Calls: rec.CallsMade, MaxDepth: rec.MaxDepth, MaxStack: rec.MaxStack, Steps: stepsOf(rec),
		Output: rec.Output, Report: rec.Report(),
		Faults: text.FaultsWithFlags(d.Faults), Notes: text.NotesWithFlags(d.Notes),
		Record: rec, Diagnosis: d, Job: j,
	}
	r.Start, r.Goal = rec.Maze().Markers()
	if measure && rec.Outcome.Solved() && !rec.Setup.WantsAnswer {
		path, shortest := routeLengths(rec)
		r.Path, r.Shortest = &path, &shortest
	} else if measure {
		r.Shortest = distance(rec.Maze())
	}
	return r, nil
}

// seedOf returns the seed of a run, or nil if it made no use of chance.
func seedOf(rec *engine.Record) *int64 {
	if !rec.Seeded {
		return nil
	}
	return &rec.Setup.Seed
}

// stepsOf returns the instructions that a script ran, or nil for a native search, which has none to count.
func stepsOf(rec *engine.Record) *int64 {
	if _, isScript := rec.Strategy.(replay.Inspector); !isScript {
		return nil
	}
	return &rec.Steps
}

// routeLengths returns the steps in the path that a solved run found, and in a
// shortest path to the same goal or exit.
func routeLengths(rec *engine.Record) (path, shortest int) {
	m := rec.Maze()
	start, _ := m.Start()
	if rec.Outcome == engine.Exited {
		exit := rec.Position()
		for _, door := range exit.Neighbors() {
			if steps, ok := m.Distance(start, door); ok {
				shortest = steps + 1
			}
		}
		return walked(rec, exit), shortest
	}
	goal, _ := m.Goal()
	shortest, _ = m.Distance(start, goal)
	if marked := judge.MarkedPath(rec); marked != nil {
		return len(marked) - 1, shortest
	}
	return walked(rec, goal), shortest
}

// walked returns the steps by which the walker first came to end. Each move is
// a step from the neighbour that it stood on last. So a dead end counts if the
// walker walked back out of it, and not if a return took it back.
func walked(rec *engine.Record, end engine.Cell) int {
	type stay struct{ when, steps int }
	start, _ := rec.Maze().Start()
	stays := map[engine.Cell]stay{start: {when: 1}}
	for i, move := range rec.Events(engine.Move) {
		if _, arrived := stays[end]; arrived {
			break
		}
		var from stay
		for _, n := range move.Cell.Neighbors() {
			if stays[n].when > from.when {
				from = stays[n]
			}
		}
		stays[move.Cell] = stay{i + 2, from.steps + 1}
	}
	return stays[end].steps
}

// distance returns the steps from a maze's start to its goal, or nil if it lacks either or has no way between.
func distance(m *engine.Maze) *int {
	if start, goal := m.Markers(); start != nil && goal != nil {
		if steps, ok := m.Distance(*start, *goal); ok {
			return &steps
		}
	}
	return nil
}
