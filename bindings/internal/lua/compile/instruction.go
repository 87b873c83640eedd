package compile

import (
	"iter"
	"math"

	glua "github.com/yuin/gopher-lua"
)

// An Instruction is a word of gopher-lua's bytecode.
type Instruction uint32

// Op returns the opcode.
func (i Instruction) Op() int { return int(i >> 26) }

// A returns the first operand, most often the register that is set.
func (i Instruction) A() int { return int(i>>18) & 0xff }

// B returns the second operand.
func (i Instruction) B() int { return int(i) & 0x1ff }

// C returns the third operand.
func (i Instruction) C() int { return int(i>>9) & 0x1ff }

// Bx returns B and C as one wide operand.
func (i Instruction) Bx() int { return int(i) & 0x3ffff }

// Jump returns the distance of a jump, from the next instruction.
func (i Instruction) Jump() int { return i.Bx() - 0x3ffff>>1 }

// Payload returns all but the opcode.
func (i Instruction) Payload() int { return int(i) & (1<<26 - 1) }

func encode(op, payload int) uint32 { return uint32(op<<26 | payload) }

// ConstantBit marks an operand that is a constant and not a register.
const ConstantBit = 1 << 8

// An OpSet is a set of opcodes.
type OpSet uint64

// Has reports whether an opcode is in the set.
func (s OpSet) Has(op int) bool { return s>>(op&63)&1 != 0 }

// InstructionAt returns an instruction as it was compiled, even if the hook has taken it over.
func InstructionAt(proto *glua.FunctionProto, pc int) Instruction {
	return Instruction(proto.Code[len(proto.DbgSourcePositions)+pc])
}

// IsTailCall reports whether an instruction is a call whose results are all that its function returns.
func IsTailCall(proto *glua.FunctionProto, pc int) bool {
	call := InstructionAt(proto, pc)
	if call.Op() != glua.OP_CALL || call.C() != 0 {
		return false
	}
	next := InstructionAt(proto, pc+1)
	return next.Op() == glua.OP_RETURN && next.A() == call.A()
}

// Instructions yields a function's instructions as compiled, with their places.
func Instructions(proto *glua.FunctionProto) iter.Seq2[int, Instruction] {
	return func(yield func(int, Instruction) bool) {
		for pc := 0; pc < len(proto.DbgSourcePositions); {
			i := InstructionAt(proto, pc)
			if !yield(pc, i) {
				return
			}
			pc += i.Width(proto)
		}
	}
}

// Width returns the number of words in an instruction, with the data that follow it.
func (i Instruction) Width(proto *glua.FunctionProto) int {
	switch {
	case i.Op() == glua.OP_CLOSURE:
		return 1 + int(proto.FunctionPrototypes[i.Bx()].NumUpvalues)
	case i.Op() == glua.OP_SETLIST && i.C() == 0:
		return 2
	}
	return 1
}

// Arithmetic does an instruction from OP_ADD to OP_POW as Lua does.
func Arithmetic(op int, x, y float64) float64 {
	if op == glua.OP_POW {
		return math.Pow(x, y)
	}
	return BasicArithmetic(op, x, y)
}

// BasicArithmetic is [Arithmetic] without OP_POW, which leaves it small enough to inline.
func BasicArithmetic(op int, x, y float64) float64 {
	switch op {
	case glua.OP_ADD:
		return x + y
	case glua.OP_SUB:
		return x - y
	case glua.OP_MUL:
		return x * y
	case glua.OP_DIV:
		return x / y
	}
	return x - float64(math.Floor(x/y)*y) // the conversion forbids a fused operation
}
