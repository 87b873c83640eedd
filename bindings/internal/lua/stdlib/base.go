package stdlib

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// maxResults is the most values that one call may return, as in PUC Lua.
const maxResults = 8000

func baseLibrary() *lua.Module {
	next, ipairsStep := lua.Next.Function(""), lua.IpairsStep.Function("")
	quick := lua.Quick(
		lua.Define("ipairs(table)", func(c *lua.Call) { c.Return(ipairsStep, c.TableArg(0), c.Int(0)) }),
		lua.Define("pairs(table)", func(c *lua.Call) { c.Return(next, c.TableArg(0), lua.Nil) }),
		lua.Define("setmetatable(table, metatable)", baseSetmetatable),
		lua.Define("type(value)", func(c *lua.Call) { c.Return(lua.String(lua.TypeName(c.AnyArg(0)))) }),
	)
	builtins := append(quick,
		lua.Define("assert(value, message)", baseAssert),
		lua.Define("collectgarbage(option)", func(c *lua.Call) { c.Return(c.Int(0)) }),
		lua.Define("error(message, level)", baseError),
		lua.Define("getfenv(function)", baseGetfenv),
		lua.Define("getmetatable(value)", baseGetmetatable),
		lua.Define("load(reader, name)", baseLoad),
		lua.Define("loadstring(source, name)", func(c *lua.Call) { loadSource(c, c.StringArg(0)) }),
		lua.Define("pcall(function)", basePcall),
		lua.Define("print(value)", basePrint),
		lua.Define("rawequal(a, b)", baseRawequal),
		lua.Define("rawget(table, key)", baseRawget),
		lua.Define("rawset(table, key, value)", baseRawset),
		lua.Define("select(index)", baseSelect),
		lua.Define("setfenv(function, table)", baseSetfenv),
		lua.Define("tonumber(value, base)", baseTonumber),
		lua.Define("tostring(value)", func(c *lua.Call) { c.Return(tostring(c, c.AnyArg(0))) }),
		lua.Define("unpack(list, first, last)", baseUnpack),
		lua.Define("xpcall(function, handler)", baseXpcall),
		lua.Next,
	)
	return lua.NewModule("", builtins, lua.Field{Name: "_VERSION", Value: lua.String("Lua 5.1")})
}

func baseAssert(c *lua.Call) {
	switch {
	case lua.IsTrue(c.AnyArg(0)):
		c.Return(c.Args...)
	case c.Has(1):
		panic(&lua.Error{Message: c.StringArg(1)})
	default:
		panic(lua.Errorf("assertion failed!"))
	}
}

func baseError(c *lua.Call) {
	err := &lua.Error{Value: c.Arg(0), Message: "error raised with the value " + lua.Summary(c.Arg(0))}
	if text, ok := lua.ToString(err.Value); ok {
		err.Message = text
		if levels := c.OptionalInt(1, 1); levels > 1 || levels == 1 && !c.CalledByBuiltin() {
			err.Value = c.WithPosition(levels, text)
		}
	}
	panic(err)
}

func basePcall(c *lua.Call) {
	fn := c.AnyArg(0)
	if err := tryCall(c, fn, c.Args[1:]); err != nil {
		c.Return(lua.Bool(false), err.Value)
	}
}

// baseXpcall calls the handler after the stack has unwound, which only a
// debug library could tell from the real thing.
func baseXpcall(c *lua.Call) {
	handler := c.AnyArg(1)
	if err := tryCall(c, c.Arg(0), nil); err != nil {
		var result lua.Value = lua.String("error in error handling")
		c.Protect(func() { result = c.Call1(handler, err.Value) })
		c.Return(lua.Bool(false), result)
	}
}

func tryCall(c *lua.Call, fn lua.Value, args []lua.Value) *lua.Error {
	return try(c, func() []lua.Value {
		if !c.IsCallable(fn) {
			message := "attempt to call a " + lua.TypeName(fn) + " value"
			panic(&lua.Error{Message: message, Value: lua.String(message)})
		}
		return c.CallAll(fn, args...)
	})
}

// try does some work and, if it succeeds, returns true and its results to Lua.
func try(c *lua.Call, work func() []lua.Value) *lua.Error {
	return c.Protect(func() {
		results := work()
		c.Return(lua.Bool(true))
		c.Return(results...)
	})
}

func tostring(c *lua.Call, v lua.Value) lua.Value {
	if method := c.Metafield(v, "__tostring"); method != lua.Nil {
		return c.Call1(method, v)
	}
	switch v.(type) {
	case lua.String:
		return v
	case lua.Number, lua.Bool, *glua.LNilType:
		return lua.String(lua.Summary(v))
	}
	return lua.String(fmt.Sprintf("%s: 0x%08x", lua.TypeName(v), c.Identity(v)))
}

func basePrint(c *lua.Call) {
	texts, size := make([]string, len(c.Args)), 0
	for i := range texts {
		text, ok := lua.ToString(tostring(c, c.Arg(i)))
		if !ok {
			panic(lua.Errorf("'tostring' must return a string to 'print'"))
		}
		texts[i] = text
		size += len(text)
	}
	c.Allocate(size)
	c.Reserve(size)
	c.Print(strings.Join(texts, "\t") + "\n")
}

func baseRawequal(c *lua.Call) {
	c.ChargeComparison(c.AnyArg(0), c.AnyArg(1))
	c.Return(lua.Bool(c.Arg(0) == c.Arg(1)))
}

func baseRawget(c *lua.Call) {
	table, key := c.TableArg(0), c.AnyArg(1)
	c.ChargeKey(key)
	c.Return(table.RawGet(key))
}

func baseRawset(c *lua.Call) {
	table, key, value := c.TableArg(0), c.AnyArg(1), c.AnyArg(2)
	n, isNumber := key.(lua.Number)
	if key == lua.Nil || isNumber && math.IsNaN(float64(n)) {
		panic(lua.Errorf("table index is %s", lua.Summary(key)))
	}
	c.ChargeStore(table, key)
	table.RawSet(key, value)
	c.Return(table)
}

func baseSelect(c *lua.Call) {
	count := len(c.Args) - 1
	if c.Arg(0) == lua.String("#") {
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

func baseUnpack(c *lua.Call) {
	list := c.TableArg(0)
	from, to := c.OptionalInt(1, 1), c.OptionalInt(2, lua.Length(list))
	if to-from >= maxResults {
		panic(lua.Errorf("too many results to unpack"))
	}
	for i := from; i <= to; i++ {
		c.Return(lua.At(list, i))
	}
	c.Charge(max(0, to-from+1))
}

func baseTonumber(c *lua.Call) {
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
		c.Return(lua.Nil)
		return
	}
	c.Return(lua.Number(n))
}

func baseGetmetatable(c *lua.Call) { c.Return(c.LState().GetMetatable(c.AnyArg(0))) }

func baseSetmetatable(c *lua.Call) {
	table := c.TableArg(0)
	if c.AnyArg(1) != lua.Nil {
		c.TableArg(1)
	}
	if c.Metafield(table, "__metatable") != lua.Nil {
		panic(lua.Errorf("cannot change a protected metatable"))
	}
	c.SetMetatable(table, c.Arg(1))
	c.Return(table)
}
