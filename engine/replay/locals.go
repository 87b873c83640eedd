package replay

import (
	"context"
	"slices"
)

// Locals are the local variables of a frame, in the order in which they were declared.
type Locals struct {
	Frame     Frame
	Variables []Variable
}

// A Variable is a local variable, with its value as a script would show it.
type Variable struct {
	Name, Value string
	Hidden      bool // by a later one of the same name
}

// Locals returns the variables of the selected call, which costs a second run
// up to the present moment. Of a native search, and of a call whose
// frame is gone, it returns the arguments.
func (r *Replay) Locals(ctx context.Context) (Locals, error) {
	stack, err := r.variables(ctx)
	return r.localsAt(r.selected, stack), err
}

// StackLocals returns the [Replay.Locals] of the newest frames, newest first, at the cost of one.
func (r *Replay) StackLocals(ctx context.Context, most int) ([]Locals, error) {
	stack, err := r.variables(ctx)
	newest := make([]Locals, min(most, r.Depth()+1))
	for i := range newest {
		newest[i] = r.localsAt(r.Depth()-i, stack)
	}
	return newest, err
}

func (r *Replay) localsAt(depth int, stack [][]Variable) Locals {
	frame := r.Frame(depth)
	variables := arguments(frame)
	if depth < len(stack) && !frame.Gone {
		variables = stack[depth]
	}
	declaredLater := map[string]bool{}
	for i, v := range slices.Backward(variables) {
		variables[i].Hidden = declaredLater[v.Name] && v.Name != "_"
		declaredLater[v.Name] = true
	}
	return Locals{frame, variables}
}

// Pause returns the present moment and the selected call, for an evaluator to look at.
func (r *Replay) Pause() Pause {
	at := r.now
	if r.Ended() && r.Record.Lap != nil { // the record ends before the run did
		at.Passed--
	}
	frame := r.Frame(r.selected)
	return Pause{Trace: r.Record, At: at, Depth: r.selected, Call: frame.Call, Gone: frame.Gone}
}

// variables returns those of each frame of a script, at the present moment.
func (r *Replay) variables(ctx context.Context) ([][]Variable, error) {
	script, isInspector := r.Record.Strategy.(Inspector)
	if !isInspector || r.now == (Moment{}) {
		return nil, nil
	}
	return script.LocalsAt(ctx, r.Record.Setup, r.Pause().At)
}

func arguments(frame Frame) []Variable {
	var variables []Variable
	for i, value := range frame.Call.Values {
		if params := frame.Call.Func.Params; i < len(params) {
			variables = append(variables, Variable{Name: params[i], Value: value.String()})
		}
	}
	return variables
}
