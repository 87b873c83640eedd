package compile

import (
	"cmp"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

// An Origin is the variable or the field that a value was read from.
type Origin struct {
	Kind  string // "global", "local", "upvalue", "field" or "method"; "" if unknown
	Name  string
	Owner *Origin // the table of a field or a method, if that is known
	// Callee is set, and nothing else, if the value is a call's result.
	Callee *Origin
}

// LocalsAt returns the names of the variables that hold a value when the
// instruction at pc is about to run, indexed by register. A name that starts
// with "(" is the compiler's own.
func LocalsAt(proto *glua.FunctionProto, pc int) []string {
	var names []string
	for _, local := range proto.DbgLocals {
		if local.StartPc <= pc && pc < local.EndPc {
			names = append(names, local.Name)
		}
	}
	return names
}

// LocalsAround is [LocalsAt] for the place where outer defines inner. It
// reports false if outer does not.
func LocalsAround(outer, inner *glua.FunctionProto) ([]string, bool) {
	if !slices.Contains(outer.FunctionPrototypes, inner) {
		return nil, false
	}
	for pc, i := range Instructions(outer) {
		if i.Op() == glua.OP_CLOSURE && outer.FunctionPrototypes[i.Bx()] == inner {
			return LocalsAt(outer, pc), true
		}
	}
	return nil, false
}

// localIn returns the name of the local in a register, or "".
func localIn(proto *glua.FunctionProto, pc, register int) string {
	if names := LocalsAt(proto, pc); register < len(names) && !strings.HasPrefix(names[register], "(") {
		return names[register]
	}
	return ""
}

// OriginOf reads the bytecode before pc to find where a register's value came from.
func OriginOf(proto *glua.FunctionProto, pc, register int) Origin {
	if register&ConstantBit != 0 {
		return Origin{}
	}
	if name := localIn(proto, pc, register); name != "" {
		return Origin{Kind: "local", Name: name}
	}
	at, i := lastWrite(proto, pc, register)
	switch i.Op() {
	case glua.OP_MOVE, glua.OP_MOVEN:
		if at < pc {
			return OriginOf(proto, at, i.B())
		}
	case glua.OP_CALL:
		return Origin{Callee: new(OriginOf(proto, at, i.A()))}
	case glua.OP_GETGLOBAL:
		return Origin{Kind: "global", Name: proto.Constants[i.Bx()].String()}
	case glua.OP_GETUPVAL:
		return Origin{Kind: "upvalue", Name: proto.DbgUpvalues[i.B()]}
	case glua.OP_GETTABLE, glua.OP_GETTABLEKS, glua.OP_SELF:
		field := Origin{Kind: "field", Name: "?", Owner: new(OriginOf(proto, at, i.B()))}
		if name, ok := constantString(proto, at, i.C()); ok {
			field.Name = name
		}
		if i.Op() == glua.OP_SELF {
			field.Kind = "method"
		}
		return field
	}
	return Origin{}
}

// readsA are the instructions whose A operand is not a register that they set.
const readsA OpSet = 1<<glua.OP_SETGLOBAL | 1<<glua.OP_SETUPVAL | 1<<glua.OP_SETTABLE | 1<<glua.OP_SETTABLEKS |
	1<<glua.OP_JMP | 1<<glua.OP_EQ | 1<<glua.OP_LT | 1<<glua.OP_LE | 1<<glua.OP_TEST |
	1<<glua.OP_RETURN | 1<<glua.OP_SETLIST | 1<<glua.OP_CLOSE | 1<<glua.OP_NOP

// lastWrite returns the last instruction before pc that sets a register. It
// returns pc itself if there is none, or if a jump may have passed it by.
func lastWrite(proto *glua.FunctionProto, pc, register int) (int, Instruction) {
	at, last, landing := pc, Instruction(0), 0
	for earlier, i := range Instructions(proto) {
		if earlier >= pc {
			break
		}
		if target := earlier + 1 + i.Jump(); i.Op() == glua.OP_JMP && target <= pc {
			landing = max(landing, target)
		}
		fillsOnward := i.Op() == glua.OP_CALL || i.Op() == glua.OP_VARARG
		if !readsA.Has(i.Op()) && (i.A() == register || fillsOnward && i.A() < register) {
			at, last = earlier, i
			if earlier < landing {
				at, last = pc, 0
			}
		}
	}
	return at, last
}

// constantString returns the string that an operand holds, if the source has it as a literal.
func constantString(proto *glua.FunctionProto, pc, operand int) (string, bool) {
	index := operand &^ ConstantBit
	if operand&ConstantBit == 0 {
		_, i := lastWrite(proto, pc, operand)
		if i.Op() != glua.OP_LOADK || localIn(proto, pc, operand) != "" {
			return "", false
		}
		index = i.Bx()
	}
	text, ok := proto.Constants[index].(glua.LString)
	return string(text), ok
}

// String returns the origin as the source wrote it, as near as is known.
func (o Origin) String() string {
	switch {
	case o.Callee != nil:
		return cmp.Or(o.Callee.String(), "function") + "(...)"
	case o.Owner == nil || o.Owner.Kind == "":
		return o.Name
	case o.Name == "?":
		return o.Owner.String() + "[...]"
	case o.Kind == "method":
		return o.Owner.String() + ":" + o.Name
	}
	return o.Owner.String() + "." + o.Name
}
