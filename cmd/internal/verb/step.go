package verb

import (
	"context"
	"errors"

	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file holds the verbs that move through the current run, or look at it.

var stepVerb = Verb{
	Name:         "step",
	Group:        Stepper,
	Summary:      "Go on to the next call, return or move. Enter repeats it",
	Help:         "Given one call of a function, as in :step fib(5), it steps through that, until :reset.",
	Repeats:      true,
	TakesLuaCall: true,
	Request:      stepRequest{Count: 1, direction: 1},
}

var (
	backVerb     = moving("back", "Go back a step", stepRequest{Count: 1, direction: -1})
	nextVerb     = moving("next", "Go on, over a whole call", move((*replay.Replay).Next))
	finishVerb   = moving("finish", "Go on until this call returns", move((*replay.Replay).Finish))
	continueVerb = moving("continue", "Go on to a breakpoint, or to the end", move((*replay.Replay).Continue))
	gotoVerb     = moving("goto", "Go to a move by its number; 0 is the start", gotoRequest{})
	upVerb       = moving("up", "Look at the call that made this one", tryMove((*replay.Replay).Up))
	downVerb     = moving("down", "Look at the call that this one made", tryMove((*replay.Replay).Down))

	whereVerb  = stepping("where", "List the calls that are open", Action(where))
	localsVerb = stepping("locals", "List this call's variables", Action(locals))
	whyVerb    = stepping("why", "Go to the last run's fault, or to where a diff parted", Action(why))
)

func stepping(name, summary string, request Request) Verb {
	return Verb{Name: name, Group: Stepper, Summary: summary, Request: request}
}

func moving(name, summary string, request Request) Verb {
	return Verb{Name: name, Group: Stepper, Summary: summary, Request: request, Repeats: true}
}

// A tryMove is a request that moves in the replay, and draws where that is then.
type tryMove func(*replay.Replay) error

func (try tryMove) Do(ctx context.Context, e *Env) error {
	r, err := e.Workspace.Replay(ctx)
	if err != nil {
		return err
	}
	if err := try(r); err != nil {
		return err
	}
	return e.drawStop(ctx, r)
}

// move returns the request for a move that cannot fail.
func move(do func(*replay.Replay)) tryMove {
	return func(r *replay.Replay) error {
		do(r)
		return nil
	}
}

type stepRequest struct {
	Count     int `arg:"[N]" kind:"count"`
	LuaCall   string
	direction int
}

func (req stepRequest) Do(ctx context.Context, e *Env) error {
	if req.LuaCall == "" {
		return move(func(r *replay.Replay) { r.Step(req.direction * req.Count) }).Do(ctx, e)
	}
	r, err := e.Workspace.ReplayCall(ctx, req.LuaCall)
	if err != nil {
		return err
	}
	return e.drawStop(ctx, r)
}

type gotoRequest struct {
	Move int `arg:"MOVE" kind:"count"`
}

func (req gotoRequest) Do(ctx context.Context, e *Env) error {
	return tryMove(func(r *replay.Replay) error { return r.Goto(req.Move) }).Do(ctx, e)
}

func where(ctx context.Context, e *Env) error {
	r, err := e.Workspace.Replay(ctx)
	if err == nil {
		text.Stack(e.Out, r)
	}
	return err
}

func locals(ctx context.Context, e *Env) error {
	r, err := e.Workspace.Replay(ctx)
	if err != nil {
		return err
	}
	stop := e.Library.Busy("replaying")
	found, err := r.Locals(ctx)
	stop()
	if err == nil {
		text.Locals(e.Out, found)
	}
	return err
}

func why(ctx context.Context, e *Env) error {
	lead := e.Workspace.Lead()
	if lead == nil {
		return errors.New("there is nothing to explain: " +
			":why follows a :run or a :check that failed, or a :diff that found a difference")
	}
	r, err := e.Workspace.Follow(ctx, lead)
	if err != nil {
		return err
	}
	return e.drawStop(ctx, r)
}
