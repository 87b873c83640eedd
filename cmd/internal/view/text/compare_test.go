package text_test

import (
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
)

func TestBarsTakeWhatRoomThereIs(t *testing.T) {
	r, err := session.New(session.Host{}).Compare(t.Context(),
		session.CompareRequest{Strategies: []string{"go:find-path", "go:wall-follower"}, Maze: "fork"})
	if err != nil {
		t.Fatal(err)
	}
	for cols := 50; cols < 130; cols++ {
		var out strings.Builder
		text.Comparison(term.Sized(&out, cols, 24, false), r)
		hasBars := strings.Contains(out.String(), "█")
		for line := range strings.Lines(out.String()) {
			if hasBars && term.Width(strings.TrimSpace(line)) >= cols || !hasBars && cols >= 80 {
				t.Fatalf("in %d columns:\n%s", cols, &out)
			}
		}
	}
}
