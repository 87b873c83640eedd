package lua

import (
	"cmp"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// explainFault turns one of the library's messages into the one that PUC Lua
// gives, which names the variable, by looking at the instruction that failed.
func (s *State) explainFault(message string) *Error {
	t := s.thread
	message = strings.TrimPrefix(message, s.where(1))
	f := t.currentFrame
	switch {
	case message == "stack overflow":
		return tooNested()
	case f == nil || f.Fn.IsG:
		if message == "attempt to call a non-function object" {
			return Errorf("attempt to call a %s value", t.reg.array[t.reg.top-2].Type())
		}
		return Errorf("%s", message)
	case strings.HasPrefix(message, "attempt to compare"):
		return s.badComparison(f)
	case strings.HasPrefix(message, "too many recursions in"):
		return Errorf("loop in %s", strings.TrimPrefix(message, "too many recursions in ")).
			WithHint("Is a table its own __index or __newindex, directly or through others?")
	case message == "table index is nil":
		return s.advised(Errorf("%s", message), f, f.instruction().B())
	}
	if action, operand, ok := t.blame(f); ok {
		return s.badOperand(f, action, operand)
	}
	return Errorf("%s", message)
}

// explainInstruction returns the error for an instruction that the library
// did not execute itself, and whose operands are of the wrong kind.
func (s *State) explainInstruction(f *frame) *Error {
	action, operand, _ := s.thread.blame(f)
	return s.badOperand(f, action, operand)
}

func (s *State) badOperand(f *frame, action string, operand int) *Error {
	from, kind := s.originOf(f, operand), TypeName(s.thread.operand(f, operand))
	if from.Kind == "" || f.instruction().Op() == glua.OP_TFORLOOP {
		return s.advised(Errorf("attempt to %s a %s value", action, kind), f, operand)
	}
	return s.advised(Errorf("attempt to %s %s '%s' (a %s value)", action, from.Kind, from.Name, kind), f, operand)
}

// originOf pays for reading f's code, to find where the value of an operand came from.
func (s *State) originOf(f *frame, operand int) compile.Origin {
	from := compile.OriginOf(f.Fn.Proto, f.Pc-1, operand)
	for link := &from; link != nil; link = cmp.Or(link.Owner, link.Callee) {
		s.Charge((f.Pc + len(f.Fn.Proto.DbgLocals)) / 4)
	}
	return from
}

// advised adds advice on an operand to err.
func (s *State) advised(err *Error, f *frame, operand int) *Error {
	s.hintLater(err, f, s.originOf(f, operand), s.thread.operand(f, operand))
	return err
}

// blame returns what an instruction was trying to do, and the operand that did not allow it.
func (t *thread) blame(f *frame) (action string, operand int, ok bool) {
	i := f.instruction()
	isNumeric := func(operand int) bool { _, ok := t.state.toNumber(t.operand(f, operand)); return ok }
	isTable := func(operand int) bool { return t.operand(f, operand).Type() == glua.LTTable }
	switch i.Op() {
	case glua.OP_CALL, glua.OP_TFORLOOP:
		return "call", i.A(), true
	case glua.OP_GETTABLE, glua.OP_GETTABLEKS, glua.OP_SELF:
		return "index", i.B(), !isTable(i.B())
	case glua.OP_SETTABLE, glua.OP_SETTABLEKS:
		return "index", i.A(), !isTable(i.A())
	case glua.OP_LEN:
		return "get length of", i.B(), true
	case glua.OP_ADD, glua.OP_SUB, glua.OP_MUL, glua.OP_DIV, glua.OP_MOD, glua.OP_POW, glua.OP_UNM:
		if isNumeric(i.B()) {
			return "perform arithmetic on", i.C(), true
		}
		return "perform arithmetic on", i.B(), true
	}
	return "", 0, false
}

func (s *State) badComparison(f *frame) *Error {
	t, i := s.thread, f.instruction()
	left, right := t.operand(f, i.B()), t.operand(f, i.C())
	err := Errorf("attempt to compare %s with %s", TypeName(left), TypeName(right))
	if left.Type() == right.Type() {
		err = Errorf("attempt to compare two %s values", TypeName(left))
	}
	culprit := i.B()
	if left != Nil && (right == Nil || left.Type() == glua.LTNumber) {
		culprit = i.C()
	}
	return s.advised(err, f, culprit)
}

func (s *State) badLoopBound(f *frame, register int, name string) *Error {
	return s.advised(Errorf("'for' %s must be a number", name), f, register)
}
