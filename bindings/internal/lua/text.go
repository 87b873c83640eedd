package lua

import (
	"math"
	"strconv"
	"unicode/utf8"
)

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
