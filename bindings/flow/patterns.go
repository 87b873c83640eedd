package flow

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua"
)

// This file finds the forms that show in the flow of values, and not in the calls alone.

// accumulator returns the index of the argument that a base case returns as the result so far, or -1.
// What picks the base case is none, so n is not one in "if n < 2 then return n end". Nor is a cell.
func (c *Call) accumulator() int {
	if !c.isBaseCase() || len(c.Tests) == 0 {
		return -1
	}
	found := -1
	Walk(c.Results, func(v *Value) []*Value {
		i := c.argumentOrField(v)
		switch {
		case v.Call.Index < c.Index || found >= 0:
		case i < 0:
			return v.Operands
		case v == c.Args[i] && c.Outer().isCell(i):
		case (c.isBuiltUp(i, v) || c.isBestSoFar(i)) && !c.isDecidedBy(v) && !c.steers(i):
			found = i
		}
		return nil
	})
	return found
}

// argumentOrField returns the index of the argument that v is, or is a named field of, or else -1.
// The fields of self are the state of an object, and no parameter's.
func (c *Call) argumentOrField(v *Value) int {
	if v.Kind != Read || v.Place.Storage != Entry || v.Via[1].Kind != Constant {
		return slices.Index(c.Args, v)
	}
	if i := slices.Index(c.Args, v.Via[0]); i >= 0 && c.paramName(i) != "self" {
		return i
	}
	return -1
}

// isCell reports whether a call used an argument for the row or the column of a cell.
func (c *Call) isCell(i int) bool {
	return i < len(c.Args) && slices.ContainsFunc(c.Cells, func(use *Value) bool {
		return slices.Contains(c.behind(use.Via[:2]), c.Args[i])
	})
}

// isDecidedBy reports whether the last test of a call depends on an argument or a field.
func (c *Call) isDecidedBy(v *Value) bool {
	return slices.ContainsFunc(c.behind(c.Tests[len(c.Tests)-1:]), func(other *Value) bool {
		return other == v || v.Place != nil && other.Place == v.Place
	})
}

// steers reports whether a parameter is the recursion's input: some open call tests whether it equals a
// constant number, as n in Ackermann's function, or the base case is picked by arithmetic on it, as in Euclid's.
func (c *Call) steers(i int) (does bool) {
	isParam := func(v *Value) bool {
		return v.Kind == Argument && v.Call.Func == c.Func && slices.Index(v.Call.Args, v) == i
	}
	isLiteral := func(v *Value) bool { return v.Kind == Constant && lua.TypeName(v.Is) == "number" }
	Walk(c.Tests[len(c.Tests)-1].Operands, func(v *Value) []*Value {
		does = does || isParam(v)
		if v.Kind == Argument || v.isArithmetic() {
			return v.Operands
		}
		return nil
	})
	for open := c.Outer(); open != nil && !does; open = open.Outer() {
		does = slices.ContainsFunc(open.Tests, func(test *Value) bool {
			return test.Name == "==" &&
				slices.ContainsFunc(test.Operands, isParam) && slices.ContainsFunc(test.Operands, isLiteral)
		})
	}
	return does
}

// isBestSoFar reports whether some open call compared a parameter with another value, and then
// handed that on in its place.
func (c *Call) isBestSoFar(i int) bool {
	for inner := c; inner.Outer() != nil && i < min(len(inner.Args), len(inner.Outer().Args)); inner = inner.Outer() {
		old, given := inner.Outer().Args[i], inner.Args[i]
		isGiven := func(v *Value) bool { return v.Is == given.Is }
		compares := func(test *Value) bool {
			return test.Name != "==" && slices.Contains(test.Operands, old) &&
				slices.ContainsFunc(test.Operands, isGiven)
		}
		if old.Is != given.Is && slices.ContainsFunc(inner.Outer().Tests, compares) {
			return true
		}
	}
	return false
}

// isBuiltUp reports whether v, which is an argument or a field of it, comes from the calls before this one.
// A table does if they made or changed it, and any other value if they computed it from their own arguments.
func (c *Call) isBuiltUp(i int, v *Value) (is bool) {
	if v == c.Args[i] && c.contents[i] != nil {
		return c.contents[i].isWrittenBy(c.Func)
	}
	made := v.Source()
	if made.Kind != Operation || made.Call.depthOf(c.Func.Function) == 0 {
		return false
	}
	Walk([]*Value{made}, func(from *Value) []*Value {
		is = is || from.Kind == Argument && from.Call.Func == c.Func
		if is {
			return nil
		}
		return slices.Concat(from.Operands, from.Via)
	})
	return is
}

// isWrittenBy reports whether the contents of a table were written while a function was open.
func (v *Value) isWrittenBy(fn *Func) bool {
	return slices.ContainsFunc(v.Operands, func(w *Value) bool {
		return w.Kind == Write && w.Call.depthOf(fn.Function) > 0 || w.Kind == Contents && w.isWrittenBy(fn)
	})
}

// memoWrite returns the write by which an earlier call stored what a base case returns, or nil.
func (c *Call) memoWrite() (found *Value) {
	if !c.isBaseCase() {
		return nil
	}
	var addresses []*Value // of the reads on the way, as a memo may hold records
	Walk(c.Results, func(v *Value) []*Value {
		if v.Kind == Read {
			addresses = append(addresses, v.Via...)
		}
		switch {
		case v.Kind == Argument && v.Call == c:
		case v.Kind == Result && v.Call.Index >= c.Index: // which may be a copy of a stored list
			return slices.Concat(v.Operands, v.Via)
		case v.Call.Index >= c.Index:
			return v.Operands
		case v.Kind == Write && found == nil && v.storesResultOf(c.Func) &&
			c.repeats(v.Call.innermost(c.Func.Function), addresses):
			found = v
		}
		return nil
	})
	return found
}

// memoRead returns the read by which a call makes its result from a stored one, in place of a recursive call, or nil.
func (c *Call) memoRead() (found *Value) {
	if !c.Func.Recursive {
		return nil
	}
	isArgument := func(v *Value) bool { return slices.Contains(c.Args, v) }
	Walk(c.Results, func(v *Value) []*Value {
		switch {
		case v.Call.Owner() != c || v.Kind == Argument && v.Call == c:
			return nil
		case v.Kind == Read && v.Place.Storage == Entry && len(v.Operands) > 0 && found == nil:
			write := v.Operands[0]
			if write.Call.Owner() != c && write.isComputedResult(c.Func) &&
				slices.ContainsFunc(c.behind(v.Via[1:]), isArgument) {
				found = v
			}
		}
		return v.Operands
	})
	return found
}

// isComputedResult reports whether a write stores a number or a table that a call of a function
// returned, having recursed for it. A flag may be the same as a result by chance.
func (v *Value) isComputedResult(fn *Func) bool {
	if _, isFlag := v.Is.(lua.Bool); isFlag {
		return false
	}
	for from := v; from.isCopy(); from = from.Operands[0] {
		if from.Kind == Result && from.Call.Func == fn && from.Call.recurses {
			return true
		}
	}
	writer := v.Call.innermost(fn.Function)
	return writer != nil && writer.recurses && len(writer.Results) > 0 && writer.Results[0].Is == v.Is &&
		v.storesResultOf(fn)
}

// storesResultOf reports whether a write came after all the recursive calls of the call that
// made it. One that came before, such as seen[cell] = false, could not know the result.
func (v *Value) storesResultOf(fn *Func) bool {
	writer := v.Call.innermost(fn.Function)
	return writer != nil && !writer.recursesBetween(v.calls, math.MaxInt)
}

// repeats reports whether an earlier call had the same result as c, and the same
// arguments, as far as those chose some addresses. One of them must change from call to call.
func (c *Call) repeats(earlier *Call, addresses []*Value) bool {
	if earlier == nil || len(earlier.Results) == 0 || earlier.Results[0].calls > c.Index ||
		!isSame(earlier.Results[0], c.Results[0]) {
		return false
	}
	var keys []int
	for _, v := range c.behind(addresses) {
		if i := slices.Index(c.Args, v); i >= 0 {
			keys = append(keys, i)
		}
	}
	differsIn := func(other *Call) func(int) bool {
		return func(i int) bool { return i >= len(other.Args) || !isSame(c.Args[i], other.Args[i]) }
	}
	return !slices.ContainsFunc(keys, differsIn(earlier)) && slices.ContainsFunc(keys, differsIn(c.Outer()))
}

// isSame takes two tables that look alike for the same, as a cell is often a new table each time.
func isSame(a, b *Value) bool {
	_, isTable := a.Is.(*lua.Table)
	return a.Is == b.Is || isTable && lua.Summary(a.Is) == lua.Summary(b.Is)
}

// undoes finds the write by which a call put back what it had changed, in a mark or a shared table, before it recursed.
func undoes(c *Call) (Evidence, bool) {
	if !c.Func.Recursive || !c.recurses {
		return Evidence{}, false
	}
	writes := c.OwnWrites()
	first := map[*Place]*Value{}
	last := map[*Place]*Value{}
	for _, w := range writes {
		isShared := w.Place.Storage == Mark || w.Place.Storage == Entry && w.Place.Creator.Index < c.Index
		if isShared && first[w.Place] == nil && !isEqual(w.Is, w.Was) {
			first[w.Place] = w
		}
		last[w.Place] = w
	}
	for _, w := range writes {
		change := first[w.Place]
		restores := change != nil && w == last[w.Place] && isEqual(w.Is, change.Was)
		if restores && c.recursesBetween(change.calls, w.calls) {
			return Evidence{w.Line, fmt.Sprintf("takes back what line %d changed", change.Line)}, true
		}
	}
	return Evidence{}, false
}

// isEqual takes false for nil, as a condition does.
func isEqual(a, b lua.Value) bool {
	return a == b || !lua.IsTrue(a) && !lua.IsTrue(b)
}

// OwnWrites returns those of a call and of its helpers, in order.
func (c *Call) OwnWrites() []*Value {
	writes := slices.Clone(c.Writes)
	for _, callee := range c.Callees {
		if !callee.Func.Recursive {
			writes = append(writes, callee.OwnWrites()...)
		}
	}
	slices.SortStableFunc(writes, func(a, b *Value) int { return cmp.Compare(a.serial, b.serial) })
	return writes
}

// recursesBetween reports whether a callee with an index from first up to end is recursive, or leads to one that is.
func (c *Call) recursesBetween(first, end int) bool {
	return slices.ContainsFunc(c.Callees, func(callee *Call) bool {
		return (callee.IsRecursive() || callee.recurses) && first <= callee.Index && callee.Index < end
	})
}

// continuationFinder returns a test for a recursive call that is given a continuation: a new function that
// is called, and holds one that the outer call was given. The body of a loop such as each(list, f) holds
// none. A test or a visitor may, but the call that was given it goes on recursing after it has called it.
func continuationFinder(calls []*Call) func(*Call) (Evidence, bool) {
	called := map[*lua.Function]bool{}
	leavesWork := map[*glua.FunctionProto]bool{}
	for _, c := range calls {
		called[c.closure] = true
		user := c.Caller.Owner()
		if user != nil && isAmong(c.closure, user.Args) && user.recursesBetween(c.Index+1, math.MaxInt) {
			leavesWork[c.Func.Proto] = true
		}
	}
	return func(c *Call) (Evidence, bool) {
		for _, arg := range c.Args {
			fn, isFunction := arg.Is.(*lua.Function)
			if isFunction && called[fn] && !leavesWork[fn.Proto] && c.IsRecursive() && encloses(fn, c.Outer().Args) {
				return Evidence{c.Line, "passes on a function that does the rest of the work"}, true
			}
		}
		return Evidence{}, false
	}
}

func isAmong(fn *lua.Function, values []*Value) bool {
	return slices.ContainsFunc(values, func(v *Value) bool { return v.Is == lua.Value(fn) })
}

// encloses reports whether a function is none of some values, but has one among
// its upvalues, or among those of the functions that it has there.
func encloses(fn *lua.Function, values []*Value) bool {
	if isAmong(fn, values) {
		return false
	}
	seen := map[*lua.Function]bool{fn: true}
	for held := []*lua.Function{fn}; len(held) > 0; held = held[1:] {
		for _, upvalue := range held[0].Upvalues {
			inner, isFunction := upvalue.Value().(*lua.Function)
			if isFunction && !seen[inner] {
				seen[inner] = true
				held = append(held, inner)
			}
			if isFunction && isAmong(inner, values) {
				return true
			}
		}
	}
	return false
}
