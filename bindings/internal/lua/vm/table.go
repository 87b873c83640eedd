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

// Array returns the array part of a table itself, in which a hole is Lua's nil.
func Array(t *glua.LTable) []glua.LValue { return tableMirror(t).array }

// SetArray replaces the array part of a table.
func SetArray(t *glua.LTable, array []glua.LValue) { tableMirror(t).array = array }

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
	if 0 < i && i < ArrayLimit {
		return glua.LNil
	}
	return t.RawGetH(glua.LNumber(i))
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
