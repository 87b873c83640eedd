package engine_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/native"
)

func describe(s engine.Scene) string {
	text := fmt.Sprint(s.Position(), s.Heading())
	rows, cols := s.Maze().Size()
	for i := range rows * cols {
		text += fmt.Sprint(string(s.MarkAt(at(i/cols, i%cols))), s.Visited(at(i/cols, i%cols)))
	}
	return text
}

func TestACursorShowsTheSameSceneFromEitherSide(t *testing.T) {
	for _, strategy := range native.All() {
		rec := engine.Trace(t.Context(), strategy, place(t, "######|G  # #|# #  #|#   H#|######", strategy.Task()))
		wandering, chance := rec.Cursor(), rand.New(rand.NewPCG(1, 1))
		for range 100 {
			n, fresh := chance.IntN(rec.Len()+1), rec.Cursor()
			wandering.Seek(n)
			fresh.Seek(n)
			if describe(wandering) != describe(fresh) || fmt.Sprint(wandering.Stack()) != fmt.Sprint(fresh.Stack()) {
				t.Fatalf("%s: the scenes after %d events differ", strategy.Name(), n)
			}
		}
		wandering.Seek(rec.Len())
		visits := 1 + wandering.Moves()
		if rec.Outcome == engine.Exited {
			visits--
		}
		if describe(wandering) != describe(rec) || visits != rec.Visits {
			t.Errorf("%s: the last scene is not the record's", strategy.Name())
		}
	}
}
