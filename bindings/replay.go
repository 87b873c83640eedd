package bindings

import (
	"context"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/engine"
)

// A Variable is a local variable, with its value as a script would show it.
type Variable struct{ Name, Value string }

// A Moment is a point in a trace. The zero Moment is the start.
type Moment struct {
	// Passed counts the events that have happened. It is one more than there
	// are at the end of the run.
	Passed int
	// Line, unless 0, makes this the later moment at which the script arrives
	// at that line, before the next event. Round counts the times that it has
	// arrived there already since the last event.
	Line, Round int
}

// reached returns a function that sees a run of a script come to the moment.
func (m Moment) reached() stepFunc {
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

// Locals replays the script's [engine.Trace] of a setup up to an event, and
// returns the local variables of the main chunk and of each open call,
// outermost first. Past the last event, it returns them as they stood when the
// run ended or failed.
func (s *Script) Locals(ctx context.Context, setup engine.Setup, event int) ([][]Variable, error) {
	return s.LocalsAt(ctx, setup, Moment{Passed: event + 1})
}

// LocalsAtLine is like [Script.Locals], for one of the [Script.LineArrivals].
func (s *Script) LocalsAtLine(ctx context.Context, setup engine.Setup, line, arrival int) ([][]Variable, error) {
	return s.LocalsAt(ctx, setup, Moment{Passed: arrival, Line: line})
}

// LocalsAt is like [Script.Locals], for any moment.
func (s *Script) LocalsAt(ctx context.Context, setup engine.Setup, m Moment) (stack [][]Variable, err error) {
	err = s.stopAt(ctx, setup, m, func(state *lua.State) {
		for _, locals := range state.Locals() {
			frame := make([]Variable, len(locals))
			for i, local := range locals {
				frame[i] = Variable(local)
			}
			stack = append(stack, frame)
		}
	})
	return stack, err
}

// LineArrivals replays the script's [engine.Trace] of a setup. For each time that
// it arrives at a line, it returns how many events have happened by then.
// Arrivals with no event between them count as one.
func (s *Script) LineArrivals(ctx context.Context, setup engine.Setup, line int) ([]int, error) {
	var arrivals []int
	err := s.replay(ctx, setup, func(state *lua.State, passed int) bool {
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
	_ = s.replay(ctx, setup, func(state *lua.State, passed int) bool { // the trace tells of an interruption
		total = state.Steps()
		catchUp(min(passed, trace.Len()))
		return passed > trace.Len() // a trace ends with the first lap
	})
	catchUp(trace.Len() + 1)
	return trace, steps
}

// stopAt runs the script again as far as a moment, or until it fails, and looks at it there.
func (s *Script) stopAt(ctx context.Context, setup engine.Setup, m Moment, look func(*lua.State)) error {
	reached := m.reached()
	return s.replay(ctx, setup, func(state *lua.State, passed int) bool {
		if !state.Failed() && !reached(state, passed) || ctx.Err() != nil {
			return false
		}
		look(state)
		return true
	})
}

// A stepFunc looks at a script between two instructions, when it has made this
// many events, and reports whether it has seen enough.
type stepFunc func(state *lua.State, passed int) bool

func (s *Script) replay(ctx context.Context, setup engine.Setup, step stepFunc) error {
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
		if !ws.done && ws.step(state, w.Tracer().Len()-state.Host.(*host).asides) {
			ws.done = true
			if ws.cancel(); !state.Failed() {
				state.StopIfInterrupted() // at once, so that the tables which were looked at stay as they were
			}
		}
	})
}
