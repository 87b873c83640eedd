package lua

import glua "github.com/yuin/gopher-lua"

func (i instruction) withOp(op int) uint32 { return encode(op, i.payload()) }

// placeCloses turns the instruction of each closeUpvalues statement, which
// sets the first free register to nil, into one that closes it and all above.
func placeCloses(proto *glua.FunctionProto) {
	for _, local := range proto.DbgLocals {
		if local.Name == closeMarker {
			at := &proto.Code[local.StartPc-1]
			*at = instruction(*at).withOp(glua.OP_CLOSE)
		}
	}
}

// repairSetLists mends table constructors. The library stores their items in
// numbered batches of 50, and gives a full batch's number out again: to a
// final call's values, which then overwrite the batch, and to a needless store
// of stale registers after each keyed field.
func repairSetLists(code []uint32) {
	var lastBatch [maxRegisters]int // by the table's register
	for pc := range code {
		switch w := instruction(code[pc]); {
		case w.op() == glua.OP_NEWTABLE:
			lastBatch[w.a()] = 0
		case w.op() != glua.OP_SETLIST:
		case w.c() != lastBatch[w.a()]:
			lastBatch[w.a()] = w.c()
		case w.b() == 0:
			code[pc] += 1 << 9 // to C, the number of the batch
		default:
			code[pc] = w.withOp(glua.OP_NOP)
		}
	}
}
