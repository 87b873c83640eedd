package lua

import (
	"cmp"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
)

// Fail turns one of the library's messages into the one that PUC Lua gives, which
// names the variable, by looking at the instruction that failed. The library's
// errors have nothing but their words, which [vm.CheckVersion] keeps from changing.
func (h handler) Fail(message string) {
	message = strings.TrimSpace(strings.TrimPrefix(message, where(h.luaFrame())))
	event, isLoop := strings.CutPrefix(message, "too many recursions in ")
	switch f := h.Top(); {
	case message == "stack overflow":
		panic(vm.ErrTooNested)
	case !f.IsLua():
	case isLoop:
		panic(Errorf("loop in %s", event).
			WithHint("Is a table its own __index or __newindex, directly or through others?"))
	case message == "table index is nil":
		panic(h.withOperandHint(Errorf("%s", message), f, f.Instruction().B()))
	default:
		if err := h.explainInstruction(f); err != nil {
			panic(err)
		}
	}
	panic(Errorf("%s", message))
}

// explainInstruction returns the error for an instruction with an operand of the wrong kind, or else nil.
func (s *State) explainInstruction(f vm.Frame) *Error {
	i := f.Instruction()
	operand := i.B()
	switch i.Op() {
	case glua.OP_CALL, glua.OP_TFORLOOP:
		return s.badOperand(f, "call", i.A())
	case glua.OP_SETTABLE, glua.OP_SETTABLEKS:
		operand = i.A()
		fallthrough
	case glua.OP_GETTABLE, glua.OP_GETTABLEKS, glua.OP_SELF:
		if f.Operand(operand).Type() != glua.LTTable {
			return s.badOperand(f, "index", operand)
		}
	case glua.OP_LT, glua.OP_LE:
		return s.badComparison(f)
	case glua.OP_LEN:
		return s.badOperand(f, "get length of", operand)
	case glua.OP_ADD, glua.OP_SUB, glua.OP_MUL, glua.OP_DIV, glua.OP_MOD, glua.OP_POW, glua.OP_UNM:
		if _, isNumber := s.ToNumber(f.Operand(operand)); isNumber {
			operand = i.C()
		}
		return s.badOperand(f, "perform arithmetic on", operand)
	}
	return nil
}

func (s *State) badOperand(f vm.Frame, action string, operand int) *Error {
	from := s.originOf(f, operand)
	kind := TypeName(f.Operand(operand))
	if from.Kind == "global" && f.Proto() == s.unresolved {
		from.Kind = "variable"
	}
	err := Errorf("attempt to %s a %s value", action, kind)
	if from.Kind != "" && f.Instruction().Op() != glua.OP_TFORLOOP {
		err = Errorf("attempt to %s %s '%s' (a %s value)", action, from.Kind, from.Name, kind)
	}
	return s.withOperandHint(err, f, operand)
}

// originOf charges for reading f's code, to find where the value of an operand came from.
func (s *State) originOf(f vm.Frame, operand int) compile.Origin {
	from := compile.OriginOf(f.Proto(), f.PC(), operand)
	for link := &from; link != nil; link = cmp.Or(link.Owner, link.Callee) {
		s.Charge((f.PC() + 1 + len(f.Proto().DbgLocals)) / 4)
	}
	return from
}

func (s *State) badComparison(f vm.Frame) *Error {
	i := f.Instruction()
	left, right := f.Operand(i.B()), f.Operand(i.C())
	err := Errorf("attempt to compare %s with %s", TypeName(left), TypeName(right))
	if left.Type() == right.Type() {
		err = Errorf("attempt to compare two %s values", TypeName(left))
	}
	culprit := i.B()
	if left != Nil && (right == Nil || left.Type() == glua.LTNumber) {
		culprit = i.C()
	}
	return s.withOperandHint(err, f, culprit)
}
