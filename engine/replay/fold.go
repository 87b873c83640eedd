package replay

import (
	"cmp"
	"iter"
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// rows yields the tree from top to bottom. It keeps its own stack, since a
// record may be millions of calls deep.
func (t *Tree) rows() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		todo := push(nil, slices.Collect(callsBetween(t.rec, 0, t.rec.Len())), Row{Level: -1})
		for len(todo) > 0 {
			r := todo[len(todo)-1]
			children := t.children(&r)
			if !yield(r) {
				return
			}
			if corridor, end := t.corridorBelow(r, children); corridor.Corridor >= t.shortestCorridor() {
				if !yield(corridor) {
					return
				}
				r, children = corridor, end
			}
			todo = push(todo[:len(todo)-1], children, r)
		}
	}
}

// shortestCorridor returns the fewest calls that are worth folding. Values are worth more rows.
func (t *Tree) shortestCorridor() int {
	if t.Values.Any() {
		return 6
	}
	return 2
}

// push adds the rows of a parent's calls so that the first is on top.
func push(todo []Row, calls []int, parent Row) []Row {
	for i, call := range slices.Backward(calls) {
		todo = append(todo, Row{Event: call, Depth: parent.Depth + 1, Level: parent.Level + 1, Last: i == len(calls)-1})
	}
	return todo
}

// children returns the calls that get rows directly inside r, and counts the others in r.
func (t *Tree) children(r *Row) []int {
	end := t.rec.Event(r.Event).Match
	if r.Depth == t.opts.Depth || t.HidesDeadEnds && !t.onPath(r.Event) || t.hidesRepeat(r.Event) {
		r.Inside = t.countCalls(r.Event+1, end)
		return nil
	}
	calls := slices.Collect(callsBetween(t.rec, r.Event+1, end))
	if t.opts.Unfold {
		return calls
	}
	return slices.DeleteFunc(calls, func(call int) bool {
		switch {
		case !t.isMinor(call, r.Event), t.Values.explanation.Results[call].Memo:
			return false
		case t.isRecursive(call):
			r.BaseCases++
		default:
			r.Helpers++
		}
		return true
	})
}

// hidesRepeat reports whether a call is folded because all that it calls has been shown before.
func (t *Tree) hidesRepeat(call int) bool {
	if t.opts.Unfold || t.Values.Repeats == 0 || t.Values.Varies {
		return false
	}
	_, repeat := t.Values.timesOf(call, t.rec.Event(call))
	return repeat
}

// countCalls counts all the calls among the events from first up to end.
func (t *Tree) countCalls(first, end int) int {
	count := 0
	for i := first; i < end; i++ {
		if t.rec.Kind(i) == engine.Call {
			count++
		}
	}
	return count
}

func (t *Tree) isRecursive(call int) bool { return t.recursive[t.rec.Event(call).Func] }

// isMinor reports whether a call can be folded into its caller. It must return
// without recursing, and either leave the maze alone or be a recursion's helper.
func (t *Tree) isMinor(call, caller int) bool {
	e := t.rec.Event(call)
	end := e.Match
	if end == t.rec.Len() || t.replay.onPath(call, end) {
		return false
	}
	helper := !t.recursive[e.Func] && t.isRecursive(caller)
	for i := call + 1; i < end; i++ {
		switch t.rec.Kind(i) {
		case engine.Call:
			if t.isRecursive(i) {
				return false
			}
		case engine.Move, engine.Turn, engine.Mark, engine.Sight, engine.Build, engine.Carve:
			if !helper {
				return false
			}
		}
	}
	return true
}

// corridorBelow follows the calls below parent for as long as each only leads
// on to the next. It returns them as one row, and the call that they lead to.
func (t *Tree) corridorBelow(parent Row, children []int) (Row, []int) {
	corridor := Row{Event: parent.Event, Depth: parent.Depth, Level: parent.Level + 1, Last: true}
	for !t.opts.Unfold && !t.replay.builds && len(children) == 1 {
		r := Row{Event: children[0], Depth: corridor.Depth + 1}
		next := t.children(&r)
		if len(next) != 1 || !t.leadsOn(corridor.Event, r.Event, next[0]) {
			break
		}
		corridor.first = cmp.Or(corridor.first, r.Event)
		corridor.Event, corridor.Depth, children = r.Event, r.Depth, next
		corridor.Corridor++
	}
	return corridor, children
}

// leadsOn reports whether a call is of no interest between its caller and its
// one callee: it ends as the callee does, and it goes straight on or has no choice.
func (t *Tree) leadsOn(caller, call, callee int) bool {
	if t.onPath(call) != t.onPath(callee) || t.replay.tone(call) != t.replay.tone(callee) {
		return false
	}
	if times, _ := t.Values.timesOf(call, t.rec.Event(call)); times > 0 && !t.Values.Varies {
		return false
	}
	from, at, to := t.rec.Event(caller).Cell, t.rec.Event(call).Cell, t.rec.Event(callee).Cell
	straight := at.Row-from.Row == to.Row-at.Row && at.Col-from.Col == to.Col-at.Col
	return straight || at == from || from != to && t.openSides(at) <= 2
}

// openSides counts the sides of a cell that are not walls.
func (t *Tree) openSides(c engine.Cell) int {
	ways := 0
	for _, neighbor := range c.Neighbors() {
		if !t.rec.Maze().IsWall(neighbor) {
			ways++
		}
	}
	return ways
}
