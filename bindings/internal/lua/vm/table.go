package vm

import (
	"slices"

	glua "github.com/yuin/gopher-lua"
)

// ArrayLimit is the first index that a table keeps in its hash part.
//
// The library pads a table's array up to any index below its limit, so the
// stock limit lets t[6e7] = 1 take gigabytes. It can only be set for the whole
// process. [Length] knows that a long list goes on in the hash part.
const ArrayLimit = 1_000_000

func init() { glua.MaxArrayIndex = ArrayLimit }

// InArray reports whether an index belongs in the array part of a table.
func InArray(index int) bool { return 0 < index && index < ArrayLimit }

// Array returns the array part of a table itself, in which a hole is Lua's nil.
func Array(t *glua.LTable) []glua.LValue { return tableMirror(t).array }

// SetArray replaces the array part of a table.
func SetArray(t *glua.LTable, array []glua.LValue) { tableMirror(t).array = array }

// Append adds to the array part of a table. It makes room for a few items at first, where the library would for 32.
func Append(t *glua.LTable, value glua.LValue) {
	table := tableMirror(t)
	if table.array == nil {
		table.array = make([]glua.LValue, 0, 4)
	}
	table.array = append(table.array, value)
}

// HashKeys returns every key that the hash part has ever had, oldest first.
func HashKeys(t *glua.LTable) []glua.LValue { return tableMirror(t).keys }

// HashIndex returns where a key is among the [HashKeys].
func HashIndex(t *glua.LTable, key glua.LValue) (int, bool) {
	i, ok := tableMirror(t).k2i[key]
	return i, ok
}

// Length returns #t. It drops the nils that the library leaves at the end of
// an array, which would make each later call slower.
func Length(t *glua.LTable) int {
	table := tableMirror(t)
	n := len(table.array)
	for n > 0 && table.array[n-1] == glua.LNil {
		n--
	}
	table.array = table.array[:n]
	if n < ArrayLimit-1 {
		return n
	}
	// The list may go on in the hash part, though by no more than its size.
	if most := n + len(table.dict); At(t, most) != glua.LNil && At(t, most+1) == glua.LNil {
		return most
	}
	for absent := n + len(table.dict) + 1; absent-n > 1; {
		if middle := (n + absent) / 2; At(t, middle) == glua.LNil {
			absent = middle
		} else {
			n = middle
		}
	}
	return n
}

// At returns t[i], ignoring metamethods.
func At(t *glua.LTable, i int) glua.LValue {
	if array := Array(t); uint(i-1) < uint(len(array)) {
		return array[i-1]
	}
	if InArray(i) {
		return glua.LNil
	}
	return t.RawGetH(glua.LNumber(i))
}

// freeLinks is how many links of __index or __newindex an instruction follows within its one step.
const freeLinks = 2

// LookupSteps returns the further steps that looking for a key in a chain of tables costs, once that is metered.
func LookupSteps(key glua.LValue, links int) int {
	text, _ := key.(glua.LString)
	return 2*max(0, links-freeLinks) + (links+1)*len(text)/BytesPerStep
}

// itemOf returns the place of object[key] if that is in the array of a table with no metatable, and otherwise nil.
func itemOf(object, key glua.LValue) *glua.LValue {
	t, isTable := object.(*glua.LTable)
	n, _ := key.(glua.LNumber)
	if i := int(n); isTable && glua.LNumber(i) == n && uint(i-1) < uint(len(Array(t))) && isNil(t.Metatable) {
		return &Array(t)[i-1]
	}
	return nil
}

// index returns object[key], or Go's nil if that could take a call, an error or a further step.
func (m *Machine) index(object, key glua.LValue) glua.LValue {
	isMetered := m.Watched.Has(glua.OP_GETTABLE)
	value := glua.LNil
	for links := range freeLinks + 1 {
		table, isTable := object.(*glua.LTable)
		if isTable && isNil(value) {
			value = table.RawGet(key)
		}
		if !isMetered && !isNil(value) {
			return value
		}
		object = m.Metafield(object, "__index")
		if isNil(object) {
			if !isTable || isMetered && LookupSteps(key, links) > 0 {
				return nil
			}
			return value
		}
	}
	return nil
}

// store does object[key] = value and reports true, unless that could take a call, an error or a further step.
func (m *Machine) store(op int, object, key, value glua.LValue) bool {
	table, isTable := object.(*glua.LTable)
	if !isTable || !isNil(table.Metatable) && !isNil(m.Metafield(table, "__newindex")) {
		return false
	}
	if name, ok := key.(glua.LString); ok && op == glua.OP_SETTABLEKS && len(name) < BytesPerStep {
		setField(table, name, value)
		return true
	}
	n, _ := key.(glua.LNumber)
	if end := len(Array(table)) + 1; n == glua.LNumber(end) && end < ArrayLimit {
		Append(table, value)
		return true
	}
	return false
}

// setField spares a key that is there the library's search of the order of keys.
func setField(t *glua.LTable, name glua.LString, value glua.LValue) {
	if fields := tableMirror(t).strdict; !isNil(value) && fields[string(name)] != nil {
		fields[string(name)] = value
	} else {
		t.RawSetString(string(name), value)
	}
}

// Snapshot returns a function that puts a table back as it is now, down to the
// order of its keys. They must all be strings, and none may have been removed.
func Snapshot(t *glua.LTable) (restore func()) {
	table := tableMirror(t)
	meta, count := t.Metatable, len(table.keys)
	values := make([]glua.LValue, count)
	for i, key := range table.keys {
		values[i] = t.RawGetH(key)
	}
	return func() {
		for _, key := range table.keys[count:] {
			if name, ok := key.(glua.LString); ok {
				delete(table.strdict, string(name))
			}
			delete(table.k2i, key)
		}
		table.Metatable, table.array, table.dict = meta, nil, nil
		table.keys = slices.Delete(table.keys, count, len(table.keys))
		for i, value := range values {
			table.strdict[string(table.keys[i].(glua.LString))] = value
		}
	}
}
