package lua

import (
	"iter"
	"slices"

	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
)

// Length returns #t.
func Length(t *Table) int { return vm.Length(t) }

// At returns t[i], ignoring metamethods.
func At(t *Table, i int) Value { return vm.At(t, i) }

// arrayIndex reports whether a key belongs in the array part of a table.
func arrayIndex(key Value) (int, bool) {
	n, ok := key.(Number)
	return int(n), ok && n == Number(int(n)) && vm.InArray(int(n))
}

// Next and IpairsStep are the iterators of pairs and ipairs. They are here, and
// not with the other builtins, because a for loop runs them without a call.
var (
	Next = Define("next(table, key)", func(c *Call) {
		key, value := c.nextKey(c.TableArg(0), c.Arg(1))
		c.Return(key)
		if key != Nil {
			c.Return(value)
		}
	})
	IpairsStep = Define("ipairs(table, index)", func(c *Call) {
		table, index := c.TableArg(0), c.IntArg(1)+1
		if value := At(table, index); value != Nil {
			c.Return(c.Int(index), value)
		}
	})

	next, ipairsStep = Next.Function(""), IpairsStep.Function("")
)

// nextKey is next: it goes through the array, then the other keys in the order
// they were first set. The library's own is thrown by a key of 0.
func (s *State) nextKey(t *Table, key Value) (Value, Value) {
	array := vm.Array(t)
	slot, entry := 0, 0 // where to go on in the array, and in the keys
	if index, ok := arrayIndex(key); ok {
		slot = index
	} else if key != Nil {
		s.ChargeKey(key)
		at, ok := vm.HashIndex(t, key)
		if !ok {
			panic(Errorf("invalid key to 'next'"))
		}
		slot, entry = len(array), at+1
	}
	for ; slot < len(array); slot++ {
		if value := array[slot]; value != Nil {
			return s.Int(slot + 1), value
		}
		s.Fuel--
	}
	for _, key := range vm.HashKeys(t)[entry:] {
		s.ChargeKey(key)
		if value := t.RawGetH(key); value != Nil {
			return key, value
		}
		s.Fuel--
	}
	return Nil, Nil
}

// Pairs yields the keys and the values of a table in the order of pairs, and charges for finding them.
func (s *State) Pairs(t *Table) iter.Seq2[Value, Value] {
	return pairs(t, func(steps int) bool {
		s.Charge(steps)
		return true
	})
}

// Entries is like [State.Pairs], for a table that is read between runs, at no charge.
func Entries(t *Table) iter.Seq2[Value, Value] { return pairs(t, func(int) bool { return true }) }

// pairs yields what a table holds for as long as charge accepts the cost. Empty
// places cost too, since a table keeps those of the keys that it has lost.
func pairs(t *Table, charge func(steps int) bool) iter.Seq2[Value, Value] {
	const slotsPerStep = 8
	return func(yield func(Value, Value) bool) {
		for i, value := range vm.Array(t) {
			if i%slotsPerStep == 0 && !charge(1) || value != Nil && !yield(Number(i+1), value) {
				return
			}
		}
		for _, key := range vm.HashKeys(t) {
			if !charge(2 + textLength(key)/BytesPerStep) {
				return
			}
			if value := t.RawGetH(key); value != Nil && !yield(key, value) {
				return
			}
		}
	}
}

// Names returns, sorted, the keys of a table that are strings, and not long ones.
func Names(t *Table) (names []string) {
	t.ForEach(func(key, _ Value) {
		if name, ok := key.(String); ok && len(name) <= longString {
			names = append(names, string(name))
		}
	})
	slices.Sort(names)
	return names
}
