package bindings_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

func TestIterationsAreSteps(t *testing.T) {
	tests := []struct {
		name, source string
		want         []int // the line of each step that is an iteration
	}{
		{"numeric for", "for i = 1, 3 do end", []int{1, 1, 1}},
		{"no iteration", "for i = 1, 0 do end for _ in pairs({}) do end while false do end", nil},
		{"generic for", "\nfor _, v in ipairs({1, 2}) do\nx = v\nend", []int{2, 2}},
		{"returns do too", "local function f(_, n) return n < 2 and n + 1 or nil end\nfor n in f, 0, 0 do end", nil},
		{"while", "local n = 0\nwhile n < 2 do\nif n == 0 then n = 1 else n = 2 end\nend", []int{2, 2}},
		{"repeat", "local n = 0\nrepeat n = n + 1 until n == 3", []int{2, 2}},
		{"break", "for i = 1, 5 do\nif i == 2 then break end\nend", []int{1}},
		{"nested", "for i = 0, 2 do\nfor j = 1, i do end\nend", []int{1, 2, 2, 2}},
		{"in a coroutine", "coroutine.wrap(function()\nfor i = 1, 2 do end end)()", []int{2, 2}},
		{"labels stand for them", "for i = 1, 3 do\nif i ~= 2 then maze.label(1, i, i) end\nend", []int{1}},
		{"not with moves", "for i = 1, 3 do maze.visit(1, i) end", nil},
		{"not with recursion", "function f(n) for i = 1, n do f(n - 1) x = 1 end end f(2)", nil},
		{"not in a long run", "for i = 1, 2e6 do end", nil},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			r := replay.New(replay.Trace(t.Context(), compile(t, test.source), small(t, engine.Explore)))
			var got []int
			for ; !r.Ended(); r.Step(1) {
				if r.At(engine.Iteration) {
					got = append(got, r.Line(r.Depth()))
				}
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestDataShowWhatAStepChanged(t *testing.T) {
	script := compile(t, "local t = {[0] = {5, 6}} for i = 1, 2 do local twice = 2 * i t[0][i] = twice end")
	r := replay.New(replay.Trace(t.Context(), script, engine.Plain(0, engine.Limits{})))
	r.Step(2)
	got, err := r.Data(t.Context())
	want := replay.Data{
		Values: []replay.Variable{{Name: "i", Value: "2"}, {Name: "twice", Value: "4"}},
		Tables: []replay.Table{{Name: "t", Items: []replay.Item{
			{Row: "0", Col: "1", Value: "2"}, {Row: "0", Col: "2", Value: "4", Changed: true},
		}}},
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(diff, err)
	}
}
