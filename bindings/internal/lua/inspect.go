package lua

import (
	"context"
	"maps"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// This file lets other Lua look at a run from within [State.OnStep].

// NewInspector returns a state that has the values of s, but a stack, budgets and chance
// of its own. It can also call the functions of a friend, which may be nil. Close it when done.
func (s *State) NewInspector(opts Options, friend *State) *State {
	s.isShared = true
	a := &State{
		Options: opts, world: s.world, springboard: s.springboard, library: s.library, integers: s.integers,
		functions: maps.Clone(s.functions), slots: s.slots, metered: s.metered, identities: maps.Clone(s.identities),
	}
	if a.quickCall.State = a; friend != nil {
		maps.Copy(a.functions, friend.functions)
		a.metered |= friend.metered
	}
	return a
}

// RunIn is like [State.Run], for a chunk that is not resolved, with a table in place of the globals.
func (s *State) RunIn(ctx context.Context, chunk *compile.Chunk, env *Table) ([]Value, *Error) {
	s.chunk = chunk
	return s.Call(ctx, WithGlobals(s.load(chunk), env))
}

// WithGlobals returns a Lua function with a table in place of its globals, and any other value as it is.
func WithGlobals(v Value, env *Table) Value {
	if fn, ok := v.(*glua.LFunction); ok && !fn.IsG {
		return &glua.LFunction{Env: env, Proto: fn.Proto, Upvalues: fn.Upvalues}
	}
	return v
}

// IsEnding reports whether the instruction that [State.OnStep] was called for is the run's last.
func (s *State) IsEnding() bool {
	f := s.thread.currentFrame
	return f != nil && f.Fn.Proto == s.chunk.Main && f.instruction().Op() == glua.OP_RETURN
}

// Variable returns what a name stands for in the innermost call that is at most
// so deep, and whether it stands for anything. The main chunk is at depth 0.
func (s *State) Variable(depth int, name string) (Value, bool) {
	var inner *glua.FunctionProto
	for t, f := range s.frames() {
		if f.TailCall.depth() > depth {
			continue
		}
		proto := f.Fn.Proto
		live := compile.LocalsAt(proto, max(f.Pc-1, 0))
		if inner != nil { // a local from around a function is in its scope, even if it makes no use of it
			visible, encloses := compile.LocalsAround(proto, inner)
			if !encloses {
				continue
			}
			live = live[:min(len(live), len(visible))]
			if !slices.Contains(visible, name) {
				live = nil
			}
		}
		for register, local := range slices.Backward(live) {
			if local == name {
				return t.register(f, register), true
			}
		}
		if i := slices.Index(proto.DbgUpvalues, name); i >= 0 {
			return f.Fn.Upvalues[i].Value(), true
		}
		if global := f.Fn.Env.RawGetString(name); global != Nil && inner == nil {
			return global, true
		}
		inner = proto
	}
	global := s.Globals().RawGetString(name)
	return global, global != Nil
}
