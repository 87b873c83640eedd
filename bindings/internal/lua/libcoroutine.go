package lua

func coroutineLibrary() *Module {
	return NewModule("coroutine", []*Builtin{
		Define("create(function)", func(c *Call) { c.Return(c.NewCoroutine(c.FunctionArg(0)).Value) }),
		Define("resume(coroutine)", coroutineResume),
		Define("running()", coroutineRunning),
		Define("status(coroutine)", func(c *Call) { c.Return(String(c.CoroutineArg(0).Status)) }),
		Define("wrap(function)", coroutineWrap),
		Define("yield(value)", func(c *Call) { c.Return(c.Yield(c.Args)...) }),
	})
}

func coroutineResume(c *Call) {
	co := c.CoroutineArg(0)
	if err := try(c, func() []Value { return c.Resume(co, c.Args[1:]) }); err != nil {
		c.Return(Bool(false), err.Value)
	}
}

func coroutineWrap(c *Call) {
	co := c.NewCoroutine(c.FunctionArg(0))
	c.Return(Define("coroutine()", func(c *Call) { c.Return(c.ResumeWrapped(co, c.Args)...) }).Function(""))
}

func coroutineRunning(c *Call) {
	if c.Running() == nil {
		c.Return(Nil)
		return
	}
	c.Return(c.Running().Value)
}
