package engine

import (
	"math"
	"strconv"
	"strings"
)

// A Value is an argument, a result or an answer, as a Record keeps it. The
// zero Value is nil. Values can be compared with ==, which compares whole
// strings and tables.
type Value struct {
	kind   valueKind
	number float64
	text   string
}

type valueKind uint8

const (
	nilKind valueKind = iota
	falseKind
	trueKind
	numberKind
	textKind
	stringKind
	tableKind
)

// Bool returns true or false as a Value.
func Bool(b bool) Value {
	if b {
		return Value{kind: trueKind}
	}
	return Value{kind: falseKind}
}

// Number returns n as a Value.
func Number(n float64) Value { return Value{kind: numberKind, number: n} }

// String returns s as a Value.
func String(s string) Value { return Value{kind: stringKind, text: s} }

// Text returns a Value that is known only by how it is shown: a function, or a
// summary of something long.
func Text(shown string) Value { return Value{kind: textKind, text: shown} }

// ListText is [Text] for the summary of a list, and keeps the list's length.
func ListText(shown string, length int) Value { return Text(shown + "\x00" + strconv.Itoa(length)) }

// closureMark follows the text of a function.
const closureMark = "\x00function"

// IsClosure reports whether v came from [Tracer.Closure].
func (v Value) IsClosure() bool { return v.kind == textKind && strings.HasSuffix(v.text, closureMark) }

// Length returns how many items v has, if it is a list or a [ListText].
func (v Value) Length() (int, bool) {
	if fields, ok := v.Fields(); ok {
		n := len(fields)
		return n, n == 0 || fields[0].Key == Number(1) && fields[n-1].Key == Number(float64(n))
	}
	_, length, _ := strings.Cut(v.text, "\x00")
	n, err := strconv.Atoi(length)
	return n, err == nil && v.kind == textKind
}

// Type returns Lua's name for the type of the value, or "" for what is known only by how it is shown.
func (v Value) Type() string {
	return [...]string{
		nilKind: "nil", falseKind: "boolean", trueKind: "boolean",
		numberKind: "number", stringKind: "string", tableKind: "table",
	}[v.kind]
}

// IsNil reports whether v is nil. As an answer, nil claims nothing.
func (v Value) IsNil() bool { return v.kind == nilKind }

// IsTrue reports whether v is neither nil nor false. As an answer, such a
// value claims success.
func (v Value) IsTrue() bool { return v.kind > falseKind }

// Int returns v as a whole number, if it is one.
func (v Value) Int() (int, bool) {
	return int(v.number), v.kind == numberKind && v.number == math.Trunc(v.number) && math.Abs(v.number) < 1<<31
}

// Float returns v as a number, if it is one.
func (v Value) Float() (float64, bool) { return v.number, v.kind == numberKind }

// Text returns v as a string, if it is one.
func (v Value) Text() (string, bool) {
	if v.kind != stringKind {
		return "", false
	}
	return v.text, true
}

// Size returns about how many bytes v holds.
func (v Value) Size() int { return len(v.text) }

// String returns v as a script would show it.
func (v Value) String() string {
	switch v.kind {
	case numberKind:
		if n, ok := v.Int(); ok && n != 0 { // the usual case, quickly; a zero may have a sign
			return strconv.Itoa(n)
		}
		return strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(v.number, 'g', 14, 64), "+"))
	case textKind:
		shown, _, _ := strings.Cut(v.text, "\x00")
		return shown
	case stringKind:
		return strconv.Quote(v.text)
	case tableKind:
		var b strings.Builder
		v.write(&b, Value.String)
		return b.String()
	}
	return [...]string{nilKind: "nil", falseKind: "false", trueKind: "true"}[v.kind]
}

// Values are the arguments or the results of a call.
type Values []Value

// String joins the values with commas.
func (vs Values) String() string { return vs.Join(Value.String) }

// Join is like [Values.String], but leaves each value to show.
func (vs Values) Join(show func(Value) string) string {
	shown := make([]string, len(vs))
	for i, v := range vs {
		shown[i] = show(v)
	}
	return strings.Join(shown, ", ")
}

// First returns the first value, or nil if there is none.
func (vs Values) First() Value {
	if len(vs) == 0 {
		return Value{}
	}
	return vs[0]
}
