package vm

import (
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// The hook costs about as much as a simple instruction does. So once it has been
// handed one, it carries on through those that only move, compare or calculate plain
// values, and through calls of quick builtins. The library makes every other call,
// every return, table and closure, and deals with whatever is out of the ordinary.

// headroom is more registers than a function and one call's results can need.
const headroom = 256 + 16

// A window is the registers of one frame.
type window = [headroom]glua.LValue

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
	regs, top := (*window)(s.reg.array[f.LocalBase:f.LocalBase+headroom]), s.reg.top-f.LocalBase
	var i compile.Instruction
	pc := f.Pc - 1
run:
	for ; ; m.Fuel-- {
		i = compile.Instruction(compiled[pc])
		pc++
		a := i.A()
		switch i.Op() {
		case glua.OP_NOP:
		case glua.OP_MOVE:
			regs[a], top = regs[uint8(i.B())], max(top, a+1)
		case glua.OP_MOVEN:
			for _, word := range compiled[pc-1 : pc+i.C()] {
				move := compile.Instruction(word)
				regs[move.A()], top = regs[uint8(move.B())], max(top, move.A()+1)
			}
			pc += i.C()
		case glua.OP_LOADK:
			regs[a], top = proto.Constants[i.Bx()], max(top, a+1)
		case glua.OP_LOADBOOL:
			regs[a], top = glua.LBool(i.B() != 0), max(top, a+1)
			pc += i.C()
		case glua.OP_NOT:
			regs[a], top = glua.LBool(!isTrue(regs[uint8(i.B())])), max(top, a+1)
		case glua.OP_GETUPVAL:
			regs[a], top = f.Fn.Upvalues[i.B()].Value(), max(top, a+1)
		case glua.OP_SETUPVAL:
			f.Fn.Upvalues[i.B()].SetValue(regs[a])
		case glua.OP_GETGLOBAL, glua.OP_SETGLOBAL:
			stub := compile.Instruction(proto.Code[pc-1])
			if stub.Op() != glua.OP_NOP {
				break run
			}
			slot := &m.Slots[stub.Payload()>>compile.FlagBits]
			if i.Op() == glua.OP_SETGLOBAL {
				*slot = regs[a]
				setField(f.Fn.Env, proto.Constants[i.Bx()].(glua.LString), regs[a]) // for the sake of hints
				break
			}
			if stub.Payload()&compile.WithField != 0 {
				a = compile.Instruction(compiled[pc]).A()
				pc++
			}
			regs[a], top = *slot, max(top, a+1)
		case glua.OP_GETTABLE, glua.OP_GETTABLEKS, glua.OP_SELF:
			object, key := regs[uint8(i.B())], operandIn(regs, proto, i.C())
			if item := itemOf(object, key); item != nil {
				regs[a], top = *item, max(top, a+1)
				break
			}
			value := m.index(object, key)
			if value == nil {
				break run
			}
			regs[a], top = value, max(top, a+1)
			if i.Op() == glua.OP_SELF {
				regs[a+1], top = object, max(top, a+2)
			}
		case glua.OP_SETTABLE, glua.OP_SETTABLEKS:
			key, value := operandIn(regs, proto, i.B()), operandIn(regs, proto, i.C())
			if item := itemOf(regs[a], key); item != nil {
				*item = value
			} else if !m.store(i.Op(), regs[a], key, value) {
				break run
			}
		case glua.OP_LEN:
			switch v := operandIn(regs, proto, i.B()).(type) {
			case *glua.LTable:
				regs[a], top = m.Int(Length(v)), max(top, a+1)
			case glua.LString:
				regs[a], top = m.Int(len(v)), max(top, a+1)
			default:
				break run
			}
		case glua.OP_ADD, glua.OP_SUB, glua.OP_MUL, glua.OP_DIV, glua.OP_MOD:
			x, xOK := operandIn(regs, proto, i.B()).(glua.LNumber)
			y, yOK := operandIn(regs, proto, i.C()).(glua.LNumber)
			if !xOK || !yOK {
				break run
			}
			n := compile.BasicArithmetic(i.Op(), float64(x), float64(y))
			result := m.cached(n) // as in the library, no result is -0
			if result == nil {
				result = m.Number(n)
			}
			regs[a], top = result, max(top, a+1)
		case glua.OP_EQ:
			isEqual, ok := equal(operandIn(regs, proto, i.B()), operandIn(regs, proto, i.C()))
			if !ok {
				break run
			}
			pc = m.branch(compiled, pc, isEqual == (a == 0))
		case glua.OP_LT, glua.OP_LE:
			x, xOK := operandIn(regs, proto, i.B()).(glua.LNumber)
			y, yOK := operandIn(regs, proto, i.C()).(glua.LNumber)
			if !xOK || !yOK {
				break run
			}
			holds := x < y
			if i.Op() == glua.OP_LE {
				holds = x <= y
			}
			pc = m.branch(compiled, pc, holds == (a == 0))
		case glua.OP_TEST:
			pc = m.branch(compiled, pc, isTrue(regs[a]) == (i.C() == 0))
		case glua.OP_TESTSET:
			if value := regs[uint8(i.B())]; isTrue(value) == (i.C() == 0) {
				pc++
			} else {
				regs[a], top = value, max(top, a+1)
			}
		case glua.OP_JMP:
			pc += i.Jump()
		case glua.OP_CALL:
			quick := quickBody(regs[a])
			if quick == nil {
				break run
			}
			f.Pc = pc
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
		case glua.OP_FORPREP:
			first, firstOK := regs[a].(glua.LNumber)
			_, limitOK := regs[a+1].(glua.LNumber)
			step, stepOK := regs[a+2].(glua.LNumber)
			if !firstOK || !limitOK || !stepOK {
				break run
			}
			regs[a] = m.Number(float64(first-step) + 0) // which makes -0 into 0
			pc += i.Jump()
		case glua.OP_FORLOOP:
			limit, step := regs[a+1].(glua.LNumber), regs[a+2].(glua.LNumber)
			n := regs[a].(glua.LNumber) + step
			if step > 0 && n <= limit || step <= 0 && n >= limit {
				counter := m.Number(float64(n))
				regs[a], regs[a+3], top = counter, counter, max(top, a+4)
				pc += i.Jump()
			}
		case glua.OP_TFORLOOP:
			table, index, ok := m.ipairsLoop(regs[a : a+3])
			if !ok || i.C() != 2 {
				break run
			}
			if item := At(table, index+1); !isNil(item) {
				key := m.Int(index + 1)
				regs[a+2], regs[a+3], regs[a+4], top = key, key, item, max(top, a+5)
				pc += compile.Instruction(compiled[pc]).Jump()
			}
			pc++
		default:
			break run
		}
		if m.Fuel <= 0 || m.Watched.Has(glua.OP_NOP) {
			f.Pc, s.reg.top = pc, f.LocalBase+top
			return
		}
	}
	f.Pc, s.reg.top = pc, f.LocalBase+top
	switch {
	case compile.InterceptedOps.Has(i.Op()):
		m.handler.Execute(Frame{s, f}, i)
	case (s.watched | m.Watched).Has(i.Op()):
		s.handBack(f, i)
	default:
		f.Pc--
		s.isCounted = true
	}
}

// handBack makes the library fetch again the instruction that f has just fetched, this time as it was compiled.
func (s *segment) handBack(f *callFrame, i compile.Instruction) {
	s.machine.Fuel++
	f.Pc--
	if compile.FastOps.Has(i.Op()) {
		f.Pc += len(f.Fn.Proto.DbgSourcePositions)
	}
}

// branch returns the instruction to go on with after a test. If a jump is next, it takes that too.
func (m *Machine) branch(compiled []uint32, pc int, skips bool) int {
	if skips {
		return pc + 1
	}
	if i := compile.Instruction(compiled[pc]); i.Op() == glua.OP_JMP && m.Fuel > 0 {
		m.Fuel--
		return pc + 1 + i.Jump()
	}
	return pc
}

func operandIn(regs *window, proto *glua.FunctionProto, rk int) glua.LValue {
	if rk&compile.ConstantBit != 0 {
		return proto.Constants[rk&^compile.ConstantBit]
	}
	return regs[uint8(rk)]
}

// ipairsLoop returns the table and the index of a generic for, if ipairs began it.
func (m *Machine) ipairsLoop(loop []glua.LValue) (table *glua.LTable, index int, ok bool) {
	iterator, _ := loop[0].(*glua.LFunction)
	table, isTable := loop[1].(*glua.LTable)
	n, isNumber := loop[2].(glua.LNumber)
	return table, int(n), iterator == m.IpairsStep && isTable && isNumber
}
