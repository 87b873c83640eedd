package bindings

import (
	"context"
	"slices"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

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

// DataAt implements [replay.Inspector].
func (s *Script) DataAt(ctx context.Context, at replay.Pause) (data replay.Data, err error) {
	names := slices.DeleteFunc(s.Variables(), func(name string) bool { return name == "_" })
	err = s.stopAt(ctx, at.Trace.Setup, at.At, func(state *lua.State) {
		for _, name := range names {
			value, _ := state.Variable(at.Depth, name)
			_, isLibrary := globals()[name]
			isLibrary = isLibrary && value == state.Globals().RawGetString(name)
			table, isTable := value.(*lua.Table)
			switch {
			case value == lua.Nil || lua.TypeName(value) == "function" || isLibrary:
			case isTable:
				data.Tables = append(data.Tables, gridOf(name, table))
			default:
				data.Values = append(data.Values, replay.Variable{Name: name, Value: lua.Summary(value)})
			}
		}
	})
	return data, err
}

func gridOf(name string, t *lua.Table) replay.Table {
	table := replay.Table{Name: name}
	for _, item := range lua.GridItems(t) {
		table.Items = append(table.Items, replay.Item{Row: item.Row, Col: item.Col, Value: item.Value})
	}
	return table
}

// LineArrivals implements [replay.Inspector].
func (s *Script) LineArrivals(ctx context.Context, setup engine.Setup, line int) ([]int, error) {
	var arrivals []int
	err := s.watch(ctx, setup, func(state *lua.State, passed int) bool {
		passed -= state.Returning() // a line that only returns is reached before it does
		if state.StartsLine() && state.Line() == line && (arrivals == nil || arrivals[len(arrivals)-1] < passed) {
			arrivals = append(arrivals, passed)
		}
		return false
	})
	return arrivals, err
}

// stopAt runs the script again as far as a moment, or until it fails, and looks at it there.
func (s *Script) stopAt(ctx context.Context, setup engine.Setup, m replay.Moment, look func(*lua.State)) error {
	rounds := 0
	return s.watch(ctx, setup, func(state *lua.State, passed int) bool {
		reached := state.Failed() || m.Line == 0 && (passed >= m.Passed || state.IsEnding())
		if !reached && m.Line != 0 && passed-state.Returning() >= m.Passed &&
			state.StartsLine() && state.Line() == m.Line {
			rounds++
			reached = rounds > m.Round
		}
		if reached && ctx.Err() == nil {
			look(state)
		}
		return reached
	})
}

// watch traces the script's first run. Between two instructions it calls step with the
// number of events so far, until that reports that it has seen enough.
func (s *Script) watch(ctx context.Context, setup engine.Setup, step func(state *lua.State, passed int) bool) error {
	runCtx, cancel := context.WithCancel(ctx)
	defer cancel()
	done := false
	onStep := func(state *lua.State) {
		if h := state.Host.(*host); !done && step(state, h.tracer.Len()-h.extraEvents) {
			done = true
			cancel()
			if !state.Failed() {
				state.StopIfInterrupted() // at once, so that the tables which were looked at stay as they were
			}
		}
	}
	// The end of the run cancels too, or one that went in circles would be made again.
	engine.Trace(runCtx, steppedScript{s, onStep, cancel}, setup)
	return ctx.Err()
}

// A steppedScript calls onStep before each instruction, and onEnd after a run.
type steppedScript struct {
	*Script
	onStep func(*lua.State)
	onEnd  func()
}

func (s steppedScript) Search(ctx context.Context, w *engine.Walk) (engine.Value, error) {
	defer s.onEnd()
	return s.search(ctx, w, s.onStep)
}
