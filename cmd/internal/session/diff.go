package session

import (
	"context"
	"fmt"
	"slices"

	"github.com/aymanbagabas/go-udiff"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// A DiffRequest asks how a strategy's run differs from another's.
type DiffRequest struct {
	RunRequest
	Against string // a strategy, which is taken as it is stored; "" for the task's reference
}

// A DiffResult is how two runs of one setup differ.
type DiffResult struct {
	Same    bool          `json:"same"`    // whether the reports are the same
	Parting *Parting      `json:"parting"` // nil if the reports are the same, or if the moves are
	Diff    string        `json:"diff"`    // unified, from the other's report to the strategy's
	Faults  []judge.Fault `json:"faults"`
	Run     RunResult     `json:"run"`
	Against RunResult     `json:"against"`

	Names [2]string `json:"-"` // of the strategy and the other; never alike
	// ToBlame is set if the strategy has faults, unless both go wrong in the same way, as on an island.
	ToBlame bool `json:"-"`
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

// Diff runs two strategies and compares them. The [Session.Lead] becomes the
// strategy's fault if it is to blame, and otherwise the parting.
func (s *Session) Diff(ctx context.Context, req DiffRequest) (r DiffResult, err error) {
	j, err := s.prepare(req.RunRequest)
	if err != nil {
		return r, err
	}
	opponent, err := s.opponent(req.Against, j.setup.Rules)
	if err != nil {
		return r, err
	}
	if r.Run, err = s.run(ctx, j); err != nil {
		return r, err
	}
	if r.Against, err = s.run(ctx, j.against(opponent)); err != nil {
		return r, err
	}
	if r.compare(ctx); ctx.Err() != nil {
		return r, ctx.Err()
	}
	switch s.lead = nil; {
	case r.ToBlame:
		s.leadToFault(j, r.Run.Diagnosis.Faults)
	case r.Parting != nil && Compiles(opponent) == nil:
		s.leadTo(j, r.Parting.event, 0, fmt.Sprintf("Here the two part: %s %s.", r.Names[1], r.Parting.Actions[1]), "that move")
	}
	return r, nil
}

func (r *DiffResult) compare(ctx context.Context) {
	mine, theirs := r.Run, r.Against
	if r.Names = [2]string{mine.Strategy, theirs.Strategy}; mine.Strategy == theirs.Strategy {
		r.Names[1] += " (as stored)"
	}
	r.Same, r.Faults = mine.Report == theirs.Report, mine.Faults
	sameFaults := slices.EqualFunc(mine.Faults, theirs.Faults, func(a, b judge.Fault) bool { return a.Code == b.Code })
	r.ToBlame = len(mine.Faults) > 0 && !(r.Same && sameFaults)
	if r.Same {
		return
	}
	// The edits are udiff's own, so they apply.
	r.Diff, _ = udiff.ToUnified(r.Names[1], r.Names[0], theirs.Report, udiff.Lines(theirs.Report, mine.Report), 1)
	if p, ok := judge.Part(mine.Record, theirs.Record); ok {
		r.Parting = &Parting{Move: p.Move, From: p.From, To: p.To[0], AgainstTo: p.To[1]}
		r.Parting.Actions = [2]string{action(mine.Record, p, 0), action(theirs.Record, p, 1)}
		r.Parting.locate(engine.Trace(ctx, mine.Record.Strategy, mine.Record.Setup))
	}
}

// locate finds the parting move in a trace, which knows its line and its call.
func (p *Parting) locate(trace *engine.Record) {
	p.event, p.Before = trace.Len(), trace.Cursor()
	moves := 0
	for i, move := range trace.Events(engine.Move) {
		if moves++; moves == p.Move {
			p.event, p.Line = i, nullIfZero(move.Line)
			break
		}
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
