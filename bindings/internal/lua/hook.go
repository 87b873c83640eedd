package lua

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// Done is the hook. gopher-lua asks its context for this channel before every
// instruction, which is the only way to watch a script that it offers. The
// channel is always nil: the hook stops a script by panicking.
func (t *thread) Done() <-chan struct{} {
	f := t.currentFrame
	i := compile.Instruction(f.Fn.Proto.Code[f.Pc-1])
	t.state.fuel--
	if (t.watched | t.state.watched).Has(i.Op()) || f.TailCall == 0 || t.state.fuel < 0 {
		t.watch(f, i)
	}
	return nil
}

// alwaysWatched are the instructions that need help to be correct or bounded.
const alwaysWatched compile.OpSet = 1<<glua.OP_NOP | 1<<glua.OP_SETTABLE | 1<<glua.OP_FORPREP | 1<<glua.OP_CLOSURE | 1<<glua.OP_VARARG

func (s *State) watchedOps() compile.OpSet {
	ops := alwaysWatched | s.metered
	if s.OnStep != nil {
		ops = ^compile.OpSet(0)
	}
	if s.Observer != nil {
		ops |= 1 << glua.OP_RETURN
	}
	return ops
}

func (t *thread) watch(f *frame, i compile.Instruction) {
	s := t.state
	if f.TailCall == 0 {
		t.enter(f)
	}
	if s.fuel < 0 {
		s.refuel()
	}
	if i.Op() == glua.OP_RETURN && s.Observer != nil && f.TailCall.depth() > 0 {
		s.Observer.Return(t.results(f, i))
	}
	if s.OnStep != nil {
		s.OnStep()
	}
	if s.metered.Has(i.Op()) {
		t.payFor(f, i)
	}
	switch i.Op() {
	case glua.OP_NOP:
		if i.Payload() != 0 {
			t.shortcut(f)
		}
	case glua.OP_CALL:
		if t.nearlyFull(f) {
			t.divertCall(f, i.A())
		}
	case glua.OP_SETTABLE:
		t.prepareStore(f, i)
	case glua.OP_FORPREP:
		t.prepareLoop(f, i)
	case glua.OP_VARARG:
		if i.B() == 0 {
			s.payForList(f.NArgs)
		}
	case glua.OP_CLOSURE:
		t.prepareClosure(f, i)
	case glua.OP_RETURN, glua.OP_CLOSE:
		t.unpark(f.LocalBase)
	}
}

// enter accounts for a frame that is about to run its first instruction.
func (t *thread) enter(f *frame) {
	s := t.state
	f.TailCall = t.levelBelow(f) + oneDeeper
	if caller := f.Parent; caller != nil && (caller.Fn.IsG || caller.instruction().Op() != glua.OP_CALL) {
		f.TailCall = nest(f.TailCall)
	}
	depth := f.TailCall.depth()
	if depth > s.deepest {
		if depth > s.Limits.Depth {
			panic(&Error{Limit: DepthLimit})
		}
		s.deepest = depth
	}
	s.entered++
	if f.NArgs > syntax.MaxListLength {
		s.Charge(32 * f.NArgs) // a list that grows with each call takes quadratic time
	}
	if t.nearlyFull(f) {
		t.watched |= 1 << glua.OP_CALL
	}
	if s.Observer != nil && depth > 0 {
		s.Observer.Call(s.functions[f.Fn.Proto], t.arguments(f))
	}
}

func nest(l level) level {
	if l.nesting() >= maxNesting {
		panic(tooNested())
	}
	return l + oneNested
}

func tooNested() *Error {
	return &Error{
		Limit:   FixedLimit,
		Message: "more than 200 calls were open through metamethods or builtins such as pcall (Lua's limit on nesting)",
		Hint:    "Does a metamethod or a callback set itself off again? Inside __index, use rawget.",
	}
}

// arguments returns the parameters of a frame, and then its varargs.
func (t *thread) arguments(f *frame) []Value {
	params := int(f.Fn.Proto.NumParameters)
	args := t.reg.array[f.LocalBase : f.LocalBase+params : f.LocalBase+params]
	if f.Fn.Proto.IsVarArg != 0 && f.NArgs > params {
		args = append(args, t.reg.array[f.Base+1+params:f.LocalBase]...)
	}
	return args
}

// results returns what a return instruction is about to return.
func (t *thread) results(f *frame, i compile.Instruction) []Value {
	from := f.LocalBase + i.A()
	if i.B() == 0 {
		return t.reg.array[from:max(from, t.reg.top)]
	}
	return t.reg.array[from : from+i.B()-1]
}

// The library keeps a thread's open upvalues in a list, oldest first, and goes
// through all of it at every return. In a recursion that makes a closure at each
// level, that is quadratic. But a frame needs only its own upvalues, so once the
// list is long the hook parks the others until their frames run again.

// prepareClosure pays for the searches of the list that making a closure takes.
func (t *thread) prepareClosure(f *frame, i compile.Instruction) {
	const crowd, linksPerStep = 32, 32
	t.unpark(f.LocalBase)
	open := 0
	for u := t.uvcache; u != nil; u = u.next {
		open++
	}
	t.state.Charge(open * i.Width(f.Fn.Proto) / linksPerStep)
	for open > crowd && t.uvcache != nil && t.uvcache.index < f.LocalBase {
		t.parked, t.uvcache = append(t.parked, t.uvcache), t.uvcache.next
		t.watched |= 1<<glua.OP_RETURN | 1<<glua.OP_CLOSE
	}
}

// unpark puts back the upvalues of a register and of all above it.
func (t *thread) unpark(register int) {
	for last := len(t.parked) - 1; last >= 0 && t.parked[last].index >= register; last-- {
		u := t.parked[last]
		u.next, t.uvcache, t.parked = t.uvcache, u, t.parked[:last]
	}
}

// closeUpvalues closes those of a register and of all above it.
func (t *thread) closeUpvalues(register int) {
	t.unpark(register)
	link := &t.uvcache
	for *link != nil && (*link).index < register {
		link = &(*link).next
	}
	for u := *link; u != nil; u = u.next {
		u.close()
	}
	*link = nil
}
