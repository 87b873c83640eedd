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

func baseLibrary() *Module {
	next, ipairsStep := Next.Function(""), IpairsStep.Function("")
	quick := Quick(
		Define("ipairs(table)", func(c *Call) { c.Return(ipairsStep, c.TableArg(0), c.Int(0)) }),
		Define("pairs(table)", func(c *Call) { c.Return(next, c.TableArg(0), Nil) }),
		Define("type(value)", func(c *Call) { c.Return(String(TypeName(c.AnyArg(0)))) }),
	)
	builtins := append(quick,
		Define("assert(value, message)", baseAssert),
		Define("collectgarbage(option)", func(c *Call) { c.Return(c.Int(0)) }),
		Define("error(message, level)", baseError),
		Define("getfenv(function)", baseGetfenv),
		Define("getmetatable(value)", baseGetmetatable),
		Define("load(reader, name)", baseLoad),
		Define("loadstring(source, name)", func(c *Call) { loadSource(c, c.StringArg(0)) }),
		Define("pcall(function)", basePcall),
		Define("print(value)", basePrint),
		Define("rawequal(a, b)", baseRawequal),
		Define("rawget(table, key)", baseRawget),
		Define("rawset(table, key, value)", baseRawset),
		Define("select(index)", baseSelect),
		Define("setfenv(function, table)", baseSetfenv),
		Define("setmetatable(table, metatable)", baseSetmetatable),
		Define("tonumber(value, base)", baseTonumber),
		Define("tostring(value)", func(c *Call) { c.Return(tostring(c, c.AnyArg(0))) }),
		Define("unpack(list, first, last)", baseUnpack),
		Define("xpcall(function, handler)", baseXpcall),
		Next,
	)
	return NewModule("", builtins, Field{Name: "_VERSION", Value: String("Lua 5.1")})
}

func baseAssert(c *Call) {
	switch {
	case glua.LVAsBool(c.AnyArg(0)):
		c.Return(c.Args...)
	case c.Has(1):
		panic(&Error{Message: c.StringArg(1)})
	default:
		panic(Errorf("assertion failed!"))
	}
}

func baseError(c *Call) {
	err := &Error{Value: c.Arg(0), Message: "error raised with the value " + Summary(c.Arg(0))}
	if text, ok := ToString(err.Value); ok {
		err.Message = text
		if levels := c.OptionalInt(1, 1); levels > 1 || levels == 1 && !c.CalledByBuiltin() {
			err.Value = c.WithPosition(levels, text)
		}
	}
	panic(err)
}

func basePcall(c *Call) {
	fn := c.AnyArg(0)
	if err := tryCall(c, fn, c.Args[1:]); err != nil {
		c.Return(Bool(false), err.Value)
	}
}

// baseXpcall calls the handler after the stack has unwound, which only a
// debug library could tell from the real thing.
func baseXpcall(c *Call) {
	handler := c.AnyArg(1)
	if err := tryCall(c, c.Arg(0), nil); err != nil {
		var result Value = String("error in error handling")
		c.Protect(func() { result = c.Call1(handler, err.Value) })
		c.Return(Bool(false), result)
	}
}

func tryCall(c *Call, fn Value, args []Value) *Error {
	return try(c, func() []Value {
		if !c.IsCallable(fn) {
			message := "attempt to call a " + TypeName(fn) + " value"
			panic(&Error{Message: message, Value: String(message)})
		}
		return c.CallAll(fn, args...)
	})
}

// try does some work and, if it succeeds, returns true and its results to Lua.
func try(c *Call, work func() []Value) *Error {
	return c.Protect(func() {
		results := work()
		c.Return(Bool(true))
		c.Return(results...)
	})
}

func tostring(c *Call, v Value) Value {
	if method := c.Metafield(v, "__tostring"); method != Nil {
		return c.Call1(method, v)
	}
	switch v.(type) {
	case String:
		return v
	case Number, Bool, *glua.LNilType:
		return String(Summary(v))
	}
	return String(fmt.Sprintf("%s: 0x%08x", TypeName(v), c.Identity(v)))
}

func basePrint(c *Call) {
	texts, size := make([]string, len(c.Args)), 0
	for i := range texts {
		text, ok := ToString(tostring(c, c.Arg(i)))
		if !ok {
			panic(Errorf("'tostring' must return a string to 'print'"))
		}
		texts[i] = text
		size += len(text)
	}
	c.Allocate(size)
	c.Reserve(size)
	c.Print(strings.Join(texts, "\t") + "\n")
}

func baseRawequal(c *Call) {
	c.ChargeComparison(c.AnyArg(0), c.AnyArg(1))
	c.Return(Bool(c.Arg(0) == c.Arg(1)))
}

func baseRawget(c *Call) {
	table, key := c.TableArg(0), c.AnyArg(1)
	c.ChargeKey(key)
	c.Return(table.RawGet(key))
}

func baseRawset(c *Call) {
	table, key, value := c.TableArg(0), c.AnyArg(1), c.AnyArg(2)
	n, isNumber := key.(Number)
	if key == Nil || isNumber && math.IsNaN(float64(n)) {
		panic(Errorf("table index is %s", Summary(key)))
	}
	c.ChargeStore(table, key)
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
	c.Charge(max(0, to-from+1))
}

func baseTonumber(c *Call) {
	base := c.OptionalInt(1, 10)
	if base < 2 || base > 36 {
		panic(c.BadArg(1, "a number from 2 to 36"))
	}
	n, ok := c.ToNumber(c.AnyArg(0))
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

func baseGetmetatable(c *Call) { c.Return(c.LState().GetMetatable(c.AnyArg(0))) }

func baseSetmetatable(c *Call) {
	table := c.TableArg(0)
	if c.AnyArg(1) != Nil {
		c.TableArg(1)
	}
	if c.Metafield(table, "__metatable") != Nil {
		panic(Errorf("cannot change a protected metatable"))
	}
	c.SetMetatable(table, c.Arg(1))
	c.Return(table)
}

// CoreModules returns the standard modules that are written in this package.
func CoreModules() (base, table, coroutine *Module) {
	return baseLibrary(), tableLibrary(), coroutineLibrary()
}
