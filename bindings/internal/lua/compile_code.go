package lua

import glua "github.com/yuin/gopher-lua"

// A codeWord is an instruction of gopher-lua: from the top, 6 bits of opcode,
// 8 of A, 9 of C and 9 of B.
type codeWord uint32

const (
	opcodeShift = 26
	aShift      = 18
	cShift      = 9
)

func (w codeWord) opcode() int { return int(w >> opcodeShift) }
func (w codeWord) a() int      { return int(w >> aShift & 0xff) }
func (w codeWord) b() int      { return int(w & 0x1ff) }
func (w codeWord) c() int      { return int(w >> cShift & 0x1ff) }

func (w codeWord) withOpcode(opcode int) uint32 {
	return uint32(opcode)<<opcodeShift | uint32(w)&(1<<opcodeShift-1)
}

// placeCloses turns the instruction of each closeUpvalues statement, which
// sets the first free register to nil, into one that closes it and all above.
func placeCloses(proto *glua.FunctionProto) {
	for _, local := range proto.DbgLocals {
		if local.Name == closeMarker {
			at := &proto.Code[local.StartPc-1]
			*at = codeWord(*at).withOpcode(glua.OP_CLOSE)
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
		switch w := codeWord(code[pc]); {
		case w.opcode() == glua.OP_NEWTABLE:
			lastBatch[w.a()] = 0
		case w.opcode() != glua.OP_SETLIST:
		case w.c() != lastBatch[w.a()]:
			lastBatch[w.a()] = w.c()
		case w.b() == 0:
			code[pc] += 1 << cShift
		default:
			code[pc] = w.withOpcode(glua.OP_NOP)
		}
	}
}
