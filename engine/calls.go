package engine

import "runtime"

// A Cost is the work that a run took.
type Cost struct {
	CallsMade int64 // by the strategy, traced or not
	MaxDepth  int   // the longest chain of calls, tail calls included
	MaxStack  int   // the most frames held at once
	Steps     int64 // as [Limits] counts them
}

// SetCost is for a strategy that counts its own calls, and so does not use [Walk.Enter].
// If MaxStack or Steps is 0, each call counts as a frame or a step.
func (w *Walk) SetCost(c Cost) { w.cost = c }

// Enter begins a call of a native search, so that it is limited and traced as
// a script's would be. Each Enter is paired with a [Walk.Leave]. Like a broken
// rule, a spent budget or an ended context panics with a [*Stop].
func (w *Walk) Enter(fn *Func, args ...int) {
	w.depth++
	w.cost.CallsMade++
	if w.depth > w.cost.MaxDepth || w.cost.CallsMade > w.recheck {
		w.checkBudgets()
	}
	if runtime.GOARCH == "wasm" && w.depth%1024 == 0 {
		runtime.Gosched() // this unwinds the browser's own stack, which is small
	}
	if w.tracer != nil {
		w.traceEnter(fn, args)
	}
}

// Leave ends the call that [Walk.Enter] began, and returns result.
func (w *Walk) Leave(result bool) bool {
	w.depth--
	if w.tracer != nil {
		w.tracer.Return(Values{Bool(result)})
	}
	return result
}

func (w *Walk) traceEnter(fn *Func, args []int) {
	values := make(Values, 0, 4)
	for _, arg := range args {
		values = append(values, Number(float64(arg)))
	}
	w.tracer.Call(fn, values)
}

func (w *Walk) checkBudgets() {
	const callsBetweenChecks = 4096
	if w.depth > w.limits.Depth {
		panic(w.limits.Exceeded(DepthLimit))
	}
	w.cost.MaxDepth = max(w.cost.MaxDepth, w.depth)
	switch calls := w.cost.CallsMade; {
	case calls <= w.recheck:
	case calls > w.limits.Steps:
		panic(w.limits.Exceeded(StepLimit))
	case w.ctx.Err() != nil:
		panic(&Stop{Cause: Interrupted, Message: "interrupted"})
	default:
		w.recheck = min(calls+callsBetweenChecks, w.limits.Steps)
	}
}
