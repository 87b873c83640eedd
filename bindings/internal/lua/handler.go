package lua

import (
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
)

// A handler is a state as the [vm.Handler] of its machine. It tells the observer
// of calls, and does the instructions that gopher-lua gets wrong or leaves unbounded:
// its "%" rounds otherwise than Lua's, its ".." writes numbers with 17 digits, and
// its arithmetic takes the string "010" for eight.
type handler struct{ *State }

// watchedOps returns the instructions for which Before has work to do.
func (s *State) watchedOps() compile.OpSet {
	ops := s.metered | 1<<glua.OP_SETTABLE | 1<<glua.OP_FORPREP | 1<<glua.OP_VARARG
	if s.OnStep != nil {
		ops = ^compile.OpSet(0)
	}
	if s.Observer != nil {
		ops |= 1 << glua.OP_RETURN
	}
	if s.Tag != nil {
		ops |= 1 << glua.OP_CLOSURE
	}
	return ops
}

func (h handler) Enter(f vm.Frame) {
	if f.Depth() > 0 {
		h.Observer.Call(h.functions[f.Proto()], f.Args())
	}
}

func (h handler) Before(f vm.Frame, i compile.Instruction) {
	if h.Observer != nil {
		h.observe(f, i)
	}
	if h.OnStep != nil {
		h.OnStep()
		if h.inChunk(f.Proto()) {
			h.stepped = position{f, f.PC()}
		}
	}
	if h.metered.Has(i.Op()) {
		h.chargeInstruction(f, i)
	}
	switch i.Op() {
	case glua.OP_SETTABLE:
		h.chargeAssignment(f.Operand(i.A()), f.Operand(i.B()))
	case glua.OP_FORPREP:
		h.prepareLoop(f, i.A())
	case glua.OP_VARARG:
		if i.B() == 0 {
			h.chargeList(f.ArgCount())
		}
	}
}

// observe reports the returns that an instruction makes, and tags the function that the one before made.
func (s *State) observe(f vm.Frame, i compile.Instruction) {
	if s.closureIn >= 0 {
		f.SetRegister(s.closureIn, vm.Tag(f.Operand(s.closureIn).(*Function), s.Tag()))
		s.closureIn, s.Watched = -1, s.watchedOps()
	}
	switch {
	case i.Op() == glua.OP_RETURN && f.Depth() > 0:
		for range 1 + f.TailCalls() {
			s.Observer.Return(f.Results(i))
		}
	case i.Op() == glua.OP_CLOSURE && f.Depth() > 0 && s.Tag != nil:
		s.closureIn, s.Watched = i.A(), ^compile.OpSet(0) // so as to come back before the next instruction
	}
}

func (h handler) Execute(f vm.Frame, i compile.Instruction) {
	switch i.Op() {
	case glua.OP_LEN:
		panic(h.explainInstruction(f)) // the hook has measured any string or table
	case glua.OP_CONCAT:
		f.SetRegister(i.A(), h.concatenate(f, i.B(), i.C()))
	case glua.OP_TFORLOOP:
		h.iterate(f, i)
	default:
		f.SetRegister(i.A(), h.calculate(f, i))
	}
}

// prepareLoop lets the bounds of a numeric for be strings that hold numbers.
func (s *State) prepareLoop(f vm.Frame, first int) {
	for j, name := range [...]string{"initial value", "limit", "step"} {
		bound := f.Operand(first + j)
		if _, ok := bound.(Number); ok {
			continue
		}
		n, ok := s.ToNumber(bound)
		if !ok {
			panic(s.withOperandHint(Errorf("'for' %s must be a number", name), f, first+j))
		}
		f.SetRegister(first+j, Number(n))
	}
}

// iterate takes a generic for one step on, with no call for pairs.
func (s *State) iterate(f vm.Frame, i compile.Instruction) {
	a := i.A()
	iterator, state, control := f.Operand(a), f.Operand(a+1), f.Operand(a+2)
	var results []Value
	if table, ok := state.(*Table); ok && iterator == Value(next) {
		key, value := s.nextKey(table, control)
		results = []Value{key, value}
	} else {
		s.Charge(4)
		f.SetTop(a + 3)
		results = s.CallAll(iterator, state, control)
	}
	if len(results) > 0 && results[0] != Nil {
		f.SetRegister(a+2, results[0])
		for j := range i.C() {
			if j < len(results) {
				f.SetRegister(a+3+j, results[j])
			} else {
				f.SetRegister(a+3+j, Nil)
			}
		}
		f.Jump(compile.InstructionAt(f.Proto(), f.PC()+1).Jump())
	}
	f.Jump(1)
}

var arithmeticEvents = [...]string{
	glua.OP_ADD: "__add", glua.OP_SUB: "__sub", glua.OP_MUL: "__mul", glua.OP_DIV: "__div", glua.OP_MOD: "__mod",
	glua.OP_POW: "__pow", glua.OP_UNM: "__unm",
}

// calculate does arithmetic on values of any kind.
func (s *State) calculate(f vm.Frame, i compile.Instruction) Value {
	a, b := f.Operand(i.B()), f.Operand(i.C())
	x, xOK := s.ToNumber(a)
	if i.Op() == glua.OP_UNM {
		if xOK {
			return s.Number(-x)
		}
		b = a // a metamethod gets the operand twice
	} else if y, yOK := s.ToNumber(b); xOK && yOK {
		return s.Number(compile.Arithmetic(i.Op(), x, y) + 0) // which makes -0 into 0, as the fast path does
	}
	if method := s.metamethod(arithmeticEvents[i.Op()], a, b); method != Nil {
		return s.Call1(method, a, b)
	}
	panic(s.explainInstruction(f))
}

// metamethod returns that of the first operand to have one, or nil.
func (s *State) metamethod(event string, a, b Value) Value {
	if method := s.Metafield(a, event); method != Nil {
		return method
	}
	return s.Metafield(b, event)
}

// concatenate joins the registers of f from one to another, and may overwrite
// them. Lua works from the right, a run of strings and numbers at a time.
func (s *State) concatenate(f vm.Frame, from, to int) Value {
	joinable := func(register int) bool { return glua.LVCanConvToString(f.Operand(register)) }
	for to > from {
		left := to - 1
		if joinable(left) && joinable(to) {
			for left > from && joinable(left-1) {
				left--
			}
			f.SetRegister(left, s.join(f, left, to))
		} else if method := s.metamethod("__concat", f.Operand(left), f.Operand(to)); method != Nil {
			f.SetRegister(left, s.Call1(method, f.Operand(left), f.Operand(to)))
		} else if joinable(left) {
			panic(s.badOperand(f, "concatenate", to))
		} else {
			panic(s.badOperand(f, "concatenate", left))
		}
		to = left
	}
	return f.Operand(from)
}

func (s *State) join(f vm.Frame, from, to int) Value {
	texts, size := make([]string, 0, 8), 0
	for register := from; register <= to; register++ {
		text, _ := ToString(f.Operand(register))
		texts = append(texts, text)
		size += len(text)
	}
	s.Charge(len(texts) / 4)
	s.Allocate(size)
	return s.NewString(strings.Join(texts, ""))
}
