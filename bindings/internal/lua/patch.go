package lua

import (
	"iter"

	glua "github.com/yuin/gopher-lua"
)

// instructions yields a function's instructions as compiled, with their places.
func instructions(proto *glua.FunctionProto) iter.Seq2[int, instruction] {
	return func(yield func(int, instruction) bool) {
		for pc := 0; pc < len(proto.DbgSourcePositions); {
			i := instructionAt(proto, pc)
			if !yield(pc, i) {
				return
			}
			pc += i.width(proto)
		}
	}
}

// patch readies a function's bytecode for the hook.
func patch(proto *glua.FunctionProto) {
	for pc, word := range proto.Code {
		if instruction(word).op() == glua.OP_NOP {
			proto.Code[pc] = encode(glua.OP_NOP, 0) // a dropped jump keeps its operands
		}
	}
	for pc, i := range instructions(proto) {
		switch i.op() {
		case glua.OP_TAILCALL:
			// A tail call leaves no frame to show or to count. A return always
			// follows it, so a plain call that keeps all its results does as well.
			proto.Code[pc] = encode(glua.OP_CALL, i.a()<<18|i.b())
		case glua.OP_LEN, glua.OP_MOD, glua.OP_CONCAT, glua.OP_TFORLOOP:
			takeOver(proto, pc)
		case glua.OP_NEWTABLE:
			// With no size hint, a table's first string key costs 3 KB.
			if i.b() == 0 && i.c() == 0 {
				proto.Code[pc] |= 1 << 9
			}
		}
	}
}

// takeOver has the hook execute an instruction in place of the library. It
// moves the instruction past the end of the code, and leaves a NOP that points there.
func takeOver(proto *glua.FunctionProto, pc int) {
	proto.Code = append(proto.Code, proto.Code[pc])
	proto.Code[pc] = encode(glua.OP_NOP, len(proto.Code)-1)
}
