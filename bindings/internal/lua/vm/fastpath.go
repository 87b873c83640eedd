package vm

import (
	"math"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// A maze search is mostly calls of small builtins, and each instruction that
// goes through the library costs several times the work that it does. So once
// the hook has been handed an instruction, it carries on through those that
// fetch a quick builtin's arguments, call it and test its result. Anything
// else, and anything out of the ordinary, it leaves to the library.

// headroom is more registers than a function and one call's results can need.
const headroom = 256 + 16

// fastPath executes the instruction that f has just fetched, and those after it
// for as long as it can. Each costs fuel as it would in the library, so a run
// ends at the same point whether or not it is being stepped. It is one long
// function because a call for each instruction would undo the saving.
func (s *segment) fastPath(f *callFrame) {
	if len(s.reg.array) < f.LocalBase+headroom {
		grown := slices.Grow(s.reg.array, f.LocalBase+headroom-len(s.reg.array))
		s.reg.array = grown[:cap(grown)]
	}
	m, proto := s.machine, f.Fn.Proto
	compiled := proto.Code[len(proto.DbgSourcePositions):]
	regs, top := s.reg.array[f.LocalBase:], s.reg.top-f.LocalBase
	first, reserve := f.Pc-1, int64(0)
	if m.Watched.Has(glua.OP_NOP) {
		reserve = math.MaxInt64 // so as to stop after one
	}
	for pc := first; ; m.Fuel-- {
		i := compile.Instruction(compiled[pc])
		a, next := i.A(), pc+1
		switch i.Op() {
		case glua.OP_MOVE:
			regs[a], top = regs[i.B()], max(top, a+1)
		case glua.OP_MOVEN:
			next += i.C()
			for _, word := range compiled[pc:next] {
				move := compile.Instruction(word)
				regs[move.A()], top = regs[move.B()], max(top, move.A()+1)
			}
		case glua.OP_LOADK:
			regs[a], top = proto.Constants[i.Bx()], max(top, a+1)
		case glua.OP_LOADBOOL:
			regs[a], top = glua.LBool(i.B() != 0), max(top, a+1)
			next += i.C()
		case glua.OP_GETUPVAL:
			regs[a], top = f.Fn.Upvalues[i.B()].Value(), max(top, a+1)
		case glua.OP_GETGLOBAL, glua.OP_SETGLOBAL:
			stub := compile.Instruction(proto.Code[pc])
			if stub.Op() != glua.OP_NOP {
				next = leave
				break
			}
			slot := &m.Slots[stub.Payload()>>compile.FlagBits]
			if i.Op() == glua.OP_SETGLOBAL {
				*slot = regs[a]
				f.Fn.Env.RawSetString(proto.Constants[i.Bx()].String(), regs[a]) // for the sake of hints
				break
			}
			if stub.Payload()&compile.WithField != 0 {
				a, next = compile.Instruction(compiled[next]).A(), next+1
			}
			regs[a], top = *slot, max(top, a+1)
		case glua.OP_ADD, glua.OP_SUB:
			sum := m.sum(i.Op(), operandIn(regs, proto, i.B()), operandIn(regs, proto, i.C()))
			if sum == nil {
				next = leave
				break
			}
			regs[a], top = sum, max(top, a+1)
		case glua.OP_TEST:
			if isTrue(regs[a]) == (i.C() == 0) {
				next++
			}
		case glua.OP_JMP:
			next += i.Jump()
		case glua.OP_CALL:
			quick := quickBody(regs[a])
			if quick == nil {
				next = leave
				break
			}
			f.Pc = next
			if i.B() != 0 {
				top = a + i.B()
			}
			top = a + len(quick(m.handler, regs[a+1:top], regs[a:a])) // the results go straight to their places
			if i.C() != 0 {
				for ; top < a+i.C()-1; top++ {
					regs[top] = glua.LNil
				}
				top = a + i.C() - 1
			}
		case glua.OP_TFORLOOP:
			table, index, ok := m.ipairsLoop(regs[a : a+3])
			if !ok || i.C() != 2 {
				next = leave
				break
			}
			if item := At(table, index+1); item != glua.LNil {
				key := m.Int(index + 1)
				regs[a+2], regs[a+3], regs[a+4], top = key, key, item, max(top, a+5)
				next += compile.Instruction(compiled[next]).Jump()
			}
			next++
		default:
			next = leave
		}
		switch {
		case next == leave && pc == first:
			m.handler.Execute(Frame{s, f}, i)
			return
		case next == leave:
			m.Fuel++
			f.Pc, s.reg.top = pc, f.LocalBase+top
			return
		case m.Fuel <= reserve:
			f.Pc, s.reg.top = next, f.LocalBase+top
			return
		}
		pc = next
	}
}

// leave stands for the next instruction when the present one was not executed.
const leave = -1

func isTrue(v glua.LValue) bool {
	if b, ok := v.(glua.LBool); ok {
		return bool(b)
	}
	_, isNil := v.(*glua.LNilType)
	return !isNil
}

func operandIn(regs []glua.LValue, proto *glua.FunctionProto, rk int) glua.LValue {
	if rk&compile.ConstantBit != 0 {
		return proto.Constants[rk&^compile.ConstantBit]
	}
	return regs[rk]
}

// sum adds or subtracts two numbers, and returns nil for anything else.
func (m *Machine) sum(op int, left, right glua.LValue) glua.LValue {
	x, xOK := left.(glua.LNumber)
	y, yOK := right.(glua.LNumber)
	if !xOK || !yOK {
		return nil
	}
	if op == glua.OP_SUB {
		y = -y
	}
	x += y
	if glua.LNumber(int32(x)) == x && x != 0 { // zero has a sign
		return m.Int(int(x))
	}
	return x
}

// ipairsLoop returns the table and the index of a generic for, if ipairs began it.
func (m *Machine) ipairsLoop(loop []glua.LValue) (table *glua.LTable, index int, ok bool) {
	iterator, _ := loop[0].(*glua.LFunction)
	table, isTable := loop[1].(*glua.LTable)
	n, isNumber := loop[2].(glua.LNumber)
	return table, int(n), iterator == m.IpairsStep && isTable && isNumber
}
