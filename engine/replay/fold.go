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
		todo := t.push(nil, slices.Collect(t.rec.OwnEvents(engine.Main, engine.Call)), Row{Level: -1})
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
			todo = t.push(todo[:len(todo)-1], children, r)
		}
	}
}

// shortestCorridor returns the fewest calls that are worth folding. Values are worth more rows.
func (t *Tree) shortestCorridor() int {
	if t.Derivations.Any() {
		return 6
	}
	return 2
}

// push adds the rows of a parent's calls so that the first is on top.
func (t *Tree) push(todo []Row, calls []int, parent Row) []Row {
	for i, call := range slices.Backward(calls) {
		row := t.below(parent, call)
		row.Last = i == len(calls)-1
		todo = append(todo, row)
	}
	return todo
}

// below returns the row of a call that parent's call makes.
func (t *Tree) below(parent Row, call int) Row {
	row := Row{Event: call, Depth: parent.Depth + 1, Frames: parent.Frames + 1, Level: parent.Level + 1}
	if t.isTail(call) {
		row.Frames--
	}
	return row
}

func (t *Tree) isTail(call int) bool { return t.replay.HasTailCalls() && t.rec.Event(call).Tail }

// children returns the calls that get rows directly inside r, and counts the others in r.
func (t *Tree) children(r *Row) []int {
	if r.Depth == t.opts.Depth || t.HidesDeadEnds && !t.replay.onPath(r.Event) || t.hidesRepeat(r.Event) {
		r.Inside = t.countInside(r.Event)
		return nil
	}
	calls := slices.Collect(t.rec.OwnEvents(r.Event, engine.Call))
	if t.opts.Unfold {
		return calls
	}
	return slices.DeleteFunc(calls, func(call int) bool {
		switch {
		case !t.replay.IsMinor(call, r.Event), t.Derivations.explanation().Results[call].Memo:
			return false
		case t.replay.isRecursive(call):
			r.BaseCases++
		default:
			r.Helpers++
		}
		r.folded += 1 + t.countInside(call)
		return true
	})
}

// hidesRepeat reports whether a call is folded because all that it calls has been shown before.
func (t *Tree) hidesRepeat(call int) bool {
	if t.opts.Unfold || t.Derivations.Repeats == 0 || t.Derivations.Varies {
		return false
	}
	_, repeat := t.Derivations.timesOf(call)
	return repeat && !t.replay.prints.between(call, t.rec.End(call))
}

// countInside counts the calls that one makes, and all that those do.
func (t *Tree) countInside(call int) int { return t.countBefore(call, t.rec.Len()) }

// countBefore counts the calls inside root that come before one of them, or else all. It goes by their order
// in the tree, which differs from their order in time where a coroutine takes turns with its resumer.
func (t *Tree) countBefore(root, call int) (count int) {
	for todo := []int{root}; ; count++ {
		top := len(todo) - 1
		todo = slices.AppendSeq(todo[:top], t.rec.OwnEvents(todo[top], engine.Call))
		slices.Reverse(todo[top:])
		if len(todo) == 0 || todo[len(todo)-1] == call {
			return count
		}
	}
}

func (r *Replay) isRecursive(call int) bool { return r.recursive[r.Record.Event(call).Func] }

// IsMinor reports whether a tree folds a call into its caller, as a base case or a helper. It must return
// without recursing or yielding, and either leave the maze alone or be a recursion's
// helper. A function that was passed along, to be tail-called, is a continuation and no helper.
func (r *Replay) IsMinor(call, caller int) bool {
	e := r.Record.Event(call)
	if e.Match == r.Record.Len() || r.onPath(call) || e.Tail && r.Record.IsPassed(e.Func) {
		return false
	}
	helper := !r.recursive[e.Func] && r.isRecursive(caller)
	for i := call + 1; i < e.Match; i++ {
		switch r.Record.Kind(i) {
		case engine.Call:
			if r.isRecursive(i) {
				return false
			}
		case engine.Print, engine.Suspend, engine.Resume:
			return false
		case engine.Move, engine.Turn, engine.Mark, engine.Label, engine.Sight, engine.Build, engine.Carve:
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
	corridor := Row{Event: parent.Event, Depth: parent.Depth, Frames: parent.Frames, Level: parent.Level + 1}
	corridor.Last, corridor.AllTail = true, true
	for !t.opts.Unfold && !t.replay.builds && len(children) == 1 {
		r := t.below(corridor, children[0])
		next := t.children(&r)
		prints := t.replay.prints.byCall[r.Event] != nil
		if len(next) != 1 || prints || !t.leadsOn(corridor.Event, r.Event, next[0]) {
			break
		}
		corridor.First = cmp.Or(corridor.First, r.Event)
		corridor.AllTail = corridor.AllTail && r.Frames == corridor.Frames
		corridor.Event = r.Event
		corridor.Depth = r.Depth
		corridor.Frames = r.Frames
		children = next
		corridor.Corridor++
		corridor.folded += r.folded
	}
	return corridor, children
}

// leadsOn reports whether a call is of no interest between its caller and its
// one callee: it ends as the callee does, and it goes straight on or has no choice.
func (t *Tree) leadsOn(caller, call, callee int) bool {
	if t.replay.onPath(call) != t.replay.onPath(callee) || t.replay.tone(call) != t.replay.tone(callee) {
		return false
	}
	if times, _ := t.Derivations.timesOf(call); times > 0 && !t.Derivations.Varies {
		return false
	}
	outer, e := t.rec.Event(caller), t.rec.Event(call)
	if t.passesContinuation(outer, e) {
		return false
	}
	from, at, to := outer.Cell, e.Cell, t.rec.Event(callee).Cell
	straight := at.Row-from.Row == to.Row-at.Row && at.Col-from.Col == to.Col-at.Col
	return straight || at == from || from != to && t.openSides(at) <= 2
}

// passesContinuation reports whether a call is given a function that its caller was not,
// or is of a function that was passed along. One that only calls itself by name does not count.
func (t *Tree) passesContinuation(caller, call engine.Event) bool {
	isNew := func(v engine.Value) bool { return v.IsClosure() && !slices.Contains(caller.Values, v) }
	return slices.ContainsFunc(call.Values, isNew) ||
		t.rec.IsPassed(call.Func) && (call.Func != caller.Func || call.Func.Name == engine.Anonymous)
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
