package lua

import (
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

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
