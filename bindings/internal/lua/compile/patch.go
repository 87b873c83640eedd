package compile

import (
	"slices"

	glua "github.com/yuin/gopher-lua"
)

// The payload of a NOP that stands for a resolved global has this flag, and above it the index of the slot.
const (
	WithField = 1 << iota // the slot holds the field that the next instruction would read
	FlagBits  = iota      // how many flags there are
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
	// Each call fills the registers with nil, though only a local function is in scope before its own is set.
	isLocalFunction := func(local *glua.DbgLocalInfo) bool {
		return Instruction(code[local.StartPc]).Op() == glua.OP_CLOSURE
	}
	if proto.IsVarArg == 0 && !slices.ContainsFunc(proto.DbgLocals[proto.NumParameters:], isLocalFunction) {
		proto.NumUsedRegisters = proto.NumParameters
	}
	// The library leaves room for some 10 KB in these, which a prompt or a search for a cause would keep.
	proto.DbgSourcePositions = slices.Clone(proto.DbgSourcePositions)
	proto.DbgCalls = slices.Clone(proto.DbgCalls)
	proto.Code = slices.Concat(code, code)
	for pc, i := range Instructions(proto) {
		if (FastOps | InterceptedOps).Has(i.Op()) {
			proto.Code[pc] = encode(glua.OP_NOP, i.Payload()) // a MOVEN reads the operands of the moves after it
		}
	}
}

const (
	// InterceptedOps are the instructions that the hook always executes.
	InterceptedOps OpSet = 1<<glua.OP_ADD | 1<<glua.OP_SUB | 1<<glua.OP_MUL | 1<<glua.OP_DIV | 1<<glua.OP_MOD |
		1<<glua.OP_POW | 1<<glua.OP_UNM | 1<<glua.OP_LEN | 1<<glua.OP_CONCAT | 1<<glua.OP_TFORLOOP

	// FastOps are those that it executes if their operands are plain. The library finds them only in the copy.
	FastOps OpSet = 1<<glua.OP_MOVE | 1<<glua.OP_MOVEN | 1<<glua.OP_LOADK | 1<<glua.OP_LOADBOOL |
		1<<glua.OP_GETUPVAL | 1<<glua.OP_SETUPVAL | 1<<glua.OP_GETTABLE | 1<<glua.OP_GETTABLEKS | 1<<glua.OP_SELF |
		1<<glua.OP_SETTABLE | 1<<glua.OP_SETTABLEKS | 1<<glua.OP_NOT | 1<<glua.OP_EQ | 1<<glua.OP_LT | 1<<glua.OP_LE |
		1<<glua.OP_TEST | 1<<glua.OP_TESTSET | 1<<glua.OP_JMP | 1<<glua.OP_FORPREP | 1<<glua.OP_FORLOOP
)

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
