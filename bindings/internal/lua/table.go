package lua

import (
	"iter"
	"math"
	"slices"

	glua "github.com/yuin/gopher-lua"
)

// arrayLimit is the first index that a table keeps in its hash part.
//
// The library pads a table's array up to any index below its limit, so the
// stock limit lets t[6e7] = 1 take gigabytes. It can only be set for the whole
// process. [Length] knows that a long list goes on in the hash part.
const arrayLimit = 1_000_000

func init() { glua.MaxArrayIndex = arrayLimit }

// pad pays for the padding that storing under key will add to a table's array.
func (s *State) pad(t *Table, key Number) {
	const bytesPerSlot, freeSlots = 16, 64
	if size := Number(len(partsOf(t).array)); key > size+freeSlots && key < arrayLimit {
		s.Allocate(bytesPerSlot * int(key-size))
		partsOf(t).array = slices.Grow(partsOf(t).array, int(key-size))
	}
}

// Length returns #t. It drops the nils that the library leaves at the end of
// an array, which would make each later call slower.
func Length(t *Table) int {
	parts := partsOf(t)
	n := len(parts.array)
	for n > 0 && parts.array[n-1] == Nil {
		n--
	}
	parts.array = parts.array[:n]
	if n < arrayLimit-1 {
		return n
	}
	// The list may go on in the hash part, though by no more than its size.
	if most := n + len(parts.dict); At(t, most) != Nil && At(t, most+1) == Nil {
		return most
	}
	for absent := n + len(parts.dict) + 1; absent-n > 1; {
		if middle := (n + absent) / 2; At(t, middle) == Nil {
			absent = middle
		} else {
			n = middle
		}
	}
	return n
}

// At returns t[i], ignoring metamethods.
func At(t *Table, i int) Value {
	if array := partsOf(t).array; uint(i-1) < uint(len(array)) {
		return array[i-1]
	}
	if 0 < i && i < arrayLimit {
		return Nil
	}
	return t.RawGetH(Number(i))
}

// nextIndex is the step of ipairs. At the end it returns nils.
func (s *State) nextIndex(t *Table, i int) (key, value Value) {
	if value = At(t, i+1); value == Nil {
		return Nil, Nil
	}
	return s.Int(i + 1), value
}

// nextKey is next: it goes through the array, then the other keys in the order
// they were first set. The library's own is thrown by a key of 0.
func (s *State) nextKey(t *Table, key Value) (next, value Value) {
	parts := partsOf(t)
	slot, entry := 0, 0 // where to go on in the array, and in the keys
	if n, ok := key.(Number); ok && n >= 1 && n < arrayLimit && float64(n) == math.Trunc(float64(n)) {
		slot = int(n)
	} else if key != Nil {
		s.payToHash(key)
		at, ok := parts.k2i[key]
		if !ok {
			panic(Errorf("invalid key to 'next'"))
		}
		slot, entry = len(parts.array), at+1
	}
	for ; slot < len(parts.array); slot++ {
		if value = parts.array[slot]; value != Nil {
			return s.Int(slot + 1), value
		}
		s.fuel--
	}
	for _, next = range parts.keys[entry:] {
		s.payToHash(next)
		if value = t.RawGetH(next); value != Nil {
			return next, value
		}
		s.fuel--
	}
	return Nil, Nil
}

// Pairs yields the keys and the values of a table in the order of pairs, and pays for finding them.
func (s *State) Pairs(t *Table) iter.Seq2[Value, Value] {
	return pairs(t, func(steps int) bool { s.Charge(steps); return true })
}

// pairs yields what a table holds for as long as pay accepts the cost. Empty
// places cost too, since a table keeps those of the keys that it has lost.
func pairs(t *Table, pay func(steps int) bool) iter.Seq2[Value, Value] {
	const slotsPerStep = 8
	return func(yield func(Value, Value) bool) {
		parts := partsOf(t)
		for i, value := range parts.array {
			if i%slotsPerStep == 0 && !pay(1) || value != Nil && !yield(Number(i+1), value) {
				return
			}
		}
		for _, key := range parts.keys {
			if !pay(2 + textLength(key)/BytesPerStep) {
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
