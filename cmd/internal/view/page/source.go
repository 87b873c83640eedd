package page

import (
	"strings"

	"github.com/mazelab/mazelab/bindings"
)

// A token is a stretch of one line of source. A plain one has no Kind.
type token struct {
	Kind string
	Text string
}

// highlighted returns the tokens of each line. An empty line has none, and an empty source no lines.
func highlighted(source string) [][]token {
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
			if text = strings.TrimSuffix(text, "\r"); text != "" {
				lines[len(lines)-1] = append(lines[len(lines)-1], token{class, text})
			}
		}
	}
	return lines
}
