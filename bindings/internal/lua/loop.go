package lua

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
)

// EndsIteration reports whether the instruction that [State.OnStep] was called for ends an
// iteration of a loop, and gives the loop's first line. Call it once for every instruction.
func (s *State) EndsIteration() (line int, ok bool) {
	f := s.Top()
	s.iterationEnd = position{}
	if s.Failed() || !f.IsLua() || !s.inChunk(f.Proto()) {
		return 0, false
	}
	from := f.PC() - 1 // a call that has just returned comes from the instruction before
	if s.iterated.frame == f {
		from = s.iterated.pc
	}
	s.iterated = position{f, f.PC()}
	start, isLoop := loopStart(f)
	if !isLoop || from < start && f.Instruction().Op() != glua.OP_JMP { // a for loop begins by a jump to its end
		return 0, false
	}
	s.iterationEnd = position{f, from}
	if f.Instruction().Op() == glua.OP_JMP {
		return f.Proto().DbgSourcePositions[start], true
	}
	return f.Line(), true
}

// loopStart returns where a frame's instruction may jump back to, if it is the last of a loop.
func loopStart(f vm.Frame) (start int, ok bool) {
	pc := f.PC()
	switch f.Instruction().Op() {
	case glua.OP_TFORLOOP: // the jump is the next word
		pc++
	case glua.OP_FORLOOP, glua.OP_JMP:
	default:
		return 0, false
	}
	distance := compile.InstructionAt(f.Proto(), pc).Jump()
	return pc + 1 + distance, distance < 0
}

// localsOf is [vm.Frame.Locals], but where an iteration ends it still has those of the loop's body.
func (s *State) localsOf(f vm.Frame) []string {
	if s.iterationEnd.frame == f {
		return compile.LocalsAt(f.Proto(), s.iterationEnd.pc)
	}
	return f.Locals()
}
