package verb

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/aymanbagabas/go-udiff"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

var diffVerb = Verb{
	Name:    "diff",
	Summary: "Compare a strategy's report with the reference's",
	Help: "Both get the same start and goal. If the reports differ, it shows the first move at which the two part, " +
		"the lines that differ, and how each run ended. " +
		"If the task asks for printed text, or --against names a file that is not Lua, " +
		"it shows where the text first differs, and the line that printed it. " +
		"A different route may still be correct: check is the judge of that.",
	Example:   "diff wall-follower-short islands",
	Watchable: true,
	Request:   DiffRequest{},
	lab:       inLab(bindings.TakesStrategy, DiffRequest.Result, "Gives what `diff --json` prints, as a table."),
}

// A DiffRequest asks how a strategy's run differs from another's.
type DiffRequest struct {
	Against string `flag:"against" help:"compare with this <STRATEGY>, or the text in this file, and not the reference"`
	Full    bool   `flag:"full" lab:"-" help:"show every line that differs, however many"`
	Output  `help:"the full comparison"`
	JobRequest
}

// A DiffResult is how two runs of one setup differ.
type DiffResult struct {
	Same    bool          `json:"same"`             // whether the reports are the same
	Parting *Parting      `json:"parting"`          // nil if the reports are the same, or if the moves are
	Diff    string        `json:"diff"`             // unified, from the other's report to the strategy's
	Printed *judge.Fault  `json:"printed,omitzero"` // where printed text first differs, if that is what was compared
	Faults  []judge.Fault `json:"faults"`
	Run     RunResult     `json:"run"`
	Against RunResult     `json:"against"`

	Names [2]string `json:"-"` // of the strategy and the other; never alike
	// ToBlame is set if the strategy has faults, unless both go wrong in the same way, as on an island.
	ToBlame bool `json:"-"`
	// ByPrinting is set if what the strategy printed was compared, and OfFile if the other is the text of a file.
	ByPrinting, OfFile bool `json:"-"`
}

// A Parting is the first move that differs.
type Parting struct {
	Move      int          `json:"move"`
	From      engine.Cell  `json:"from"`
	To        *engine.Cell `json:"to"`
	AgainstTo *engine.Cell `json:"against_to"`
	Line      *int         `json:"line"` // that made the strategy's move

	Actions [2]string      `json:"-"` // what each does there, as in "moves to (1,2)"
	Before  *engine.Cursor `json:"-"` // the strategy's trace, just before that move
	Call    *engine.Event  `json:"-"` // the call that was open then, or nil

	event int // the index of the move in that trace
}

// Do implements [Request].
func (req DiffRequest) Do(ctx context.Context, e *Env) error {
	r, err := req.Result(ctx, e)
	if err != nil {
		return err
	}
	e.lead(r.lead())
	e.Observe(r)
	if err := req.save(e, func(s *term.Screen) { r.Write(s, true) }); err != nil {
		return err
	}
	status := FailIf(!r.Same || r.ToBlame)
	if req.JSON {
		return cmp.Or(WriteJSON(e.Out, r), status)
	}
	mine, theirs := r.Run, r.Against
	if req.Path == "" && workspace.Compiles(mine.Record.Strategy) == nil {
		r.Write(e.Out, req.Full)
	}
	if r.ToBlame {
		text.Diagnosis(e.Err, mine.Record, mine.Diagnosis)
	} else if !r.OfFile && workspace.Compiles(theirs.Record.Strategy) != nil {
		text.Diagnosis(e.Err, theirs.Record, theirs.Diagnosis)
	}
	e.offerWhy()
	return status
}

// Result runs the two strategies and compares them.
func (req DiffRequest) Result(ctx context.Context, e *Env) (r DiffResult, err error) {
	j, err := req.Job(e)
	if err != nil {
		return r, err
	}
	expected, err := e.expectedText(req.Against)
	if err != nil {
		return r, err
	} else if expected != nil {
		return e.diffText(ctx, j, req, *expected)
	}
	opponent, err := e.opponent(req.Against, j.Setup.Rules)
	if err != nil {
		return r, err
	}
	if r.Run, err = e.run(ctx, j, req.JSON); err != nil {
		return r, err
	}
	if r.Against, err = e.run(ctx, j.With(opponent), req.JSON); err != nil {
		return r, err
	}
	r.compare(ctx)
	return r, ctx.Err()
}

// lead returns the lead to the strategy's fault if it is to blame, and otherwise to any parting.
func (r *DiffResult) lead() *workspace.Lead {
	switch {
	case r.ToBlame:
		return workspace.FaultLead(r.Run.Job, r.Run.Diagnosis.Faults)
	case r.Printed != nil:
		caption := "Here the two part: " + r.Printed.Message
		return &workspace.Lead{Job: r.Run.Job, Event: r.Printed.Event, Caption: caption, What: "where that is printed"}
	case r.Parting == nil || workspace.Compiles(r.Against.Record.Strategy) != nil:
		return nil
	}
	caption := fmt.Sprintf("Here the two part: %s %s.", r.Names[1], r.Parting.Actions[1])
	return &workspace.Lead{Job: r.Run.Job, Event: r.Parting.event, Caption: caption, What: "that move"}
}

func (r *DiffResult) compare(ctx context.Context) {
	mine, theirs := r.Run, r.Against
	r.Names = [2]string{mine.Strategy, theirs.Strategy}
	if mine.Strategy == theirs.Strategy {
		r.Names[1] += " (as stored)"
	}
	r.Same, r.Faults = mine.Report == theirs.Report, mine.Faults
	if mine.Record.Setup.Prints {
		r.comparePrinted(ctx, theirs.Report)
	}
	sameFaults := slices.EqualFunc(mine.Faults, theirs.Faults, func(a, b judge.Fault) bool { return a.Code == b.Code })
	r.ToBlame = len(mine.Faults) > 0 && !(r.Same && sameFaults)
	if r.Printed != nil && r.ToBlame && r.Faults[0].Code == judge.WrongAnswer && r.Faults[0].Event == r.Printed.Event {
		r.ToBlame = false // the difference shows the fault
	}
	if r.Same || r.ByPrinting {
		return
	}
	r.setDiff(mine.Report, theirs.Report)
	if p, ok := judge.Part(mine.Record, theirs.Record); ok {
		r.Parting = &Parting{Move: p.Move, From: p.From, To: p.To[0], AgainstTo: p.To[1]}
		r.Parting.Actions = [2]string{action(mine.Record, p, 0), action(theirs.Record, p, 1)}
		r.Parting.locate(engine.Trace(ctx, mine.Record.Strategy, mine.Record.Setup), theirs.Record)
	}
}

func (r *DiffResult) setDiff(mine, theirs string) {
	// The edits are udiff's own, so they apply.
	r.Diff, _ = udiff.ToUnified(r.Names[1], r.Names[0], theirs, udiff.Lines(theirs, mine), 1)
}

// locate finds the parting move in a trace of the strategy, which knows its line and its call.
func (p *Parting) locate(trace, other *engine.Record) {
	traced, _ := judge.Part(trace, other)
	p.event, p.Before = traced.Events[0], trace.Cursor()
	if p.event < trace.Len() && trace.Event(p.event).Line != 0 {
		p.Line = new(trace.Event(p.event).Line)
	}
	p.Before.Seek(p.event)
	if stack := p.Before.Stack(); len(stack) > 0 && p.Line != nil {
		p.Call = new(trace.Event(stack[len(stack)-1]))
	}
}

// action says what one side does at the parting move.
func action(rec *engine.Record, p judge.Parting, side int) string {
	switch to := p.To[side]; {
	case to == nil && rec.Stop != nil:
		return "is stopped"
	case to != nil && rec.Maze().IsOutside(*to):
		return fmt.Sprint("leaves the maze at ", to)
	}
	return p.Action(side)
}
