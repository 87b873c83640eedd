package lua

import (
	"iter"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
)

// A Coroutine runs on a Go coroutine and a stack of its own. The library's
// coroutines would escape the hook, and with it every limit.
type Coroutine struct {
	Value  Value  // what a script holds
	Status string // as coroutine.status gives it

	owner       *State
	stack       vm.Stack
	callsBelow  int // how many were open when it was last resumed
	resumerLine int
	passed      []Value // by a resume, a yield or the final return, whose stack holds them while the other runs
	resume      func() (struct{}, bool)
	yield       func(struct{}) bool
	stop        func()
}

// NewCoroutine returns a suspended coroutine that is to call fn.
func (s *State) NewCoroutine(fn Value) *Coroutine {
	const bytesPerCoroutine = 48 << 10
	s.Allocate(bytesPerCoroutine)
	co := &Coroutine{Status: "suspended", owner: s, stack: s.NewStack()}
	co.Value = &glua.LUserData{Value: co, Metatable: Nil}
	co.resume, co.stop = iter.Pull(func(yield func(struct{}) bool) {
		co.yield = yield
		co.passed = s.CallAll(fn, co.passed...)
	})
	s.coroutines[co] = struct{}{}
	return co
}

// Running returns the coroutine that is running, or nil.
func (s *State) Running() *Coroutine { return s.running }

// Resume runs a coroutine until it yields or returns. An error passes through,
// and leaves the coroutine's frames standing.
func (s *State) Resume(co *Coroutine, args []Value) []Value {
	if co.Status != "suspended" {
		message := "cannot resume " + co.Status + " coroutine"
		panic(&Error{Message: message, Value: String(message)})
	}
	if co.owner != s {
		panic(Errorf("that coroutine belongs to another run, and cannot be resumed from here"))
	}
	resumer := s.running
	if resumer != nil {
		resumer.Status = "normal"
	}
	defer func() {
		s.running = resumer
		if resumer != nil {
			resumer.Status = "running"
		}
		if co.Status != "suspended" {
			co.Status = "dead"
			delete(s.coroutines, co)
		}
	}()
	s.running = co
	s.UseHiddenState()
	co.Status = "running"
	co.passed = args
	co.callsBelow = s.OpenCalls()
	if s.Observer != nil {
		co.resumerLine = s.Line()
	}
	s.PushStack(&co.stack)
	co.resume()
	s.PopStack(&co.stack)
	return co.passed
}

// ResumeWrapped is like [State.Resume], for the function that coroutine.wrap
// returns. As PUC Lua does, it puts the caller's position before the text of an error.
func (s *State) ResumeWrapped(co *Coroutine, args []Value) (results []Value) {
	caller, hasPosition := s.luaFrame(), !s.CalledByBuiltin()
	err := catch(func() { results = s.Resume(co, args) })
	if err == nil {
		return results
	}
	if err.Limit == 0 {
		s.setValue(err)
		s.Allocate(textLength(err.Value))
		if text, ok := ToString(err.Value); ok && hasPosition {
			err.Value = String(where(caller) + text)
		}
	}
	panic(err)
}

// Yield suspends the running coroutine, and returns what it is resumed with.
func (s *State) Yield(values []Value) []Value {
	const stepsPerSwitch = 20
	co := s.running
	if co == nil {
		panic(Errorf("attempt to yield from outside a coroutine"))
	}
	s.Charge(stepsPerSwitch)
	s.UseHiddenState()
	calls := s.OpenCalls() - co.callsBelow
	isObserved := s.Observer != nil && calls > 0
	if isObserved {
		s.Observer.Suspend(co, calls, values)
		s.pause()
	}
	co.Status, co.passed = "suspended", values
	if !co.yield(struct{}{}) {
		panic(&Error{Limit: Interrupted})
	}
	if isObserved {
		s.Observer.Resume(co, co.passed)
		s.pause()
	}
	return co.passed
}
