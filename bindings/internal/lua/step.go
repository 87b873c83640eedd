package lua

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
)

// This file says where a run stands when [State.OnStep] is called.

// A position is an instruction of a frame.
type position struct {
	frame vm.Frame
	pc    int
}

// previousPC returns the instruction that the top frame ran before its present one.
func (s *State) previousPC(f vm.Frame) int {
	if s.stepped.frame == f {
		return s.stepped.pc
	}
	return f.PC() - 1 // a call has just returned
}

// StartsLine reports whether the instruction is the first of its line, or one that a loop comes back to.
func (s *State) StartsLine() bool {
	f := s.Top()
	if !f.IsLua() || !s.inChunk(f.Proto()) {
		return false
	}
	from := s.previousPC(f)
	return f.PC() == 0 || from >= f.PC() || f.Proto().DbgSourcePositions[from] != f.Line()
}

// IsEnding reports whether the instruction is the run's last.
func (s *State) IsEnding() bool {
	f := s.Top()
	return f.IsLua() && f.Proto() == s.chunk.Main && f.Instruction().Op() == glua.OP_RETURN
}

// Returning returns how many returns the [Observer] has heard of from the instruction.
func (s *State) Returning() int {
	if f := s.Top(); f.IsLua() && f.Instruction().Op() == glua.OP_RETURN && f.Depth() > 0 && !s.failed {
		return 1 + f.TailCalls()
	}
	return 0
}

// EndsIteration reports whether the instruction ends an iteration of
// a loop, and gives the loop's first line. Call it for every instruction.
func (s *State) EndsIteration() (line int, ok bool) {
	f := s.Top()
	s.iterationEnd = position{}
	if s.Failed() || !f.IsLua() || !s.inChunk(f.Proto()) {
		return 0, false
	}
	from := s.previousPC(f)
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
