package lua

import (
	"iter"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
)

// A Coroutine runs on a Go coroutine and a stack of its own. The library's
// coroutines would escape the hook, and with it every limit.
type Coroutine struct {
	Value  Value  // what a script holds
	Status string // as coroutine.status gives it

	owner        *State
	stack        vm.Stack
	resumedAbove vm.Height
	passed       []Value // by a resume, a yield or the final return
	resume       func() (struct{}, bool)
	yield        func(struct{}) bool
	stop         func()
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
	co.Status, co.passed, co.resumedAbove = "running", slices.Clone(args), s.Height()
	s.PushStack(co.stack)
	if s.Observer != nil { // the coroutine's calls are open again
		for _, f := range slices.Backward(slices.Collect(s.FramesAbove(co.resumedAbove))) {
			s.Observer.Call(s.functions[f.Proto()], f.Args())
		}
	}
	co.resume()
	co.stack = s.PopStack(co.stack)
	return co.passed
}

// ResumeWrapped is like [State.Resume], for the function that coroutine.wrap
// returns. As PUC Lua does, it puts the caller's position before the text of an error.
func (s *State) ResumeWrapped(co *Coroutine, args []Value) (results []Value) {
	caller, hasPosition := s.frameAt(1), !s.CalledByBuiltin()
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
	s.reportDropped(co.resumedAbove)
	co.Status, co.passed = "suspended", slices.Clone(values)
	if !co.yield(struct{}{}) {
		panic(&Error{Limit: Interrupted})
	}
	return co.passed
}
