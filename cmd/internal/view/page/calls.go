package page

import (
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A walk lists every call that is open at a keyframe if there are no more than
// maxCalls of them, and otherwise only the newestCalls of each keyframe.
const (
	maxCalls    = 400_000
	newestCalls = 4
)

// A callLog gathers the calls that are open at the keyframes, in the order in which
// they begin. Its first stands for the strategy itself, at depth 0, and is never listed.
type callLog struct {
	calls   []loggedCall
	open    []int       // indexes in calls, by depth
	indexes map[int]int // by event, if the run has calls that leave the stack and come back
}

type loggedCall struct {
	event, depth int
	caller       int  // its index in the log
	isKept       bool // whether any keyframe has it among its newestCalls or its Resumers
}

func newCallLog(rec *engine.Record) callLog {
	l := callLog{calls: []loggedCall{{}}, open: []int{0}}
	if rec.HasSuspensions() {
		l.indexes = map[int]int{}
	}
	return l
}

// follow catches up with a replay, and tells a keyframe which calls are open, by their indexes in the log.
func (l *callLog) follow(r *replay.Replay, k *keyframe) {
	l.open = l.open[:1+r.StillOpen(len(l.open)-1, func(depth int) int { return l.calls[l.open[depth]].event })]
	for depth := len(l.open); depth <= r.Depth(); depth++ {
		l.open = append(l.open, l.find(r.Began(depth)))
	}
	for _, k.Call = range l.open[max(0, len(l.open)-newestCalls):] {
		l.calls[k.Call].isKept = true
	}
	if l.indexes == nil {
		return
	}
	for i, call := range l.open[1:] {
		if below := l.open[i]; below != l.calls[call].caller {
			if k.Resumers == nil {
				k.Resumers = map[int]int{}
			}
			k.Resumers[call], k.Depth = below, r.Depth()
			l.calls[call].isKept, l.calls[below].isKept = true, true
		}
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
	caller := l.open[len(l.open)-1]
	l.calls = append(l.calls, loggedCall{event: event, depth: l.calls[caller].depth + 1, caller: caller})
	return len(l.calls) - 1
}

// inTreeOrder returns the indexes of the calls to list, each followed by all that it calls.
// That is the order in which they begin, unless a coroutine takes turns with its resumer.
func (l *callLog) inTreeOrder() []int {
	inside := make([]int, len(l.calls)) // how many calls each leads to
	for i := len(l.calls) - 1; i > 0; i-- {
		inside[l.calls[i].caller] += 1 + inside[i]
	}
	order := make([]int, inside[0])
	next := make([]int, len(l.calls)) // the place of each call's next callee
	for i := 1; i < len(l.calls); i++ {
		place := next[l.calls[i].caller]
		order[place], next[i] = i, place+1
		next[l.calls[i].caller] += 1 + inside[i]
	}
	return order
}

// listCalls fills in the walk's calls, and reports whether it had room for all that were logged.
func (r *recorder) listCalls() (all bool) {
	calls, order := r.calls.calls, r.calls.inTreeOrder()
	all = len(order) <= maxCalls
	r.Calls = make([]call, 0, min(len(order), maxCalls))
	listed := make([]int, len(calls))
	listed[0] = -1
	values := r.run.Derivations()
	r.Repeats = values.Summary()
	for _, i := range order {
		logged := calls[i]
		if !all && !logged.isKept {
			continue
		}
		c := r.run.Call(logged.event)
		entry := call{
			Name: r.run.WithoutFolder(c.Name), Depth: logged.depth, Cell: r.run.Index(c.Cell), Line: c.Line,
			From: r.keyframeAt(replay.After(logged.event)), Result: r.run.WithoutFolder(c.Result), Path: c.FromGoal,
			Minor: logged.depth > 1 && r.run.IsMinor(logged.event, calls[logged.caller].event),
		}
		for _, out := range r.run.Printouts(logged.event) {
			entry.Prints = append(entry.Prints, printout{r.keyframeAt(out.Moment), r.run.WithoutFolder(out.Text)})
		}
		if c.Result != "" {
			entry.To = r.keyframeAt(replay.After(c.Match))
		}
		if c.Result != "" && r.explains(values) {
			working := values.Of(logged.event)
			entry.How = r.run.WithoutFolder(working.How)
			entry.Remark = working.Remark()
			entry.Repeat = working.Repeat
		}
		if callee, ok := r.run.TailCallee(logged.event); ok {
			entry.Gone = r.keyframeAt(replay.After(callee))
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
	k.Call = listed[k.Call]
	if k.Resumers == nil {
		return
	}
	resumers := map[int]int{}
	for call, resumer := range k.Resumers {
		resumers[listed[call]] = listed[resumer]
	}
	k.Resumers = resumers
}
