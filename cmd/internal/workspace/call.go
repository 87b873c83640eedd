package workspace

import (
	"context"
	"fmt"

	"github.com/mazelab/mazelab/engine/replay"
)

// callName is the name of the script that makes a typed call.
const callName = "prompt"

// CallJob returns a job that only makes a call, such as fib(5), of a function that was typed or that
// the strategy of j defines. It has the maze of j if it uses one. A call is no whole search, so
// nothing judges it, and it may begin on any cell.
func (w *Workspace) CallJob(j *Job, call string) (*Job, error) {
	if err := Compiles(j.Strategy); err != nil {
		return nil, err
	}
	script, err := w.lua.Call(scriptOrTwin(j.Strategy), callName, call)
	if err != nil {
		return nil, err
	}
	j = j.With(script)
	j.Setup.WantsAnswer, j.Setup.MayJump, j.Setup.Exam = true, true, nil
	j.Setup.Prints = false
	return j.Shown(), nil
}

// ReplayCall makes the run of a [Workspace.CallJob] the [Workspace.Replay], and returns it at its first step.
func (w *Workspace) ReplayCall(ctx context.Context, call string) (*replay.Replay, error) {
	j, err := w.CallJob(w.job(), call)
	if err != nil {
		return nil, err
	}
	if err := w.startReplay(ctx, j, replay.Trace); err != nil {
		return nil, err
	}
	caption := fmt.Sprintf("The stepper stays with this call until :reset goes back to %s.", w.draft.strategy().Name())
	w.replay.SeekEvent(w.replay.AtStep(1).Passed-1, caption)
	return w.replay, nil
}
