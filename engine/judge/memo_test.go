package judge_test

import (
	"context"
	"sync/atomic"
	"testing"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// A sizer answers with a maze's rows, unless there are more than it can count.
type sizer struct {
	most int
	runs *atomic.Int64
}

func (sizer) Name() string      { return "sizer" }
func (sizer) Task() engine.Task { return engine.Explore }

func (s sizer) Search(_ context.Context, w *engine.Walk) (engine.Value, error) {
	s.runs.Add(1)
	rows, _ := w.Maze().Size()
	return engine.Number(float64(min(rows, s.most))), nil
}

func TestAMemoSavesWorkAndChangesNoVerdict(t *testing.T) {
	model, memo := sizer{1000, new(atomic.Int64)}, new(judge.Memo)
	for _, seed := range []int64{1, 2} {
		for _, most := range []int{1000, 6, 1000} {
			student, opts := sizer{most, new(atomic.Int64)}, judge.Options{Mazes: 90, Seed: seed, Against: model}
			want, err := judge.Check(t.Context(), student, opts)
			opts.Memo = memo
			got, memoErr := judge.Check(t.Context(), student, opts)
			if err != nil || memoErr != nil || got.Passed != (most == 1000) || got.Mazes != want.Mazes {
				t.Errorf("seed %d, up to %d rows: got %+v, %v; want %+v, %v", seed, most, got, memoErr, want, err)
			}
		}
	}
	model.runs.Store(0)
	_, err := judge.Check(t.Context(), sizer{1000, new(atomic.Int64)},
		judge.Options{Mazes: 90, Seed: 1, Against: model, Memo: memo})
	if err != nil || model.runs.Load() > 0 {
		t.Errorf("the model ran %d more times: %v", model.runs.Load(), err)
	}
}
