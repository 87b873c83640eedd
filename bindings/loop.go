package bindings

import (
	"context"
	"slices"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/engine/replay"
)

// recordIterations has the iterations of loops recorded, if the run is a trace that asks for them.
func (h *host) recordIterations() {
	if h.tracer == nil || !h.walk.Setup().Iterations {
		return
	}
	then := h.state.OnStep
	h.state.OnStep = func() {
		if line, ok := h.state.EndsIteration(); ok {
			h.tracer.Line = line
			h.tracer.Iteration()
		}
		if then != nil {
			then()
		}
	}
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
