package lua

import (
	"cmp"
	"context"
	"maps"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
)

// This file lets other Lua look at a run from within [State.OnStep].

// NewInspector returns a state that has the values of s, but a stack, budgets and random numbers
// of its own. It can also call the functions of another state, which may be nil. Close it when done.
func (s *State) NewInspector(opts Options, other *State) *State {
	s.isShared = true
	inspector := newState(opts, s.globalState)
	inspector.Slots = s.Slots
	inspector.identities = maps.Clone(s.identities)
	for _, source := range []*State{s, cmp.Or(other, s)} {
		maps.Copy(inspector.functions, source.functions)
		inspector.metered |= source.metered
	}
	return inspector
}

// RunIn is like [State.Run], for a chunk that is not resolved, with a table in place of the globals.
func (s *State) RunIn(ctx context.Context, chunk *compile.Chunk, env *Table) ([]Value, *Error) {
	s.chunk, s.unresolved = chunk, chunk.Main
	return s.Call(ctx, WithGlobals(s.Load(chunk), env))
}

// WithGlobals returns a Lua function with a table in place of its globals, and any other value as it is.
func WithGlobals(v Value, env *Table) Value {
	if fn, ok := v.(*Function); ok && !fn.IsG {
		return &Function{Env: env, Proto: fn.Proto, Upvalues: fn.Upvalues}
	}
	return v
}

// Variable returns what a name stands for in the innermost call that is at most
// so deep, and whether it stands for anything. The main chunk is at depth 0.
func (s *State) Variable(depth int, name string) (Value, bool) {
	var inner *glua.FunctionProto
	for c := range s.Chain() {
		if c.Depth > depth {
			continue
		}
		var visible []string // a local from around a function is in its scope, even if it makes no use of it
		if inner != nil {
			var encloses bool
			if visible, encloses = compile.LocalsAround(c.Proto, inner); !encloses {
				continue
			}
		}
		f := c.Frame
		if !f.IsLua() { // its frame is gone, and its locals with it
			if slices.Contains(visible, name) {
				return Nil, false
			}
			inner = c.Proto
			continue
		}
		live := s.localsOf(f)
		if inner != nil {
			live = live[:min(len(live), len(visible))]
			if !slices.Contains(visible, name) {
				live = nil
			}
		}
		if v, ok := variable(f, live, name); ok {
			return v, true
		}
		if global := f.Function().Env.RawGetString(name); global != Nil && inner == nil {
			return global, true
		}
		inner = f.Proto()
	}
	global := s.Globals().RawGetString(name)
	return global, global != Nil
}

// variable returns the value of one of some locals of a frame, or else of one of its upvalues.
func variable(f vm.Frame, locals []string, name string) (Value, bool) {
	if register := localRegister(locals, name); register >= 0 {
		return f.Operand(register), true
	}
	if i := slices.Index(f.Proto().DbgUpvalues, name); i >= 0 {
		return f.Function().Upvalues[i].Value(), true
	}
	return Nil, false
}

// localRegister returns that of the newest local with a name, or -1.
func localRegister(locals []string, name string) int {
	register := len(locals) - 1
	for register >= 0 && locals[register] != name {
		register--
	}
	return register
}
