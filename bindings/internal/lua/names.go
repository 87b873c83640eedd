package lua

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	glua "github.com/yuin/gopher-lua"
)

// Nearest returns the known name that name is most likely a slip for, or "".
// Case and underscores count for nothing, so isFree finds is_free.
func Nearest(name string, known []string) string {
	fold := func(s string) string { return strings.ToLower(strings.ReplaceAll(s, "_", "")) }
	nearest, best := "", (len(name)+1)/3+1
	for _, candidate := range known {
		if candidate == name || strings.HasPrefix(candidate, "(") || len(candidate) > 2*len(name)+8 {
			continue
		}
		if distance := levenshtein.ComputeDistance(fold(name), fold(candidate)); distance < best {
			nearest, best = candidate, distance
		}
	}
	return nearest
}

// Names returns the string keys of a table, sorted.
func Names(t *Table) []string {
	names := make([]string, 0, len(partsOf(t).strdict))
	for name := range partsOf(t).strdict {
		names = append(names, name)
	}
	slices.Sort(names)
	return names
}

// foreignName returns advice on a name from Java or Python, or "". A field's
// name begins with a dot.
func foreignName(name string) string {
	switch name {
	case "True", "False", "TRUE", "FALSE":
		return "Lua writes true and false in small letters. " + name + " is only a variable that was never set, so it is nil."
	case "None", "null", "NULL", "Nil", "undefined":
		return "Lua calls it nil, not " + name + "."
	case "len", ".length", ".size":
		return "The length of a list or a string is #name."
	case "range":
		return "To count, write: for i = 1, 10 do"
	case "str", ".toString":
		return "tostring(x) makes a string."
	case "int":
		return "math.floor(x) rounds down, and tonumber(text) reads a number."
	case "Math":
		return "Lua writes math in small letters."
	case "System", "console", "println", "printf":
		return "To print, write: print(x)"
	case "this":
		return "Lua calls it self, and only in a function declared with a colon."
	case ".append", ".push", ".add", ".insert":
		return "To add to a list, write: table.insert(list, item)"
	case ".pop", ".remove":
		return "To take the last item from a list, write: table.remove(list)"
	}
	return ""
}

// definition returns the first line on which a chunk declares a local of this
// name or, failing that, sets a global. It returns 0 if there is none.
func (c *Chunk) definition(name string) (line int, local bool) {
	for _, fn := range c.functions {
		lines := fn.proto.DbgSourcePositions
		for _, variable := range fn.proto.DbgLocals[fn.proto.NumParameters:] {
			if variable.Name == name {
				return lines[min(max(variable.StartPc-1, 0), len(lines)-1)], true
			}
		}
	}
	for _, fn := range c.functions {
		for pc, i := range instructions(fn.proto) {
			if i.op() == glua.OP_SETGLOBAL && fn.proto.Constants[i.bx()] == String(name) {
				return fn.proto.DbgSourcePositions[pc], false
			}
		}
	}
	return 0, false
}

func (c *Chunk) topLevelLocals() []string {
	return localsAt(c.main, len(c.main.DbgSourcePositions)-1)
}
