package lua

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// MaxResults is the most values that one call may return, as in PUC Lua.
const MaxResults = 8000

func baseLibrary() []*Builtin {
	quick := Quick(
		Define("ipairs(table)", func(c *Call) { c.Return(c.library.ipairsStep, c.TableArg(0), c.Int(0)) }),
		Define("pairs(table)", func(c *Call) { c.Return(c.library.next, c.TableArg(0), Nil) }),
		Define("type(value)", func(c *Call) { c.Return(String(TypeName(c.anyArg(0)))) }),
	)
	return append(quick,
		Define("assert(value, message)", baseAssert),
		Define("collectgarbage(option)", func(c *Call) { c.Return(c.Int(0)) }),
		Define("error(message, level)", baseError),
		Define("getfenv(function)", baseGetfenv),
		Define("getmetatable(value)", baseGetmetatable),
		Define("load(reader, name)", baseLoad),
		Define("loadstring(source, name)", func(c *Call) { c.loadSource(c.StringArg(0)) }),
		Define("pcall(function)", basePcall),
		Define("print(value)", basePrint),
		Define("rawequal(a, b)", baseRawequal),
		Define("rawget(table, key)", baseRawget),
		Define("rawset(table, key, value)", baseRawset),
		Define("select(index)", baseSelect),
		Define("setfenv(function, table)", baseSetfenv),
		Define("setmetatable(table, metatable)", baseSetmetatable),
		Define("tonumber(value, base)", baseTonumber),
		Define("tostring(value)", func(c *Call) { c.Return(c.tostring(c.anyArg(0))) }),
		Define("unpack(list, first, last)", baseUnpack),
		Define("xpcall(function, handler)", baseXpcall),
	)
}

// TypeName returns what Lua's type would.
func TypeName(v Value) string {
	if _, ok := asCoroutine(v); ok {
		return "thread"
	}
	return v.Type().String()
}

func baseAssert(c *Call) {
	switch {
	case glua.LVAsBool(c.anyArg(0)):
		c.Return(c.Args...)
	case c.Has(1):
		panic(&Error{Message: c.StringArg(1)})
	default:
		panic(Errorf("assertion failed!"))
	}
}

func baseError(c *Call) {
	err := &Error{value: c.Arg(0), Message: "error raised with the value " + Summary(c.Arg(0))}
	if text, ok := ToString(err.value); ok {
		err.Message = text
		if levels := c.OptionalInt(1, 1); levels > 1 || levels == 1 && !c.calledByBuiltin() {
			err.value = c.located(levels, text)
		}
	}
	panic(err)
}

// calledByBuiltin reports whether one builtin, such as pcall, has called the
// one that is running. Lua then puts no line before an error's message.
func (s *State) calledByBuiltin() bool {
	f := s.thread.currentFrame
	return f != nil && f.Fn.IsG && f.Parent != nil && f.Parent.Fn.IsG
}

// caller returns the innermost Lua frame.
func (c *Call) caller() *frame {
	for _, f := range c.frames() {
		return f
	}
	return nil
}

func basePcall(c *Call) {
	fn := c.anyArg(0)
	if err := c.try(fn, c.Args[1:]); err != nil {
		c.Return(Bool(false), err.value)
	}
}

// baseXpcall calls the handler after the stack has unwound, which only a
// debug library could tell from the real thing.
func baseXpcall(c *Call) {
	handler := c.anyArg(1)
	if err := c.try(c.Arg(0), nil); err != nil {
		var result Value = String("error in error handling")
		c.protect(func() { result = c.Call1(handler, err.value) })
		c.Return(Bool(false), result)
	}
}

func (s *State) isCallable(v Value) bool {
	return v.Type() == glua.LTFunction || s.metafield(v, "__call") != Nil
}

// try calls fn and, if it succeeds, returns true and its results to Lua.
func (c *Call) try(fn Value, args []Value) *Error {
	return c.protect(func() {
		if !c.isCallable(fn) {
			message := "attempt to call a " + TypeName(fn) + " value"
			panic(&Error{Message: message, value: String(message)})
		}
		results := c.call(fn, args...)
		c.Return(Bool(true))
		c.Return(results...)
	})
}

// tostring numbers tables and functions in the order that they are shown,
// where Lua gives an address, so that a run prints the same every time.
func (s *State) tostring(v Value) Value {
	if handler := s.metafield(v, "__tostring"); handler != Nil {
		return s.Call1(handler, v)
	}
	if text, ok := ToString(v); ok {
		return String(text)
	}
	if v == Nil || v.Type() == glua.LTBool {
		return String(v.String())
	}
	if s.identities == nil {
		s.identities = map[Value]int{}
	}
	if s.identities[v] == 0 {
		s.Charge(4 * stepsPerHashStore)
		s.identities[v] = len(s.identities) + 1
	}
	return String(fmt.Sprintf("%s: 0x%08x", TypeName(v), s.identities[v]))
}

func basePrint(c *Call) {
	texts, size := make([]string, len(c.Args)), 0
	for i := range texts {
		text, ok := ToString(c.tostring(c.Arg(i)))
		if !ok {
			panic(Errorf("'tostring' must return a string to 'print'"))
		}
		texts[i], size = text, size+len(text)
	}
	c.Allocate(size)
	c.reserve(size)
	c.Print(strings.Join(texts, "\t") + "\n")
}

func baseNext(c *Call) {
	if key, value := c.nextKey(c.TableArg(0), c.Arg(1)); key != Nil {
		c.Return(key, value)
		return
	}
	c.Return(Nil)
}

func ipairsStep(c *Call) {
	if key, value := c.nextIndex(c.TableArg(0), c.IntArg(1)); key != Nil {
		c.Return(key, value)
	}
}

func baseRawequal(c *Call) {
	c.payToCompare(c.anyArg(0), c.anyArg(1))
	c.Return(Bool(c.Arg(0) == c.Arg(1)))
}

func baseRawget(c *Call) {
	table, key := c.TableArg(0), c.anyArg(1)
	c.payToHash(key)
	c.Return(table.RawGet(key))
}

func baseRawset(c *Call) {
	table, key, value := c.TableArg(0), c.anyArg(1), c.anyArg(2)
	n, isNumber := key.(Number)
	if key == Nil || isNumber && math.IsNaN(float64(n)) {
		panic(Errorf("table index is %s", Summary(key)))
	}
	c.payToStore(table, key)
	table.RawSet(key, value)
	c.Return(table)
}

func baseSelect(c *Call) {
	count := len(c.Args) - 1
	if c.Arg(0) == String("#") {
		c.Return(c.Int(count))
		return
	}
	from := c.IntArg(0)
	if from < 0 {
		from += count + 1
	}
	if from < 1 {
		panic(c.BadArg(0, "a position among the values"))
	}
	c.Charge(count / 8)
	c.Return(c.Args[min(from, count+1):]...)
}

func baseUnpack(c *Call) {
	list := c.TableArg(0)
	from, to := c.OptionalInt(1, 1), c.OptionalInt(2, Length(list))
	if to-from >= MaxResults {
		panic(Errorf("too many results to unpack"))
	}
	for i := from; i <= to; i++ {
		c.Return(At(list, i))
	}
	c.Charge(len(c.results))
}

func baseTonumber(c *Call) {
	base := c.OptionalInt(1, 10)
	if base < 2 || base > 36 {
		panic(c.BadArg(1, "a number from 2 to 36"))
	}
	n, ok := c.toNumber(c.anyArg(0))
	if base != 10 {
		digits := strings.Trim(c.StringArg(0), syntax.Spaces)
		if base == 16 {
			digits = strings.TrimPrefix(strings.ToLower(digits), "0x")
		}
		whole, err := strconv.ParseInt(digits, base, 64)
		n, ok = float64(whole), err == nil
	}
	if !ok {
		c.Return(Nil)
		return
	}
	c.Return(Number(n))
}

func baseGetmetatable(c *Call) { c.Return(c.root.GetMetatable(c.anyArg(0))) }

func baseSetmetatable(c *Call) {
	table := c.TableArg(0)
	if c.anyArg(1) != Nil {
		c.TableArg(1)
	}
	if c.metafield(table, "__metatable") != Nil {
		panic(Errorf("cannot change a protected metatable"))
	}
	c.noteMetatable()
	table.Metatable = c.Arg(1)
	c.Return(table)
}
