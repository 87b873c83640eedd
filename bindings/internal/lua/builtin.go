package lua

import (
	"context"
	"fmt"
	"io"
	"math"

	glua "github.com/yuin/gopher-lua"
)

// A Builtin is a Lua function written in Go. It holds no state, so that every
// [State] can share it. It fails by panicking with an error.
type Builtin struct {
	function glua.LFunction // first, so that [quickBuiltin] can get back from it

	Name   string   // without its module
	Params []string // for messages; the last also names any further arguments
	Do     func(*Call)

	fullName string
}

// Quick lets builtins be called with no frame of their own, and returns them.
// Each must call no Lua function, read all its arguments before it returns a
// value, and return no more than 16, with no long string among them.
func Quick(builtins ...*Builtin) []*Builtin {
	for _, b := range builtins {
		b.function.Proto = &quickMark
	}
	return builtins
}

// quickMark fills a field that the library leaves unused in a Go function.
var quickMark glua.FunctionProto

// Function makes the builtin callable from Lua.
func (b *Builtin) Function(module string) *glua.LFunction {
	b.fullName = b.Name
	if module != "" {
		b.fullName = module + "." + b.Name
	}
	b.function.IsG, b.function.GFunction = true, b.calledByVM
	return &b.function
}

func (b *Builtin) calledByVM(l *glua.LState) int {
	t := threadOf(l)
	f := t.currentFrame
	f.TailCall = t.levelBelow(f)
	c := t.state.begin(b, t.reg.array[f.LocalBase:t.reg.top])
	b.Do(c)
	t.state.payForList(len(c.results))
	for _, result := range c.results {
		t.state.noteString(textLength(result))
		l.Push(result)
	}
	t.state.end(c)
	return len(c.results)
}

// A Call is one call of a [Builtin]. Its methods that read an argument count
// from 0, and fail the call if the argument is of the wrong kind.
type Call struct {
	*State
	Args    []Value
	builtin *Builtin
	results []Value
}

func (s *State) begin(b *Builtin, args []Value) *Call {
	var c *Call
	if last := len(s.calls) - 1; last >= 0 {
		c, s.calls = s.calls[last], s.calls[:last]
	} else {
		c = &Call{State: s}
	}
	c.builtin, c.Args, c.results = b, args, c.results[:0]
	return c
}

func (s *State) end(c *Call) { s.calls = append(s.calls, c) }

// Context returns the context of the run.
func (c *Call) Context() context.Context { return c.ctx }

// Return adds to the call's results.
func (c *Call) Return(values ...Value) {
	//lint:ignore S1011 For a value or two, the loop is faster than a copy.
	for _, v := range values {
		c.results = append(c.results, v)
	}
}

// Arg returns an argument, or nil if there are too few.
func (c *Call) Arg(i int) Value {
	if i >= len(c.Args) || c.Args[i] == nil {
		return Nil
	}
	return c.Args[i]
}

// Has reports whether an argument is there and not nil.
func (c *Call) Has(i int) bool { return c.Arg(i) != Nil }

// WholeArg returns an argument that must be a whole number.
func (c *Call) WholeArg(i int) int {
	if i < len(c.Args) {
		if n, ok := c.Args[i].(Number); ok && Number(int32(n)) == n {
			return int(int32(n))
		}
	}
	return c.spelledWholeArg(i)
}

// spelledWholeArg is the rare part of WholeArg, kept apart so that the rest needs no stack.
func (c *Call) spelledWholeArg(i int) int {
	n, ok := c.toNumber(c.Arg(i))
	if !ok || float64(int32(n)) != n {
		panic(c.BadArg(i, "a whole number"))
	}
	return int(n)
}

// StringArg returns an argument that must be a string, or a number to write as one.
func (c *Call) StringArg(i int) string {
	text, ok := ToString(c.Arg(i))
	if !ok {
		panic(c.BadArg(i, "a string"))
	}
	return text
}

// TableArg returns an argument that must be a table.
func (c *Call) TableArg(i int) *Table {
	table, ok := c.Arg(i).(*Table)
	if !ok {
		panic(c.BadArg(i, "a table"))
	}
	return table
}

func (c *Call) anyArg(i int) Value {
	if i >= len(c.Args) {
		panic(c.BadArg(i, "a value"))
	}
	return c.Arg(i)
}

// NumberArg returns an argument that must be a number, or a string that spells one.
func (c *Call) NumberArg(i int) float64 {
	n, ok := c.toNumber(c.Arg(i))
	if !ok {
		panic(c.BadArg(i, "a number"))
	}
	return n
}

// IntArg drops any fraction, as the standard library does.
func (c *Call) IntArg(i int) int {
	n := c.NumberArg(i)
	if math.IsNaN(n) {
		return 0
	}
	return int(max(-math.MaxInt32, min(n, math.MaxInt32)))
}

// OptionalInt is [Call.IntArg] for an argument that may be left out.
func (c *Call) OptionalInt(i, fallback int) int {
	if !c.Has(i) {
		return fallback
	}
	return c.IntArg(i)
}

func (c *Call) functionArg(i int) *glua.LFunction {
	fn, ok := c.Arg(i).(*glua.LFunction)
	if !ok {
		panic(c.BadArg(i, "a function"))
	}
	return fn
}

// BadArg returns the error for an argument that is not what the builtin wants.
func (c *Call) BadArg(i int, want string) *Error {
	got := "nothing"
	if i < len(c.Args) {
		got = Summary(c.Arg(i))
	}
	param := c.builtin.Params[min(i, len(c.builtin.Params)-1)]
	err := Errorf("%s needs %s for %s (argument %d), but got %s", c.builtin.fullName, want, param, i+1, got)
	c.adviseOnArgument(err, i)
	return err
}

// adviseOnArgument says where a bad argument came from, if Lua code made the call.
func (c *Call) adviseOnArgument(err *Error, arg int) {
	f := c.thread.currentFrame
	if f.Fn.IsG {
		f = f.Parent
	}
	if f == nil || f.Fn.IsG || f.instruction().Op() != glua.OP_CALL || arg >= len(c.Args) {
		return
	}
	callee := f.instruction().A()
	if from := c.originOf(f, callee); from.Kind == "method" && c.Arg(0).Type() == glua.LTTable {
		err.Hint = fmt.Sprintf("Write %s with a dot. A colon passes the table itself as the first argument.", c.builtin.fullName)
		return
	}
	c.hintLater(err, f, c.originOf(f, callee+1+arg), c.Arg(arg))
}

// Print prints text. It costs steps, as a terminal is slow.
func (s *State) Print(text string) {
	const stepsPerWrite = 100
	s.Charge(stepsPerWrite + len(text))
	s.reserve(len(text))
	if _, err := io.WriteString(s.Output, text); err != nil {
		panic(err)
	}
}

// Name returns that of the builtin, with its module.
func (c *Call) Name() string { return c.builtin.fullName }
