package lua

import (
	"slices"

	glua "github.com/yuin/gopher-lua"
)

// Resolve looks up builtins such as ipairs and math.floor, and the fields of
// the given modules, once and for all, wherever the chunk has no way to change
// them. Call it before the first run. The chunk is then fit only to be the first
// that a state runs, with those modules open.
func (c *Chunk) Resolve(modules ...*Module) {
	fixed := fixedGlobals(modules)
	for _, fn := range c.functions {
		for pc, i := range instructions(fn.proto) {
			if i.op() != glua.OP_GETGLOBAL && i.op() != glua.OP_SETGLOBAL {
				continue
			}
			name := fn.proto.Constants[i.bx()].String()
			if slices.Contains(reflection, name) {
				return
			}
			_, readsField := fieldRead(fn.proto, pc)
			if i.op() == glua.OP_SETGLOBAL || fixed[name].module != nil && !readsField {
				delete(fixed, name)
			}
		}
	}
	for _, fn := range c.functions {
		resolveIn(fn.proto, fixed)
	}
}

// reflection are the globals through which a script can change others without naming them.
var reflection = []string{"_G", "getfenv", "setfenv", "load", "loadstring"}

// A fixedGlobal is a builtin, or a module of them.
type fixedGlobal struct {
	value  Value
	module *Module
}

func fixedGlobals(modules []*Module) map[string]fixedGlobal {
	fixed := map[string]fixedGlobal{}
	for _, m := range slices.Concat(standardLibrary().modules, modules) {
		if m.name == "" {
			for _, field := range m.fields {
				fixed[field.Name] = fixedGlobal{value: field.Value}
			}
		} else if m.name != "string" { // every string's metatable leads to that one
			fixed[m.name] = fixedGlobal{module: m}
		}
	}
	return fixed
}

// fieldRead reports whether the global that is read at pc serves only for the
// next instruction to read a field from, and returns the field's name.
func fieldRead(proto *glua.FunctionProto, pc int) (string, bool) {
	table, next := instructionAt(proto, pc).a(), instructionAt(proto, pc+1)
	if next.op() != glua.OP_GETTABLEKS || next.b() != table || next.c()&constantBit == 0 {
		return "", false
	}
	return proto.Constants[next.c()&^constantBit].String(), next.a() == table || localIn(proto, pc+1, table) == ""
}

func resolveIn(proto *glua.FunctionProto, fixed map[string]fixedGlobal) {
	for pc, i := range instructions(proto) {
		if i.op() != glua.OP_GETGLOBAL {
			continue
		}
		global := fixed[proto.Constants[i.bx()].String()]
		value, flags := global.value, takenOver|resolved
		if global.module != nil {
			name, _ := fieldRead(proto, pc)
			value, flags = global.module.field(name), flags|withField
		}
		if value != nil {
			proto.Code[pc] = encode(glua.OP_NOP, len(proto.Constants)<<flagBits|flags)
			proto.Constants = append(proto.Constants, value)
		}
	}
}
