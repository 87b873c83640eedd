package engine

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"strings"
)

// A Field is one entry of a table.
type Field struct{ Key, Value Value }

// Table returns a table as a Value. Tables with the same fields are equal, in
// whatever order the fields are given. No two may have the same key.
//
// The fields are copied, nested tables and all, into the Value's text. That is
// what lets == compare tables by their contents.
func Table(fields ...Field) Value {
	fields = slices.SortedFunc(slices.Values(fields), func(a, b Field) int {
		return cmp.Or(a.Key.compare(b.Key), a.Value.compare(b.Value))
	})
	var packed []byte
	for _, f := range fields {
		packed = f.Value.appendPacked(f.Key.appendPacked(packed))
	}
	return Value{kind: tableKind, text: string(packed)}
}

// List returns a table whose keys are 1, 2, 3 and so on.
func List(items ...Value) Value {
	fields := make([]Field, len(items))
	for i, item := range items {
		fields[i] = Field{Number(float64(i + 1)), item}
	}
	return Table(fields...)
}

// Fields returns the fields of a table in the order of their keys, numbers
// before strings. It returns false if v is no table.
func (v Value) Fields() ([]Field, bool) {
	if v.kind != tableKind {
		return nil, false
	}
	var fields []Field
	for packed := v.text; packed != ""; {
		var f Field
		f.Key, packed = unpackValue(packed)
		f.Value, packed = unpackValue(packed)
		fields = append(fields, f)
	}
	return fields, true
}

// Field returns what a table holds under a name, which is nil if v is no table.
func (v Value) Field(name string) Value {
	fields, _ := v.Fields()
	for _, f := range fields {
		if f.Key == String(name) {
			return f.Value
		}
	}
	return Value{}
}

func (v Value) compare(other Value) int {
	return cmp.Or(cmp.Compare(v.kind, other.kind), cmp.Compare(v.number, other.number),
		strings.Compare(v.text, other.text))
}

// appendPacked writes the kind, then eight bytes that hold the number or the
// length of the text, then the text.
func (v Value) appendPacked(packed []byte) []byte {
	word := uint64(len(v.text))
	if v.number != 0 { // so that 0 and -0 are alike
		word = math.Float64bits(v.number)
	}
	return append(binary.LittleEndian.AppendUint64(append(packed, byte(v.kind)), word), v.text...)
}

func unpackValue(packed string) (v Value, rest string) {
	kind := valueKind(packed[0])
	word := binary.LittleEndian.Uint64([]byte(packed[1:9]))
	rest = packed[9:]
	if kind == numberKind {
		return Number(math.Float64frombits(word)), rest
	}
	return Value{kind: kind, text: rest[:word]}, rest[word:]
}
