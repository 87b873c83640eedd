package lua

import (
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
)

// This file serves code that follows a run through [State.OnStep], one instruction at a time.

// A Frame is an open call.
type Frame = vm.Frame

// Registers returns the values of some registers of the top frame.
// A count of -1 means all that the last call or "..." gave.
func Registers(f Frame, first, count int) []Value {
	if count < 0 {
		return f.Results(compile.Instruction(first << 18))
	}
	values := make([]Value, count)
	for i := range values {
		values[i] = f.Operand(first + i)
	}
	return values
}

// BuiltinNames names the functions among the globals and their fields, as in "table.insert".
// The iterator of ipairs is a "next". Ask before a script has had the chance to rename them.
func (s *State) BuiltinNames() map[Value]string {
	names := map[Value]string{ipairsStep: "next"}
	s.Globals().ForEach(func(global, v Value) {
		names[v] = global.String()
		if module, isTable := v.(*Table); isTable && module != s.Globals() {
			module.ForEach(func(field, fn Value) { names[fn] = global.String() + "." + field.String() })
		}
	})
	return names
}
