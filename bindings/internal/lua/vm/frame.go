package vm

import (
	"iter"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// A Frame is an open call of a Lua function or a Go function, and holds until that
// call ends or makes a tail call. Where there is no such call, it is neither. The methods that deal with
// code and registers are for Lua functions.
type Frame struct {
	segment *segment
	call    *callFrame
}

// Top returns the innermost frame. A quick function has none of its own.
func (m *Machine) Top() Frame { return Frame{m.top, m.top.currentFrame} }

// Frames yields the frames of Lua functions, innermost first.
func (m *Machine) Frames() iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		for s := m.top; s != nil; s = s.below {
			for i := s.stack.sp - 1; i >= 0; i-- {
				if f := &s.stack.array[i]; !f.Fn.IsG && !yield(Frame{s, f}) {
					return
				}
			}
		}
	}
}

// IsLua reports whether the frame is a call of a Lua function.
func (f Frame) IsLua() bool { return f.call != nil && !f.call.Fn.IsG }

// IsGo reports whether the frame is a call of a Go function.
func (f Frame) IsGo() bool { return f.call != nil && f.call.Fn.IsG }

// Caller returns the frame below. It is no call at the bottom of a segment of the stack.
func (f Frame) Caller() Frame { return Frame{f.segment, f.call.Parent} }

// Function returns the function that was called.
func (f Frame) Function() *glua.LFunction { return f.call.Fn }

// Proto returns the function's code.
func (f Frame) Proto() *glua.FunctionProto { return f.call.Fn.Proto }

// Depth is 0 for the main chunk, and one more for each frame of a Lua function.
func (f Frame) Depth() int {
	if f.call.level == 0 { // the hook has yet to see it
		return f.segment.levelBelow(f.call).depth() + 1 + f.segment.resumedAt
	}
	return f.call.level.depth() + f.segment.resumedAt
}

// PC returns the index of the instruction that is being executed.
func (f Frame) PC() int { return max(f.call.Pc-1, 0) }

// Jump moves the next instruction by a distance.
func (f Frame) Jump(distance int) { f.call.Pc += distance }

// Instruction returns the one that is being executed, as it was compiled.
func (f Frame) Instruction() compile.Instruction { return compile.InstructionAt(f.Proto(), f.PC()) }

// Line returns the line that is being executed.
func (f Frame) Line() int { return f.Proto().DbgSourcePositions[f.PC()] }

// Locals returns the names of the live variables, by register: see [compile.LocalsAt].
func (f Frame) Locals() []string { return compile.LocalsAt(f.Proto(), f.PC()) }

// Operand returns the register or the constant that an instruction's operand names.
func (f Frame) Operand(operand int) glua.LValue {
	if operand&compile.ConstantBit != 0 {
		return f.call.Fn.Proto.Constants[operand&^compile.ConstantBit]
	}
	registers := f.segment.reg.array // the library leaves Go's nil in unused ones
	if i := f.call.LocalBase + operand; i < len(registers) && registers[i] != nil {
		return registers[i]
	}
	return glua.LNil
}

// SetRegister sets a register of the top frame.
func (f Frame) SetRegister(register int, v glua.LValue) {
	i, reg := f.call.LocalBase+register, f.segment.reg
	reg.array[i] = v
	reg.top = max(reg.top, i+1)
}

// SetTop says how many registers of the top frame a call from Go must leave alone.
func (f Frame) SetTop(registers int) { f.segment.reg.top = f.call.LocalBase + registers }

// ArgCount returns how many arguments the call was given.
func (f Frame) ArgCount() int { return f.call.NArgs }

// Args returns the parameters as they now stand, and then the varargs.
func (f Frame) Args() []glua.LValue {
	call, registers := f.call, f.segment.reg.array
	params := int(f.Proto().NumParameters)
	args := slices.Clip(registers[call.LocalBase : call.LocalBase+params])
	if f.Proto().IsVarArg != 0 && call.NArgs > params {
		args = append(args, registers[call.Base+1+params:call.LocalBase]...)
	}
	return args
}

// Results returns what a return instruction of the top frame is about to return.
func (f Frame) Results(i compile.Instruction) []glua.LValue {
	from, reg := f.call.LocalBase+i.A(), f.segment.reg
	if i.B() == 0 {
		return reg.array[from:max(from, reg.top)]
	}
	return reg.array[from : from+i.B()-1]
}

// Registers are the values in the top segments of the stack, a slice for each.
// That is more of it than some thousands of steps can unwind and build again.
type Registers [4][]glua.LValue

// Registers returns those that are in use. They change as the machine runs.
func (m *Machine) Registers() (registers Registers) {
	for i, s := 0, m.top; i < len(registers) && s != nil; i, s = i+1, s.below {
		registers[i] = s.reg.array[:s.reg.top]
	}
	return registers
}
