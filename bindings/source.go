package bindings

import (
	"iter"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// Highlight yields all of source in pieces, each a token or the space between two.
// With each comes its class: "keyword", "string", "number", "comment", or else "".
// It accepts any text, and never splits a character.
func Highlight(source string) iter.Seq2[string, string] {
	return func(yield func(class, piece string) bool) {
		end := 0
		for token := range syntax.Tokens(source) {
			if end < token.Start && !yield("", source[end:token.Start]) || !yield(string(token.Kind), token.Text) {
				return
			}
			end = token.End
		}
		if end < len(source) {
			yield("", source[end:])
		}
	}
}

// WithoutComments returns source with its comments taken out, and each line in its place.
func WithoutComments(source string) string {
	var b strings.Builder
	end := 0
	for token := range syntax.Tokens(source) {
		if token.Kind != syntax.Comment {
			continue
		}
		b.WriteString(strings.TrimRight(source[end:token.Start], " \t"))
		b.WriteString(strings.Repeat("\n", strings.Count(token.Text, "\n")))
		end = token.End
		if end < len(source) && !strings.ContainsAny(source[end:end+1], syntax.Spaces) {
			b.WriteString(" ") // or two tokens could join
		}
	}
	return b.String() + source[end:]
}
