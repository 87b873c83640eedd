package lua

import (
	"strings"
	"sync"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// An integerCache holds small whole numbers ready boxed, since putting a
// number in an interface allocates. They cover the rows and columns of most grids.
type integerCache [4096 + smallestCached]Value

const smallestCached = 512 // below zero

var integers = sync.OnceValue(func() *integerCache {
	var cache integerCache
	for i := range cache {
		cache[i] = Number(i - smallestCached)
	}
	return &cache
})

// Int returns a whole number as a value.
func (s *State) Int(n int) Value {
	if i := uint(n + smallestCached); i < uint(len(s.integers)) {
		return s.integers[i]
	}
	return Number(n)
}

// Summary shows a value in a few words: see [Brief].
func Summary(v Value) string { return Brief(v, pairs) }

// Show shows a value as one would type it: see [Whole].
func Show(v Value) string { return Whole(v, pairs) }

// ToString returns a string, or a number written as one.
func ToString(v Value) (string, bool) {
	switch v := v.(type) {
	case String:
		return string(v), true
	case Number:
		return formatNumber(float64(v)), true
	}
	return "", false
}

// toNumber returns a number, or the one that a string spells.
func (s *State) toNumber(v Value) (float64, bool) {
	switch v := v.(type) {
	case Number:
		return float64(v), true
	case String:
		s.payToRead(string(v))
		return syntax.ReadNumber(string(v))
	}
	return 0, false
}

// payToRead pays for reading a number. One with many digits or a large exponent
// may need long arithmetic to round.
func (s *State) payToRead(text string) {
	const exactDigits, stepsToRound = 19, 500
	s.Charge(len(text))
	s.reserve(2 * len(text))
	if e := strings.IndexAny(text, "eE"); len(text) > exactDigits || e > 0 && len(text)-e > len("e10") && text[e-1] <= '9' {
		s.Charge(stepsToRound)
	}
}
