package engine

import (
	"strconv"
	"unicode"
)

// MaxNumberMark is the largest number that a cell can be marked with.
const MaxNumberMark = 999_999

// NumberMark returns the mark that shows a number from 0 to [MaxNumberMark].
// Below 10 that is its digit. The rest are no characters, so show marks with [MarkText].
func NumberMark(n int) rune {
	if n < 10 {
		return '0' + rune(n)
	}
	return unicode.MaxRune + rune(n)
}

// NumberMark is like the function [NumberMark], and notes for the [Record] that the run has made one.
func (w *Walk) NumberMark(n int) rune {
	w.numbered = true
	return NumberMark(n)
}

// MarkText returns a mark as it is shown: one character, or the digits of a number.
func MarkText(mark rune) string {
	if mark > unicode.MaxRune {
		return strconv.Itoa(int(mark - unicode.MaxRune))
	}
	return string(mark)
}
