package term_test

import (
	"io"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/plaintext"
)

func TestText(t *testing.T) {
	colour, plain := term.Sized(io.Discard, 80, 24, true), term.Plain(io.Discard)
	for name, c := range map[string]struct{ got, want string }{
		"escape":             {term.Safe("a\x1b[2Jb"), `a\x1b[2Jb`},
		"line ends and tabs": {term.Safe("a\r\n\tb\r"), "a\n\tb\\x0d"},
		"not UTF-8":          {term.Safe("\xffé\ufffd"), "\\xffé\ufffd"},
		"C1 and direction":   {term.Safe("\u009b\u202e"), `\u009b\u202e`},
		"one line":           {term.SafeLine("a\n\tb"), `a\n\tb`},
		"cut":                {term.Cut("abcdef", 4), "abc…"},
		"cut to fit":         {term.Cut("abcd", 4), "abcd"},
		"cut to nothing":     {term.Cut("abcd", -1), ""},
		"cut wide letters":   {term.Cut("迷路迷路", 6), "迷路…"},
		"cut closes a style": {term.Cut(colour.Paint(term.Bold, "abcdef"), 3), "\x1b[1mab…\x1b[0m"},
		"pad":                {term.Pad(colour.Paint(term.Bold, "路"), 4), "\x1b[1m路\x1b[0m  "},
		"one":                {plaintext.Count(1, "call"), "1 call"},
		"none":               {plaintext.Count(0, "call"), "0 calls"},
		"paint each line": {colour.Paint(term.Bad.With(term.Bold), "a\nb"),
			"\x1b[31;1ma\x1b[0m\n\x1b[31;1mb\x1b[0m"},
		"paint in a pipe": {plain.Paint(term.Bad, "a"), "a"},
		"Lua":             {colour.Lua("do x('\a')"), "\x1b[35mdo\x1b[0m x(\x1b[32m'\\x07'\x1b[0m)"},
		"Lua in a pipe":   {plain.Lua("do x('\a')"), `do x('\x07')`},
	} {
		t.Run(name, func(t *testing.T) {
			if c.got != c.want {
				t.Errorf("got %q, want %q", c.got, c.want)
			}
		})
	}
}
