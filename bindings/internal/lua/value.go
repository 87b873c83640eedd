package lua

import (
	"math"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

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

// formatNumber writes a number as Lua does, with C's "%.14g".
func formatNumber(n float64) string {
	if whole := int32(n); float64(whole) == n && whole != 0 {
		return strconv.Itoa(int(whole))
	}
	if special, ok := FormatSpecial(n); ok {
		return special
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

// FormatSpecial writes NaN or an infinity as Lua does, and reports false for any other number.
func FormatSpecial(n float64) (string, bool) {
	switch {
	case math.IsNaN(n):
		return "nan", true
	case math.IsInf(n, 1):
		return "inf", true
	case math.IsInf(n, -1):
		return "-inf", true
	}
	return "", false
}

// Clip cuts a text that is over a length, and shows that it did.
func Clip(text string, length int) string {
	if len(text) <= length {
		return text
	}
	return firstBytes(text, length) + "..."
}

// firstBytes returns at most n bytes of a longer text, in whole characters.
func firstBytes(text string, n int) string {
	for n > 0 && !utf8.RuneStart(text[n]) {
		n--
	}
	return text[:n]
}
