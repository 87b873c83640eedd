package lua

import (
	"iter"
	"slices"

	glua "github.com/yuin/gopher-lua"
)

// A coroutine runs on a Go coroutine and stack segments of its own. The
// library's coroutines would escape the hook, and with it every limit.
type coroutine struct {
	handle       *glua.LUserData
	bottom, top  *thread // its first and its last segment
	status       string
	passed       []Value // by a resume, a yield or the final return
	enter        func() (struct{}, bool)
	stop         func()
	leave        func(struct{}) bool
	resumedAbove height
}

func coroutineLibrary() *Module {
	return NewModule("coroutine", []*Builtin{
		Define("create(function)", func(c *Call) { c.Return(c.newCoroutine(c.functionArg(0)).handle) }),
		Define("resume(coroutine)", coroutineResume),
		Define("running()", coroutineRunning),
		Define("status(coroutine)", func(c *Call) { c.Return(String(c.coroutineArg().status)) }),
		Define("wrap(function)", coroutineWrap),
		Define("yield(value)", coroutineYield),
	})
}

func asCoroutine(v Value) (*coroutine, bool) {
	data, ok := v.(*glua.LUserData)
	if !ok {
		return nil, false
	}
	co, ok := data.Value.(*coroutine)
	return co, ok
}

func (c *Call) coroutineArg() *coroutine {
	co, ok := asCoroutine(c.Arg(0))
	if !ok {
		panic(c.BadArg(0, "a coroutine"))
	}
	return co
}

func (s *State) newCoroutine(fn Value) *coroutine {
	const bytesPerCoroutine = 48 << 10
	s.Allocate(bytesPerCoroutine)
	co := &coroutine{status: "suspended", bottom: s.newThread()}
	co.top, co.handle = co.bottom, &glua.LUserData{Value: co, Metatable: Nil}
	co.enter, co.stop = iter.Pull(func(leave func(struct{}) bool) {
		co.leave = leave
		co.passed = s.call(fn, co.passed...)
	})
	if s.coroutines == nil {
		s.coroutines = map[*coroutine]struct{}{}
	}
	s.coroutines[co] = struct{}{}
	return co
}

// abandon ends a suspended coroutine, by making its yield panic.
func (co *coroutine) abandon() {
	defer func() { _ = recover() }()
	co.stop()
}

// resume runs a coroutine until it yields or returns. An error passes through,
// and leaves the coroutine's frames standing.
func (s *State) resume(co *coroutine, args []Value) []Value {
	if co.status != "suspended" {
		message := "cannot resume " + co.status + " coroutine"
		panic(&Error{Message: message, value: String(message)})
	}
	if co.bottom.state != s {
		panic(Errorf("that coroutine belongs to another run, and cannot be resumed from here"))
	}
	caller, resumer := s.thread, s.running
	if resumer != nil {
		resumer.status = "normal"
	}
	defer func() {
		if s.running = resumer; resumer != nil {
			resumer.status = "running"
		}
		if co.status != "suspended" {
			co.status = "dead"
			delete(s.coroutines, co)
		}
	}()
	co.status, co.passed, co.resumedAbove = "running", slices.Clone(args), caller.height()
	co.bottom.adopt(caller, nest(caller.currentFrame.TailCall))
	s.thread, s.running = co.top, co
	s.reportResumed(co)
	co.enter()
	s.thread = caller
	return co.passed
}

// reportResumed tells the observer that a coroutine's calls are open again.
func (s *State) reportResumed(co *coroutine) {
	if s.Observer == nil {
		return
	}
	var reopen []func()
	for t, f := range s.framesAbove(co.resumedAbove) {
		reopen = append(reopen, func() { s.Observer.Call(s.functions[f.Fn.Proto], t.arguments(f)) })
	}
	for _, report := range slices.Backward(reopen) {
		report()
	}
}

func coroutineYield(c *Call) {
	const stepsPerSwitch = 20
	co := c.running
	if co == nil {
		panic(Errorf("attempt to yield from outside a coroutine"))
	}
	c.Charge(stepsPerSwitch)
	c.reportDropped(co.resumedAbove)
	co.status, co.top, co.passed = "suspended", c.thread, slices.Clone(c.Args)
	if !co.leave(struct{}{}) {
		panic(&Error{Limit: Interrupted})
	}
	c.Return(co.passed...)
}

func coroutineResume(c *Call) {
	co := c.coroutineArg()
	var results []Value
	if err := c.protect(func() { results = c.resume(co, c.Args[1:]) }); err != nil {
		c.Return(Bool(false), err.value)
		return
	}
	c.Return(Bool(true))
	c.Return(results...)
}

func coroutineWrap(c *Call) {
	co := c.newCoroutine(c.functionArg(0))
	c.Return(Define("coroutine()", func(c *Call) {
		defer c.passOnError(c.thread)
		c.Return(c.resume(co, c.Args)...)
	}).Function(""))
}

// passOnError is deferred by a wrapped coroutine. As PUC Lua does, it puts the
// caller's position before the text of an error.
func (s *State) passOnError(caller *thread) {
	cause := recover()
	if cause == nil {
		return
	}
	err, failed := asError(cause), s.thread
	if err.Limit != 0 {
		panic(err)
	}
	s.place(err)
	s.Allocate(textLength(err.value))
	s.thread = caller
	if text, ok := ToString(err.value); ok && !s.calledByBuiltin() {
		err.value = String(s.where(1) + text)
	}
	s.thread = failed
	panic(err)
}

func coroutineRunning(c *Call) {
	if c.running == nil {
		c.Return(Nil)
		return
	}
	c.Return(c.running.handle)
}
