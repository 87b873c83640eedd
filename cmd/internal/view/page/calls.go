package page

import (
	"slices"

	"github.com/mazelab/mazelab/engine/replay"
)

// A walk lists every call that is open at a keyframe if there are no more than
// maxCalls of them, and otherwise only the newestCalls of each keyframe.
const (
	maxCalls    = 400_000
	newestCalls = 4
)

// A callLog gathers the calls that are open at the keyframes, in the order in which they begin.
type callLog struct {
	calls []loggedCall
	open  []int // indexes in calls, outermost first

	indexes map[int]int // by event, if the run has calls that leave the stack and come back
}

type loggedCall struct {
	event, depth int
	caller       int  // its index in the log, or -1
	isKept       bool // whether any keyframe has it among its newestCalls or its Resumers
}

// follow catches up with a replay, and tells a keyframe which calls are open, by their indexes in the log.
func (l *callLog) follow(r *replay.Replay, k *keyframe) {
	if l.indexes == nil && r.Record.HasSuspensions() {
		l.indexes = map[int]int{}
	}
	l.open = l.open[:r.StillOpen(len(l.open), func(depth int) int { return l.calls[l.open[depth-1]].event })]
	for depth := len(l.open) + 1; depth <= r.Depth(); depth++ {
		l.open = append(l.open, l.find(r.Began(depth)))
	}
	k.Call = -1
	for _, k.Call = range l.open[max(0, len(l.open)-newestCalls):] {
		l.calls[k.Call].isKept = true
	}
	if l.indexes == nil {
		return
	}
	below := -1
	for _, call := range l.open {
		if l.calls[call].caller != below {
			if k.Resumers == nil {
				k.Resumers = map[int]int{}
			}
			k.Resumers[call], k.Depth = below, len(l.open)
			l.calls[call].isKept = true
			if below >= 0 {
				l.calls[below].isKept = true
			}
		}
		below = call
	}
}

// find returns the index of a call. One that is new is added, as a callee of the innermost open one.
func (l *callLog) find(event int) int {
	if i, ok := l.indexes[event]; ok { // it has been suspended
		return i
	}
	if l.indexes != nil {
		l.indexes[event] = len(l.calls)
	}
	call := loggedCall{event: event, depth: 1, caller: -1}
	if len(l.open) > 0 {
		call.caller = l.open[len(l.open)-1]
		call.depth = l.calls[call.caller].depth + 1
	}
	l.calls = append(l.calls, call)
	return len(l.calls) - 1
}

// inTreeOrder returns the indexes of the calls, each followed by all that it calls.
// That is the order in which they begin, unless a coroutine takes turns with its resumer.
func (l *callLog) inTreeOrder() []int {
	sizes := make([]int, len(l.calls))
	for i, call := range slices.Backward(l.calls) {
		sizes[i]++
		if call.caller >= 0 {
			sizes[call.caller] += sizes[i]
		}
	}
	order := make([]int, len(l.calls))
	next := make([]int, len(l.calls)+1) // the place of the next callee, by its caller's index plus one
	for i, call := range l.calls {
		place := next[call.caller+1]
		order[place], next[i+1] = i, place+1
		next[call.caller+1] += sizes[i]
	}
	return order
}

// listCalls fills in the walk's calls, and reports whether it had room for all that were logged.
func (r *recorder) listCalls() (all bool) {
	calls := r.calls.calls
	all = len(calls) <= maxCalls
	r.Calls = make([]call, 0, min(len(calls), maxCalls))
	listed := make([]int, len(calls))
	values := r.run.Derivations()
	r.Repeats = values.Summary()
	for _, i := range r.calls.inTreeOrder() {
		logged := calls[i]
		if !all && !logged.isKept {
			continue
		}
		c := r.run.Call(logged.event)
		entry := call{
			Name: r.run.WithoutFolder(c.Name), Depth: logged.depth, Cell: r.run.Index(c.Cell), Line: c.Line,
			From: r.keyframeAt(replay.After(logged.event)), Result: r.run.WithoutFolder(c.Result), Path: c.FromGoal,
			Minor: logged.caller >= 0 && r.run.IsMinor(logged.event, calls[logged.caller].event),
		}
		for _, out := range r.run.Printouts(logged.event) {
			entry.Prints = append(entry.Prints, printout{r.keyframeAt(out.Moment), r.run.WithoutFolder(out.Text)})
		}
		if c.Result != "" {
			entry.To = r.keyframeAt(replay.After(c.Match))
		}
		if c.Result != "" && r.explains(values) {
			working := values.Of(logged.event)
			entry.How, entry.Remark, entry.Repeat = r.run.WithoutFolder(working.How), working.Remark(), working.Repeat
		}
		if heir, ok := r.run.TailCallee(logged.event); ok {
			entry.Gone = r.keyframeAt(replay.After(heir))
		}
		listed[i] = len(r.Calls)
		r.Calls = append(r.Calls, entry)
	}
	for i := range r.Keyframes {
		r.Keyframes[i].renumber(listed)
	}
	return all
}

// renumber turns indexes in the log into those of the listed calls.
func (k *keyframe) renumber(listed []int) {
	find := func(call int) int {
		if call < 0 {
			return call
		}
		return listed[call]
	}
	k.Call = find(k.Call)
	if k.Resumers == nil {
		return
	}
	resumers := map[int]int{}
	for call, resumer := range k.Resumers {
		resumers[find(call)] = find(resumer)
	}
	k.Resumers = resumers
}
