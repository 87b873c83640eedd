package page

import "github.com/mazelab/mazelab/engine/replay"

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
}

type loggedCall struct {
	event, depth int
	caller       int  // its event, or -1
	newest       bool // whether it is among the newestCalls at any keyframe
}

// follow catches up with a replay, and returns the index of its innermost call, or -1.
func (l *callLog) follow(r *replay.Replay) int {
	kept := min(len(l.open), r.Depth())
	for kept > 0 && l.calls[l.open[kept-1]].event != r.Began(kept) {
		kept--
	}
	l.open = l.open[:kept]
	for depth := kept + 1; depth <= r.Depth(); depth++ {
		call := loggedCall{event: r.Began(depth), depth: depth, caller: -1}
		if depth > 1 {
			call.caller = r.Began(depth - 1)
		}
		l.open = append(l.open, len(l.calls))
		l.calls = append(l.calls, call)
	}
	innermost := -1
	for _, innermost = range l.open[max(0, len(l.open)-newestCalls):] {
		l.calls[innermost].newest = true
	}
	return innermost
}

// listCalls fills in the walk's calls, and reports whether it had room for all that were logged.
func (r *recorder) listCalls() (all bool) {
	all = len(r.calls.calls) <= maxCalls
	r.Calls = make([]call, 0, min(len(r.calls.calls), maxCalls))
	listed, isMinor := make([]int, len(r.calls.calls)), r.run.Minor()
	values := r.run.Values()
	r.Repeats = values.Summary()
	for i, logged := range r.calls.calls {
		if !all && !logged.newest {
			continue
		}
		c := r.run.Call(logged.event)
		entry := call{
			Name: r.run.WithoutFolder(c.Name), Depth: logged.depth, Cell: r.run.Index(c.Cell), Line: c.Line,
			From: r.keyframeAt(replay.After(logged.event)), Result: r.run.WithoutFolder(c.Result), Path: c.Homing,
			Minor: logged.caller >= 0 && isMinor(logged.event, logged.caller),
		}
		for _, out := range r.run.Printouts(logged.event) {
			entry.Prints = append(entry.Prints, printout{r.keyframeAt(out.Moment), r.run.WithoutFolder(out.Text)})
		}
		if c.Result != "" {
			working := values.Of(logged.event)
			entry.To, entry.How = r.keyframeAt(replay.After(c.Match)), r.run.WithoutFolder(working.How)
			entry.Remark, entry.Repeat = working.Remark(), working.Repeat
		}
		listed[i] = len(r.Calls)
		r.Calls = append(r.Calls, entry)
	}
	for i := range r.Keyframes {
		if k := &r.Keyframes[i]; k.Call >= 0 {
			k.Call = listed[k.Call]
		}
	}
	return all
}
