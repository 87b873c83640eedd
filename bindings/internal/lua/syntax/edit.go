package syntax

import (
	"cmp"
	"slices"
	"strings"
)

// An Edit puts text in place of a span. An empty span inserts it.
type Edit struct {
	Span
	Text string
}

// Apply returns source with edits made. Their spans are all those of source,
// and must not overlap. Insertions at one place keep their order.
func Apply(source string, edits ...Edit) string {
	var b strings.Builder
	done := 0
	for _, e := range slices.SortedStableFunc(slices.Values(edits), func(a, b Edit) int {
		return cmp.Or(a.Start-b.Start, a.End-b.End)
	}) {
		b.WriteString(source[done:e.Start])
		b.WriteString(e.Text)
		done = e.End
	}
	return b.String() + source[done:]
}

// Insert returns the edit that puts text at an offset.
func Insert(at int, text string) Edit { return Edit{Span{Start: at, End: at}, text} }
