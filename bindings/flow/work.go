package flow

import (
	"maps"
	"slices"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// MinDepth is how many calls of a function must be open at once for an answer to depend on its recursion.
const MinDepth = 3

// A Recursion is the part that one recursive function has in a [Slice].
type Recursion struct {
	First *Call // its first recursive call

	forks   bool         // whether one of its calls made two recursive calls
	tests   map[int]int  // how many were made at each of its depths; 0 is outside it
	cells   map[int]bool // the depths at which a cell was looked at or changed
	data    map[int]bool // the depths at which a part of the answer was computed or received
	deepest []int        // for each of its outermost calls
}

// Recursions returns the recursions that the outputs depend on. That leaves out one that
// only stands between the outputs and a loop at its bottom.
func (s Slice) Recursions() (all []*Recursion) {
	seen := map[*compile.Function]bool{}
	for _, c := range s.Calls {
		if fn := c.Func.Function; c.IsRecursive() && !seen[fn] {
			seen[fn] = true
			r := s.recursion(c)
			if slices.Max(r.deepest) >= MinDepth && (r.isSpread() || len(r.data) >= MinDepth) {
				all = append(all, r)
			}
		}
	}
	return all
}

func (s Slice) recursion(first *Call) *Recursion {
	r := &Recursion{First: first, tests: map[int]int{}, cells: map[int]bool{}, data: map[int]bool{}}
	fn := first.Func.Function
	hasRecursed := map[*Call]bool{}
	for _, c := range s.Calls {
		depth := c.depthOf(fn)
		for _, test := range c.Tests {
			if test.Name != "for" {
				r.tests[depth]++
			}
		}
		if depth > 0 && len(c.Cells) > 0 {
			r.cells[depth] = true
		}
		switch {
		case c.Func.Function != fn:
		case depth == 1:
			r.deepest = append(r.deepest, 1)
		default:
			last := len(r.deepest) - 1
			r.deepest[last] = max(r.deepest[last], depth)
			r.forks = r.forks || hasRecursed[c.outer()]
			hasRecursed[c.outer()] = true
		}
	}
	for _, v := range s.Data {
		if depth := v.Call.depthOf(fn); depth > 0 && (v.Kind == Operation || v.Kind == Argument || v.Kind == Write) {
			r.data[depth] = true
		}
	}
	return r
}

// DoesTheWork reports whether the search is the recursion's own, and not that of a loop which it serves.
func (r *Recursion) DoesTheWork() bool { return r.isSpread() && !r.isOverDirections() }

// isSpread reports whether the recursion forks, or goes from cell to cell,
// or else leaves no more than four fifths of the tests to any one depth.
func (r *Recursion) isSpread() bool {
	total, most := 0, 0
	for tests := range maps.Values(r.tests) {
		total, most = total+tests, max(most, tests)
	}
	return r.forks || len(r.cells) >= MinDepth || 5*most <= 4*total
}

// isOverDirections reports whether the recursion only goes round a cell's neighbours: it is
// started again and again, never forks, and mostly reaches the same small depth.
func (r *Recursion) isOverDirections() bool {
	const neighbours = 8
	depth, times := slices.Max(r.deepest), 0
	for _, reached := range r.deepest {
		if reached == depth {
			times++
		}
	}
	return !r.forks && depth <= neighbours+1 && times > 2*neighbours && 2*times > len(r.deepest)
}

// Forms returns the forms of the functions that the outputs depend on, over all their calls in some flows.
func (s Slice) Forms(flows []*Flow) Forms {
	matters := map[*compile.Function]bool{}
	for _, c := range s.Calls {
		matters[c.Func.Function] = true
	}
	return formsOf(slices.DeleteFunc(callsOf(flows), func(c *Call) bool {
		return c.owner() == nil || !matters[c.owner().Func.Function]
	}))
}
