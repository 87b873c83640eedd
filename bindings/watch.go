package bindings

import (
	"context"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// reached returns a function that sees a run of a script come to the moment.
func reached(m replay.Moment) stepFunc {
	rounds := 0
	return func(state *lua.State, passed int) bool {
		if m.Line == 0 {
			return passed >= m.Passed || state.IsEnding()
		}
		if state.StartsLine() && state.Line() == m.Line && passed >= m.Passed {
			rounds++
		}
		return rounds > m.Round
	}
}

// LocalsAt implements [replay.Inspector].
func (s *Script) LocalsAt(ctx context.Context, setup engine.Setup, m replay.Moment) ([][]replay.Variable, error) {
	var stack [][]replay.Variable
	err := s.stopAt(ctx, setup, m, func(state *lua.State) {
		for _, locals := range state.Locals() {
			frame := make([]replay.Variable, len(locals))
			for i, local := range locals {
				frame[i] = replay.Variable{Name: local.Name, Value: local.Value}
			}
			stack = append(stack, frame)
		}
	})
	return stack, err
}

// LineArrivals implements [replay.Inspector].
func (s *Script) LineArrivals(ctx context.Context, setup engine.Setup, line int) ([]int, error) {
	var arrivals []int
	err := s.watch(ctx, setup, func(state *lua.State, passed int) bool {
		if state.StartsLine() && state.Line() == line && (arrivals == nil || arrivals[len(arrivals)-1] < passed) {
			arrivals = append(arrivals, passed)
		}
		return false
	})
	return arrivals, err
}

// Effort returns the script's [engine.Trace] of a setup and, for each of its
// events, how many steps had been run by then. One more item holds the total.
func (s *Script) Effort(ctx context.Context, setup engine.Setup) (trace *engine.Record, steps []int64) {
	trace = engine.Trace(ctx, s, setup)
	var total int64
	catchUp := func(events int) {
		for len(steps) < events {
			steps = append(steps, total)
		}
	}
	_ = s.watch(ctx, setup, func(state *lua.State, passed int) bool { // the trace tells of an interruption
		total = state.Steps()
		catchUp(min(passed, trace.Len()))
		return passed > trace.Len() // a trace ends with the first lap
	})
	catchUp(trace.Len() + 1)
	return trace, steps
}

// stopAt runs the script again as far as a moment, or until it fails, and looks at it there.
func (s *Script) stopAt(ctx context.Context, setup engine.Setup, m replay.Moment, look func(*lua.State)) error {
	hasReached := reached(m)
	return s.watch(ctx, setup, func(state *lua.State, passed int) bool {
		if !state.Failed() && !hasReached(state, passed) || ctx.Err() != nil {
			return false
		}
		look(state)
		return true
	})
}

// A stepFunc looks at a script between two instructions, when it has made this
// many events, and reports whether it has seen enough.
type stepFunc func(state *lua.State, passed int) bool

func (s *Script) watch(ctx context.Context, setup engine.Setup, step stepFunc) error {
	replayCtx, cancel := context.WithCancel(ctx)
	defer cancel()
	engine.Trace(replayCtx, &watchedScript{Script: s, step: step, cancel: cancel}, setup)
	return ctx.Err()
}

// A watchedScript shows its first run to a stepFunc.
type watchedScript struct {
	*Script
	step   stepFunc
	cancel func()
	done   bool
}

func (ws *watchedScript) Search(ctx context.Context, w *engine.Walk) (engine.Value, error) {
	defer ws.cancel() // or a run that went in circles would be made again
	return ws.search(ctx, w, func(state *lua.State) {
		if !ws.done && ws.step(state, w.Tracer().Len()-state.Host.(*host).extraEvents) {
			ws.done = true
			ws.cancel()
			if !state.Failed() {
				state.StopIfInterrupted() // at once, so that the tables which were looked at stay as they were
			}
		}
	})
}
