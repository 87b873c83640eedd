package lua

import (
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// This file holds what the hook does for instructions that the library gets
// wrong, or leaves unbounded. It prepares some, and executes others itself.

// stepsPerHashStore is about what a key outside a table's array costs.
const stepsPerHashStore = 24

// prepareStore pays for storing in a table, and in the one that __newindex leads to.
func (t *thread) prepareStore(f *frame, i compile.Instruction) {
	s, object, key := t.state, t.register(f, i.A()), t.operand(f, i.B())
	table, isTable := object.(*Table)
	if isTable {
		if s.payToStore(table, key); table.Metatable == Nil {
			return
		}
	}
	if last, links := s.follow(object, "__newindex"); links > 0 && last.Type() == glua.LTTable {
		s.payToStore(last.(*Table), key)
	}
}

// payToStore pays for a key that goes to the hash part, or for the padding
// that the library puts before a far index.
func (s *State) payToStore(table *Table, key Value) {
	if n, isNumber := key.(Number); isNumber && n >= 1 && n < arrayLimit && n == Number(int(n)) {
		s.pad(table, n)
	} else {
		s.Charge(stepsPerHashStore + textLength(key)/BytesPerStep)
	}
}

// prepareLoop lets the bounds of a numeric for be strings that hold numbers.
func (t *thread) prepareLoop(f *frame, i compile.Instruction) {
	for j, name := range [...]string{"initial value", "limit", "step"} {
		bound := t.register(f, i.A()+j)
		if _, ok := bound.(Number); ok {
			continue
		}
		n, ok := t.state.toNumber(bound)
		if !ok {
			panic(t.state.badLoopBound(f, i.A()+j, name))
		}
		t.setRegister(f, i.A()+j, Number(n))
	}
}

// execute does the work of an instruction that the hook always takes over.
func (t *thread) execute(f *frame, i compile.Instruction) {
	switch i.Op() {
	case glua.OP_LEN:
		t.setRegister(f, i.A(), t.lengthOf(t.operand(f, i.B())))
	case glua.OP_MOD:
		t.setRegister(f, i.A(), t.state.calculate(f, "%", "__mod", t.operand(f, i.B()), t.operand(f, i.C())))
	case glua.OP_CONCAT:
		t.setRegister(f, i.A(), t.concatenate(f, i.B(), i.C()))
	case glua.OP_TFORLOOP:
		t.iterate(f, i)
	}
}

func (t *thread) lengthOf(v Value) Value {
	switch v := v.(type) {
	case String:
		return t.state.Int(len(v))
	case *Table:
		return t.state.Int(Length(v))
	}
	panic(t.state.explainInstruction(t.currentFrame))
}

// iterate takes a generic for one step on, with no call for pairs.
func (t *thread) iterate(f *frame, i compile.Instruction) {
	s, a := t.state, i.A()
	loop := t.reg.array[f.LocalBase+a:][:3] // the iterator, its state and its control
	iterator, _ := loop[0].(*glua.LFunction)
	table, isTable := loop[1].(*Table)
	var results []Value
	if iterator == s.library.next && isTable {
		key, value := s.nextKey(table, loop[2])
		results = []Value{key, value}
	} else {
		s.Charge(4)
		t.reg.top = f.LocalBase + a + 3
		results = s.call(loop[0], loop[1], loop[2])
	}
	if first(results) != Nil {
		t.setRegister(f, a+2, results[0])
		for j := range i.C() {
			t.setRegister(f, a+3+j, first(results[min(j, len(results)):]))
		}
		f.Pc += compile.InstructionAt(f.Fn.Proto, f.Pc).Jump()
	}
	f.Pc++
}

// This file holds the operators that the library gets wrong: its "%" rounds
// otherwise than Lua's, its ".." writes numbers with 17 digits, and its
// arithmetic takes the string "010" for eight.

// calculate does the arithmetic at which f stands, on values of any kind.
func (s *State) calculate(f *frame, operator, event string, a, b Value) Value {
	x, xok := s.toNumber(a)
	if y, yok := s.toNumber(b); xok && yok {
		n := compile.Arithmetic(operator, x, y)
		if whole := int(n); float64(whole) == n {
			return s.Int(whole)
		}
		return Number(n)
	}
	if handler := s.operatorHandler(event, a, b); handler != Nil {
		return s.Call1(handler, a, b)
	}
	panic(s.explainInstruction(f))
}

// operatorHandler returns the metamethod of the first table that has one, or nil.
func (s *State) operatorHandler(event string, operands ...Value) Value {
	for _, v := range operands {
		if handler := s.metafield(v, event); handler != Nil && v.Type() == glua.LTTable {
			return handler
		}
	}
	return Nil
}

// stringOperators returns the metamethods by which arithmetic on strings gets to calculate.
func stringOperators() *Module {
	var builtins []*Builtin
	for _, op := range [...]struct{ symbol, event string }{
		{"+", "__add"}, {"-", "__sub"}, {"*", "__mul"}, {"/", "__div"}, {"^", "__pow"},
	} {
		builtins = append(builtins, Define(op.event+"(a, b)", func(c *Call) {
			c.Return(c.calculate(c.caller(), op.symbol, op.event, c.Arg(0), c.Arg(1)))
		}))
	}
	return NewModule("", append(builtins, Define("__unm(a)", func(c *Call) {
		n, ok := c.toNumber(c.Arg(0))
		if !ok {
			panic(c.explainInstruction(c.caller()))
		}
		c.Return(Number(-n))
	})))
}

// concatenate joins the registers of f from one to another, and may overwrite
// them. Lua works from the right, a run of strings and numbers at a time.
func (t *thread) concatenate(f *frame, from, to int) Value {
	joinable := func(register int) bool { return glua.LVCanConvToString(t.register(f, register)) }
	for to > from {
		left := to - 1
		if joinable(left) && joinable(to) {
			for left > from && joinable(left-1) {
				left--
			}
			t.setRegister(f, left, t.state.join(t.reg.array[f.LocalBase+left:f.LocalBase+to+1]))
		} else {
			t.setRegister(f, left, t.joinByMetamethod(f, left))
		}
		to = left
	}
	return t.register(f, from)
}

func (s *State) join(values []Value) Value {
	texts, size := make([]string, 0, 8), 0
	for _, v := range values {
		text, _ := ToString(v)
		texts, size = append(texts, text), size+len(text)
	}
	s.Charge(len(values) / 4)
	s.Allocate(size)
	s.noteString(size)
	return String(strings.Join(texts, ""))
}

// joinByMetamethod joins a register and the next.
func (t *thread) joinByMetamethod(f *frame, left int) Value {
	a, b := t.register(f, left), t.register(f, left+1)
	if handler := t.state.operatorHandler("__concat", a, b); handler != Nil {
		return t.state.Call1(handler, a, b)
	}
	culprit := left
	if glua.LVCanConvToString(a) {
		culprit++
	}
	panic(t.state.badOperand(f, "concatenate", culprit))
}
