package compile

import (
	"slices"

	glua "github.com/yuin/gopher-lua"
)

// The payload of a NOP that stands for an instruction which the hook executes
// has these flags. Above them, one for a global holds the index of its slot.
const (
	intercepted = 1 << iota
	WithField          // the slot holds the field that the next instruction would read
	FlagBits    = iota // how many flags there are
)

// patch readies a function's bytecode for the hook. It puts a copy of the code
// past its end, and then leaves a NOP for each instruction that the hook takes over.
func patch(proto *glua.FunctionProto) {
	code := proto.Code
	for pc := 0; pc < len(code); pc += Instruction(code[pc]).Width(proto) {
		switch i := Instruction(code[pc]); {
		case i.Op() == glua.OP_NOP:
			code[pc] = encode(glua.OP_NOP, 0) // a dropped jump keeps its operands
		case i.Op() == glua.OP_TAILCALL:
			// A return always follows, so a plain call that keeps all its results does
			// as well. The hook then drops the caller's frame: see [IsTailCall].
			code[pc] = encode(glua.OP_CALL, i.A()<<18|i.B())
		case i.Op() == glua.OP_NEWTABLE && i.B() == 0 && i.C() == 0:
			code[pc] |= 1 << 9 // with no size hint, a table's first string key costs 3 KB
		}
	}
	proto.Code = slices.Concat(code, code)
	for pc, i := range Instructions(proto) {
		// A test after a call is a good place for the fast path to begin.
		testsCall := i.Op() == glua.OP_TEST && pc > 0 && Instruction(code[pc-1]).Op() == glua.OP_CALL
		if testsCall || interceptedOps.Has(i.Op()) {
			proto.Code[pc] = encode(glua.OP_NOP, intercepted)
		}
	}
}

// interceptedOps are the instructions that the hook always executes.
const interceptedOps OpSet = 1<<glua.OP_LEN | 1<<glua.OP_MOD | 1<<glua.OP_CONCAT | 1<<glua.OP_TFORLOOP

// placeCloses turns the instruction of each closeUpvalues statement, which
// sets the first free register to nil, into one that closes it and all above.
func placeCloses(proto *glua.FunctionProto) {
	for _, local := range proto.DbgLocals {
		if local.Name == closeMarker {
			at := &proto.Code[local.StartPc-1]
			*at = encode(glua.OP_CLOSE, Instruction(*at).Payload())
		}
	}
}

// repairSetLists fixes table constructors. The library stores their items in
// numbered batches of 50, and gives a full batch's number out again: to a
// final call's values, which then overwrite the batch, and to a needless store
// of stale registers after each keyed field.
func repairSetLists(code []uint32) {
	var lastBatch [maxRegisters]int // by the table's register
	for pc := range code {
		switch w := Instruction(code[pc]); {
		case w.Op() == glua.OP_NEWTABLE:
			lastBatch[w.A()] = 0
		case w.Op() != glua.OP_SETLIST:
		case w.C() != lastBatch[w.A()]:
			lastBatch[w.A()] = w.C()
		case w.B() == 0:
			code[pc] += 1 << 9 // to C, the number of the batch
		default:
			code[pc] = encode(glua.OP_NOP, 0)
		}
	}
}
