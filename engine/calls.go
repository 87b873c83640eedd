package engine

import "runtime"

// calls counts the calls of a native search.
type calls struct {
	depth, deepest int
	frames         int // the most at once, of a strategy that counts its own; otherwise each call has one
	total          int64
	steps          int64 // of a strategy that counts its own; otherwise each call is one
	recheck        int64 // the total at which the context and the budget are next looked at
}

// Enter begins a call of a native search, so that it is limited and traced as
// a script's would be. Each Enter is paired with a [Walk.Leave]. Like a broken
// rule, a spent budget or an ended context panics with a [*Stop].
func (w *Walk) Enter(fn *Func, args ...int) {
	c := &w.calls
	c.depth++
	c.total++
	if c.depth > c.deepest || c.total > c.recheck {
		w.checkBudgets()
	}
	if runtime.GOARCH == "wasm" && c.depth%1024 == 0 {
		runtime.Gosched() // this unwinds the browser's own stack, which is small
	}
	if w.tracer != nil {
		w.traceEnter(fn, args)
	}
}

// Leave ends the call that [Walk.Enter] began, and returns result.
func (w *Walk) Leave(result bool) bool {
	w.calls.depth--
	if w.tracer != nil {
		w.tracer.Return(Values{Bool(result)})
	}
	return result
}

// ReachedDepth notes that a strategy which counts its own calls had this many open.
func (w *Walk) ReachedDepth(depth int) { w.calls.deepest = max(w.calls.deepest, depth) }

// HeldFrames notes that a strategy which makes tail calls held this many frames at most.
func (w *Walk) HeldFrames(frames int) { w.calls.frames = max(w.calls.frames, frames) }

// TookSteps notes that a strategy which counts its own steps took this many.
func (w *Walk) TookSteps(steps int64) { w.calls.steps = steps }

// MadeCalls notes that a strategy which counts its own calls made this many.
func (w *Walk) MadeCalls(n int64) { w.calls.total += n }

func (w *Walk) traceEnter(fn *Func, args []int) {
	values := make(Values, 0, 4)
	for _, arg := range args {
		values = append(values, Number(float64(arg)))
	}
	w.tracer.Call(fn, values)
}

func (w *Walk) checkBudgets() {
	const callsBetweenChecks = 4096
	c, limits := &w.calls, w.limits
	if c.depth > limits.Depth {
		panic(limits.Exceeded(DepthLimit))
	}
	w.ReachedDepth(c.depth)
	if c.total <= c.recheck {
		return
	}
	if c.total > limits.Steps {
		panic(limits.Exceeded(StepLimit))
	}
	if w.ctx.Err() != nil {
		panic(&Stop{Cause: Interrupted, Message: "interrupted"})
	}
	c.recheck = min(c.total+callsBetweenChecks, limits.Steps)
}
