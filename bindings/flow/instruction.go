package flow

import (
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// This file follows each instruction in two halves: begin takes its operands before
// it runs, and finish takes its results when the same call reaches its next one.

// operators names the instructions that compute a value or choose a branch.
var operators = [glua.OP_NOP + 1]string{
	glua.OP_ADD: "+", glua.OP_SUB: "-", glua.OP_MUL: "*", glua.OP_DIV: "/", glua.OP_MOD: "%", glua.OP_POW: "^",
	glua.OP_UNM: "-", glua.OP_NOT: "not", glua.OP_LEN: "#", glua.OP_CONCAT: "..",
	glua.OP_EQ: "==", glua.OP_LT: "<", glua.OP_LE: "<=", glua.OP_TEST: "if", glua.OP_TESTSET: "if",
	glua.OP_FORPREP: "for", glua.OP_FORLOOP: "for", glua.OP_TFORLOOP: "for",
}

func (r *Recorder) begin(at lua.Frame) {
	f, i := r.top, at.Instruction()
	f.pending, f.pc, f.line = true, at.PC(), at.Line()
	f.operands, f.received, f.callee, f.builtin = nil, nil, nil, ""
	switch a := i.A(); i.Op() {
	case glua.OP_MOVE:
		r.set(a, r.get(at, i.B()))
	case glua.OP_MOVEN:
		r.moveAll(at, i)
	case glua.OP_SETGLOBAL:
		name := at.Proto().Constants[i.Bx()]
		r.write(r.entry(at.Function().Env, name), r.get(at, a), at.Function().Env.RawGet(name))
	case glua.OP_SETUPVAL:
		r.write(r.upvalue(at, i.B()), r.get(at, a), at.Function().Upvalues[i.B()].Value())
	case glua.OP_SETTABLE, glua.OP_SETTABLEKS:
		f.operands = []*Value{r.get(at, a), r.get(at, i.B()), r.get(at, i.C())}
		r.store(f.operands[0], f.operands[1], f.operands[2])
	case glua.OP_SETLIST:
		r.storeList(at, i)
	case glua.OP_GETTABLE, glua.OP_GETTABLEKS, glua.OP_SELF, glua.OP_EQ, glua.OP_LT, glua.OP_LE,
		glua.OP_ADD, glua.OP_SUB, glua.OP_MUL, glua.OP_DIV, glua.OP_MOD, glua.OP_POW:
		f.operands = []*Value{r.get(at, i.B()), r.get(at, i.C())}
	case glua.OP_UNM, glua.OP_NOT, glua.OP_LEN, glua.OP_TESTSET:
		f.operands = r.list(at, i.B(), 1)
	case glua.OP_CONCAT:
		f.operands = r.list(at, i.B(), i.C()-i.B()+1)
	case glua.OP_TEST:
		f.operands = r.list(at, a, 1)
	case glua.OP_FORPREP, glua.OP_TFORLOOP:
		f.operands = r.list(at, a, 3)
	case glua.OP_CALL:
		f.operands = r.list(at, a, countOf(i.B()))
		r.beginBuiltin()
	case glua.OP_CLOSE:
		for register := range f.captured {
			if register >= a {
				delete(f.captured, register)
			}
		}
	}
}

// countOf reads an operand in which 0 stands for all the values that there are.
func countOf(operand int) int {
	if operand == 0 {
		return -1
	}
	return operand
}

func (r *Recorder) finish(at lua.Frame) {
	f := r.top
	if !f.pending {
		return
	}
	f.pending = false
	i := compile.InstructionAt(at.Proto(), f.pc)
	switch a, name := i.A(), operators[i.Op()]; i.Op() {
	case glua.OP_LOADK, glua.OP_LOADBOOL:
		r.set(a, r.value(Constant, at.Operand(a)))
	case glua.OP_LOADNIL:
		for register := a; register <= i.B(); register++ {
			r.set(register, r.value(Constant, lua.Nil))
		}
	case glua.OP_NEWTABLE:
		r.tables[at.Operand(a).(*lua.Table)] = &table{creator: f.Call}
		r.set(a, r.value(Constant, at.Operand(a)))
	case glua.OP_CLOSURE:
		r.capture(at, i)
		r.set(a, r.value(Constant, at.Operand(a)))
	case glua.OP_GETUPVAL:
		r.set(a, r.read(r.upvalue(at, i.B()), at.Operand(a)))
	case glua.OP_GETGLOBAL:
		r.getGlobal(at, i)
	case glua.OP_SELF:
		r.set(a+1, f.operands[0])
		fallthrough
	case glua.OP_GETTABLE, glua.OP_GETTABLEKS:
		r.set(a, r.resultOr(r.load(f.operands[0], f.operands[1], at.Operand(a))))
	case glua.OP_LEN:
		r.set(a, r.operation(name, at.Operand(a), r.withContents(f.operands)...))
	case glua.OP_ADD, glua.OP_SUB, glua.OP_MUL, glua.OP_DIV, glua.OP_MOD, glua.OP_POW,
		glua.OP_UNM, glua.OP_NOT, glua.OP_CONCAT:
		r.set(a, r.resultOr(r.operation(name, at.Operand(a), f.operands...)))
	case glua.OP_EQ, glua.OP_LT, glua.OP_LE, glua.OP_TEST, glua.OP_FORPREP:
		r.test(name, append(f.operands, f.received...)...)
	case glua.OP_TESTSET:
		r.test(name, f.operands...)
		if at.PC() == f.pc+1 {
			r.set(a, f.operands[0])
		}
	case glua.OP_FORLOOP:
		if at.PC() != f.pc+1 || i.Jump() == 0 {
			r.set(a+3, r.operation(name, at.Operand(a+3), f.registers[a], f.registers[a+2]))
		}
	case glua.OP_TFORLOOP:
		r.iterate(at, i)
	case glua.OP_VARARG:
		r.setList(at, a, i.B()-1, f.Args[min(len(f.Args), len(f.Func.Params)):])
	case glua.OP_CALL:
		results := f.received
		if f.callee == nil {
			results = r.finishBuiltin(lua.Registers(at, a, i.C()-1))
		}
		r.setList(at, a, i.C()-1, results)
	}
}

// resultOr returns the result of the metamethod that stood in for an instruction, or else v.
func (r *Recorder) resultOr(v *Value) *Value {
	if received := r.top.received; len(received) > 0 && received[0].Is == v.Is {
		return received[0]
	}
	return v
}

func (r *Recorder) test(name string, operands ...*Value) {
	v := r.value(Test, lua.Nil, operands...)
	v.Name = name
	r.top.Tests = append(r.top.Tests, v)
}

// get returns the value of a register or a constant.
func (r *Recorder) get(at lua.Frame, operand int) *Value {
	f, is := r.top, at.Operand(operand)
	if place := f.captured[operand]; place != nil {
		return r.read(place, is)
	}
	if operand < len(f.registers) && operand&compile.ConstantBit == 0 {
		if v := f.registers[operand]; v != nil && v.Is == is {
			return v
		}
	}
	return r.value(Constant, is)
}

func (r *Recorder) set(register int, v *Value) {
	f := r.top
	if place := f.captured[register]; place != nil {
		r.write(place, v, place.last.Is)
	}
	for len(f.registers) <= register {
		f.registers = append(f.registers, nil)
	}
	f.registers[register] = v
}

// list returns the values of some registers. A count of -1 means those that the last instruction left.
func (r *Recorder) list(at lua.Frame, first, count int) []*Value {
	if count < 0 {
		count = max(0, r.top.listEnd-first)
	}
	r.room -= count / 8
	values := make([]*Value, count)
	for j := range values {
		if first+j < compile.ConstantBit {
			values[j] = r.get(at, first+j)
		} else {
			values[j] = r.top.registers[first+j]
		}
	}
	return values
}

// setList fills registers from a list, which may be too short. A count of -1 means all that were filled.
func (r *Recorder) setList(at lua.Frame, first, count int, values []*Value) {
	filled := lua.Registers(at, first, count)
	r.room -= len(filled) / 2
	for j, is := range filled {
		if j < len(values) && values[j].Is == is {
			r.set(first+j, values[j])
		} else {
			r.set(first+j, r.missing(is))
		}
	}
	r.top.listEnd = first + len(filled)
}

// missing returns the nil that stands for a value which was not given. It depends on the call that gave none.
func (r *Recorder) missing(is lua.Value) *Value {
	v := r.value(Constant, is)
	if callee := r.top.callee; callee != nil {
		v.Kind, v.Call = Result, callee
	}
	return v
}

// moveAll follows a run of moves that is one instruction, in which each may read what an earlier one set.
func (r *Recorder) moveAll(at lua.Frame, first compile.Instruction) {
	var moved []int
	for pc := at.PC(); pc <= at.PC()+first.C(); pc++ {
		move := compile.InstructionAt(at.Proto(), pc)
		if slices.Contains(moved, move.B()) {
			r.set(move.A(), r.top.registers[move.B()])
		} else {
			r.set(move.A(), r.get(at, move.B()))
		}
		moved = append(moved, move.A())
	}
}

func (r *Recorder) getGlobal(at lua.Frame, i compile.Instruction) {
	if at.PC() == r.top.pc+2 { // the field of a module was read in the same step
		register := compile.InstructionAt(at.Proto(), r.top.pc+1).A()
		r.set(register, r.value(Constant, at.Operand(register)))
		return
	}
	r.set(i.A(), r.read(r.entry(at.Function().Env, at.Proto().Constants[i.Bx()]), at.Operand(i.A())))
}

// iterate follows a step of a generic for.
func (r *Recorder) iterate(at lua.Frame, i compile.Instruction) {
	f, a := r.top, i.A()
	goesOn := at.PC() != f.pc+2
	got := []lua.Value{lua.Nil}
	if goesOn {
		got = lua.Registers(at, a+3, i.C())
	}
	results := f.received
	if fn, isFunction := f.operands[0].Is.(*lua.Function); isFunction && fn.IsG {
		f.builtin = r.builtins[fn]
		results = r.finishBuiltin(got)
	}
	r.test("for", results[:min(1, len(results))]...)
	if len(results) == 0 && len(f.Callees) > 0 {
		r.test("for", f.Callees[len(f.Callees)-1].Tests...) // which made the iterator return nothing
	}
	if goesOn {
		r.setList(at, a+3, i.C(), results)
		r.set(a+2, f.registers[a+3])
	}
}
