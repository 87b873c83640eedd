package verb

import (
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
)

func TestBarsTakeWhatRoomThereIs(t *testing.T) {
	req := compareRequest{Strategies: []string{"go:find-path", "go:wall-follower"}, Maze: "fork"}
	r, err := req.result(t.Context(), newEnv(nil))
	if err != nil {
		t.Fatal(err)
	}
	for cols := 50; cols < 130; cols++ {
		var out strings.Builder
		writeComparison(term.Sized(&out, cols, 24, false), r)
		hasBars := strings.Contains(out.String(), "█")
		for line := range strings.Lines(out.String()) {
			if hasBars && term.Width(strings.TrimSpace(line)) >= cols || !hasBars && cols >= 80 {
				t.Fatalf("in %d columns:\n%s", cols, &out)
			}
		}
	}
}
