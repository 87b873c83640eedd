package replay_test

import (
	"testing"

	"github.com/mazelab/mazelab/engine/replay"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

func BenchmarkTreeOfValues(b *testing.B) {
	r := replay.New(scriptstest.Trace(b, scriptstest.Script(b, "flood-fill"), "501x501"))
	for b.Loop() {
		r.Tree(replay.TreeOptions{Rows: 1000})
	}
}
