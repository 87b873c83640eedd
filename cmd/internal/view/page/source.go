package page

import (
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine/replay"
)

// A token is a stretch of one line of source. A plain one has no Kind.
type token struct {
	Kind string
	Text string
}

// sourceOf returns the lines of a script, or none for a native strategy.
func sourceOf(r *replay.Replay) [][]token {
	source := replay.SourceOf(r.Record.Strategy)
	if source == "" {
		return nil
	}
	source = strings.TrimRight(strings.ToValidUTF8(source, "\uFFFD"), "\r\n")
	lines := [][]token{nil}
	for class, piece := range bindings.Highlight(source) {
		for i, text := range strings.Split(piece, "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			lines[len(lines)-1] = append(lines[len(lines)-1], token{class, strings.TrimSuffix(text, "\r")})
		}
	}
	return lines
}
