package page

import (
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine/replay"
)

// A token is a stretch of one line of source. A plain one has no Kind.
type token struct {
	Kind bindings.TokenKind
	Text string
}

// sourceOf returns the lines of a script, or none for a native strategy.
func sourceOf(r *replay.Replay) [][]token {
	source, ok := r.Source()
	if !ok {
		return nil
	}
	source = strings.TrimRight(strings.ToValidUTF8(source, "\uFFFD"), "\r\n")
	lines, at := [][]token{nil}, 0
	add := func(kind bindings.TokenKind, end int) {
		for i, text := range strings.Split(source[at:end], "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			lines[len(lines)-1] = append(lines[len(lines)-1], token{kind, strings.TrimSuffix(text, "\r")})
		}
		at = end
	}
	for t := range bindings.Tokens(source) {
		if t.Kind != bindings.PlainToken {
			add("", t.Start)
			add(t.Kind, t.End)
		}
	}
	add("", len(source))
	return lines
}
