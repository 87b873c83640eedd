package bindings_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/mazelab/mazelab/bindings"
)

// tagged writes each piece that is not plain as <C text>, where C is the first letter of its class.
func tagged(source string) string {
	var b strings.Builder
	for class, piece := range bindings.Highlight(source) {
		if class != "" {
			piece = "<" + class[:1] + " " + piece + ">"
		}
		b.WriteString(piece)
	}
	return b.String()
}

func TestHighlight(t *testing.T) {
	for name, c := range map[string]struct{ source, want string }{
		"keywords":             {"if not done then end", "<k if> <k not> done <k then> <k end>"},
		"keyword in a name":    {"end_row = x1 + bend", "end_row = x1 + bend"},
		"goto is a name":       {"goto x", "goto x"},
		"numbers":              {"1 .5 2e-3 0xE-1", "<n 1> <n .5> <n 2e-3> <n 0xE>-<n 1>"},
		"concatenation":        {"a..5", "a..<n 5>"},
		"escaped quote":        {`'it\'s' .. "--"`, `<s 'it\'s'> .. <s "--">`},
		"continued string":     {"'a\\\nb' x", "<s 'a\\\nb'> x"},
		"unclosed string":      {"'a\nend", "<s 'a>\n<k end>"},
		"final backslash":      {`"a\`, `<s "a\>`},
		"long string":          {"[=[a]]\nb]=] t[i]", "<s [=[a]]\nb]=]> t[i]"},
		"comment":              {"x -- 'if'\ny", "x <c -- 'if'>\ny"},
		"long comment":         {"--[[a\nb]] do", "<c --[[a\nb]]> <k do>"},
		"unclosed long one":    {"--[[a\nend", "<c --[[a\nend>"},
		"not quite a long one": {"--[=a\nend", "<c --[=a>\n<k end>"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := tagged(c.source); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func FuzzHighlightKeepsAllCharactersWhole(f *testing.F) {
	f.Add("local s = 'é\\é' --[==[ 1e+é ]==] [[")
	f.Fuzz(func(t *testing.T, source string) {
		var whole strings.Builder
		for _, piece := range bindings.Highlight(source) {
			if piece == "" || utf8.ValidString(source) && !utf8.ValidString(piece) {
				t.Fatalf("the piece %q is empty, or splits a character", piece)
			}
			whole.WriteString(piece)
		}
		if whole.String() != source {
			t.Fatalf("the pieces make %q", whole.String())
		}
	})
}

func TestWithoutCommentsKeepsEachLineInPlace(t *testing.T) {
	const source, want = "-- a\nx = '--' -- b\nlocal--[[c]]y --[[d\ne]] = 1", "\nx = '--'\nlocal y\n = 1"
	if got := bindings.WithoutComments(source); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
