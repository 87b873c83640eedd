package stdlib

import "github.com/mazelab/mazelab/bindings/internal/lua"

func coroutineLibrary() *lua.Module {
	return lua.NewModule("coroutine", []*lua.Builtin{
		lua.Define("create(function)", func(c *lua.Call) { c.Return(c.NewCoroutine(c.FunctionArg(0)).Value) }),
		lua.Define("resume(coroutine)", coroutineResume),
		lua.Define("running()", coroutineRunning),
		lua.Define("status(coroutine)", func(c *lua.Call) { c.Return(lua.String(c.CoroutineArg(0).Status)) }),
		lua.Define("wrap(function)", coroutineWrap),
		lua.Define("yield(value)", func(c *lua.Call) { c.Return(c.Yield(c.Args)...) }),
	})
}

func coroutineResume(c *lua.Call) {
	co := c.CoroutineArg(0)
	if err := try(c, func() []lua.Value { return c.Resume(co, c.Args[1:]) }); err != nil {
		c.Return(lua.Bool(false), err.Value)
	}
}

func coroutineWrap(c *lua.Call) {
	co := c.NewCoroutine(c.FunctionArg(0))
	c.Return(lua.Define("coroutine()", func(c *lua.Call) { c.Return(c.ResumeWrapped(co, c.Args)...) }).Function(""))
}

func coroutineRunning(c *lua.Call) {
	if c.Running() == nil {
		c.Return(lua.Nil)
		return
	}
	c.Return(c.Running().Value)
}
