package stdlib

import (
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua"
)

// sandboxLibraries returns what is left of the libraries that reach outside.
// The rest of their functions exist only to say why they do nothing.
func sandboxLibraries() []*lua.Module {
	const stepsPerSecond = 50e6
	return []*lua.Module{
		lua.NewModule("", refusals("dofile loadfile module require")),
		lua.NewModule("debug", append(refusals("debug getfenv gethook getinfo getlocal getmetatable getregistry "+
			"getupvalue setfenv sethook setlocal setmetatable setupvalue"),
			// This is for xpcall(f, debug.traceback).
			lua.Define("traceback(message)", func(c *lua.Call) { c.Return(c.Arg(0)) }),
		)),
		lua.NewModule("package", refusals("loadlib seeall")),
		lua.NewModule("io", append(refusals("close input lines open output popen read tmpfile type"),
			lua.Define("write(value)", ioWrite),
			lua.Define("flush()", func(*lua.Call) {}),
		)),
		lua.NewModule("os", append(refusals("date difftime execute exit getenv remove rename setlocale tmpname"),
			// Both stand in for the clock, which would make one run differ from the next.
			lua.Define("clock()", func(c *lua.Call) {
				c.UseHiddenState()
				c.Return(lua.Number(float64(c.Steps()) / stepsPerSecond))
			}),
			lua.Define("time()", func(c *lua.Call) { c.Return(lua.Number(c.Seed())) }),
		)),
	}
}

func refusals(names string) []*lua.Builtin {
	var builtins []*lua.Builtin
	for name := range strings.FieldsSeq(names) {
		builtins = append(builtins, lua.Define(name+"()", refuse))
	}
	return builtins
}

func refuse(c *lua.Call) {
	const reason = "scripts cannot reach files, programs, the environment or the network"
	panic(lua.Errorf("%s is not available: %s", c.Name(), reason).WithHint(
		"That keeps it safe to run anyone's script. Keep all your code in one file, and use print for output."))
}

func ioWrite(c *lua.Call) {
	for i := range c.Args {
		c.Print(c.StringArg(i))
	}
}
