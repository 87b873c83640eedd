package replay_test

import (
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/replay"
	"github.com/mazelab/mazelab/cmd/internal/testkit"
)

func BenchmarkTreeOfValues(b *testing.B) {
	r := replay.New(testkit.Trace(b, testkit.Script(b, "flood-fill"), "501x501"))
	for b.Loop() {
		_, err := r.Tree(replay.TreeOptions{Rows: 1000})
		testkit.Check(b, err)
	}
}
