package lua

import (
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
)

// An instruction costs one step, which is fair until a string, a list of values
// or a chain of metatables is long. Looking at every instruction for that would
// slow every search. So a state begins to meter the instructions that such a
// thing makes costly only once a script may have one.
const (
	longString = 256 // bytes
	longList   = 32  // values passed or returned
	longChain  = 8   // calls of setmetatable

	comparisonOps compile.OpSet = 1<<glua.OP_EQ | 1<<glua.OP_LT | 1<<glua.OP_LE
	indexOps      compile.OpSet = 1<<glua.OP_GETTABLE | 1<<glua.OP_GETTABLEKS | 1<<glua.OP_SELF | 1<<glua.OP_GETGLOBAL |
		1<<glua.OP_SETTABLE | 1<<glua.OP_SETTABLEKS | 1<<glua.OP_SETGLOBAL
)

// meter charges for some instructions by their work, from now on.
func (s *State) meter(ops compile.OpSet) {
	s.metered |= ops
	s.Watched |= ops
}

// noteString is told the length of each string that a script gets.
func (s *State) noteString(length int) {
	if length > longString {
		s.meter(comparisonOps | indexOps)
	}
}

// SetMetatable sets that of a table for a script.
func (s *State) SetMetatable(t *Table, meta Value) {
	t.Metatable = meta
	s.metatables++
	if s.metatables > longChain {
		s.meter(indexOps)
	}
}

// chargeList charges for passing on a list of values.
func (s *State) chargeList(length int) {
	if length > longList {
		s.meter(1 << glua.OP_RETURN)
		s.Charge(length)
	}
}

// chargeInstruction charges for what a metered instruction is about to do.
func (s *State) chargeInstruction(f vm.Frame, i compile.Instruction) {
	switch i.Op() {
	case glua.OP_RETURN:
		for range 1 + f.TailCalls() {
			s.chargeList(len(f.Results(i)))
		}
	case glua.OP_EQ, glua.OP_LT, glua.OP_LE:
		s.ChargeComparison(f.Operand(i.B()), f.Operand(i.C()))
	case glua.OP_GETTABLE, glua.OP_GETTABLEKS, glua.OP_SELF:
		s.chargeIndex(f.Operand(i.B()), f.Operand(i.C()), "__index")
	case glua.OP_SETTABLE, glua.OP_SETTABLEKS:
		s.chargeIndex(f.Operand(i.A()), f.Operand(i.B()), "__newindex")
	case glua.OP_GETGLOBAL:
		s.chargeIndex(f.Function().Env, f.Proto().Constants[i.Bx()], "__index")
	case glua.OP_SETGLOBAL:
		s.chargeIndex(f.Function().Env, f.Proto().Constants[i.Bx()], "__newindex")
	}
}

// textLength returns the length of a string, and 0 for any other value.
func textLength(v Value) int {
	text, _ := v.(String)
	return len(text)
}

// ChargeComparison charges for comparing two values.
func (s *State) ChargeComparison(a, b Value) {
	s.Charge(min(textLength(a), textLength(b)) / BytesPerStep)
}

// ChargeKey charges for hashing a key.
func (s *State) ChargeKey(key Value) { s.Charge(textLength(key) / BytesPerStep) }

// chargeIndex charges for looking a key up in each table to which an event may lead.
func (s *State) chargeIndex(object, key Value, event string) {
	last, links := s.follow(object, event)
	s.Charge(vm.LookupSteps(key, links))
	if last.Type() != glua.LTTable && textLength(key) > longString {
		s.Allocate(4 * textLength(key)) // for the library's message, which quotes the key
	}
}

// chargeAssignment charges for storing in a table, and in the one that __newindex leads to.
func (s *State) chargeAssignment(object, key Value) {
	if table, ok := object.(*Table); ok {
		s.ChargeStore(table, key)
		if table.Metatable == Nil {
			return
		}
	}
	if last, links := s.follow(object, "__newindex"); links > 0 && last.Type() == glua.LTTable {
		s.ChargeStore(last.(*Table), key)
	}
}

// StepsPerHashStore is about what a key outside a table's array costs.
const StepsPerHashStore = 24

// ChargeStore charges for a key that goes to the hash part, or for the padding
// that the library puts before a far index.
func (s *State) ChargeStore(t *Table, key Value) {
	const bytesPerSlot, freeSlots = 16, 64
	index, ok := arrayIndex(key)
	if !ok {
		s.Charge(StepsPerHashStore + textLength(key)/BytesPerStep)
	} else if padding := index - len(vm.Array(t)); padding > freeSlots {
		s.Allocate(bytesPerSlot * padding)
		vm.SetArray(t, slices.Grow(vm.Array(t), padding))
	}
}

// chargeNumeral charges for reading a number. One with many digits or a large
// exponent may need long arithmetic to round.
func (s *State) chargeNumeral(text string) {
	const exactDigits, stepsToRound = 19, 500
	s.Charge(len(text))
	s.Reserve(2 * len(text))
	e := strings.IndexAny(text, "eE")
	if len(text) > exactDigits || e > 0 && len(text)-e > len("e10") && text[e-1] <= '9' {
		s.Charge(stepsToRound)
	}
}

// follow returns the value to which __index or __newindex leads in the end,
// short of a function, and the number of links on the way.
func (s *State) follow(v Value, event string) (last Value, links int) {
	for ; links < glua.MaxTableGetLoop; links++ {
		next := s.Metafield(v, event)
		if next == Nil || next.Type() == glua.LTFunction {
			break
		}
		v = next
	}
	return v, links
}

// Index returns object[key], as an instruction would.
func (s *State) Index(object, key Value) Value {
	s.chargeIndex(object, key, "__index")
	return s.LState().GetTable(object, key)
}
