package generate_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/mazefile"
)

func newMaze(t testing.TB, opts generate.Options) *engine.Maze {
	t.Helper()
	m, err := generate.New(opts)
	if err != nil {
		t.Fatalf("%+v: %v", opts, err)
	}
	return m
}

// A survey is the shape of the open cells, as seen from (1,1).
type survey struct{ reached, loops, openings int }

func surveyOf(m *engine.Maze) (s survey) {
	rows, cols := m.Size()
	first := engine.Cell{Row: 1, Col: 1}
	seen, sides := map[engine.Cell]bool{first: true}, 0
	for todo := []engine.Cell{first}; len(todo) > 0; todo = todo[1:] {
		at := todo[0]
		if at.Row == 0 || at.Col == 0 || at.Row == rows-1 || at.Col == cols-1 {
			s.openings++
		}
		for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			if next := (engine.Cell{Row: at.Row + step[0], Col: at.Col + step[1]}); m.IsOpen(next) {
				sides++
				if !seen[next] {
					seen[next], todo = true, append(todo, next)
				}
			}
		}
	}
	s.reached, s.loops = len(seen), sides/2-len(seen)+1
	return s
}

// eachShape calls f with each algorithm at every small size, and on long strips.
func eachShape(f func(generate.Options)) {
	sizes := [][2]int{{5, 301}, {301, 8}}
	for rows := 3; rows <= 14; rows++ {
		for cols := 3; cols <= 14; cols++ {
			sizes = append(sizes, [2]int{rows, cols})
		}
	}
	for _, algorithm := range generate.Algorithms() {
		for i, size := range sizes {
			f(generate.Options{Rows: size[0], Cols: size[1], Algorithm: algorithm, Seed: int64(i)})
		}
	}
}

func TestAMazeIsConnectedAndHasTheLoopsAndOpeningsAskedFor(t *testing.T) {
	eachShape(func(opts generate.Options) {
		shut := ((opts.Rows-1)/2 - 1) * ((opts.Cols-1)/2 - 1)
		for _, opts.Loops = range []int{0, 3, 1000} {
			for _, opts.Closed = range []bool{false, true} {
				m := newMaze(t, opts)
				want := survey{reached: m.OpenCells(), loops: min(opts.Loops, shut), openings: 2}
				if opts.Closed {
					want.openings = 0
				}
				if opts.Algorithm == generate.Room {
					want.loops = (opts.Rows - 3) * (opts.Cols - 3)
				}
				if rows, cols := m.Size(); surveyOf(m) != want || rows != opts.Rows || cols != opts.Cols {
					t.Fatalf("%+v: got %+v, want %+v\n%s", opts, surveyOf(m), want, mazefile.Text(m))
				}
			}
		}
	})
}

func TestTheWayThroughASpiralPassesEveryCell(t *testing.T) {
	for _, size := range [][2]int{{3, 9}, {7, 7}, {11, 21}, {23, 15}, {9, 11}} {
		m := newMaze(t, generate.Options{Rows: size[0], Cols: size[1], Algorithm: generate.Spiral})
		steps, _ := m.Distance(engine.Cell{Row: 1}, engine.Cell{Row: size[0] - 2, Col: size[1] - 1})
		if steps != m.OpenCells()-1 {
			t.Errorf("%d steps through %d cells:\n%s", steps, m.OpenCells(), mazefile.Text(m))
		}
	}
}

func TestWilsonFavoursNoMaze(t *testing.T) {
	const kinds, each = 15, 400 // two rooms by three can be joined in 15 ways
	counts := map[string]int{}
	for seed := range int64(kinds * each) {
		counts[mazefile.Text(newMaze(t, generate.Options{Rows: 5, Cols: 7, Algorithm: generate.Wilson, Seed: seed}))]++
	}
	for text, n := range counts {
		if n < each*4/5 || n > each*6/5 {
			t.Errorf("came %d times, want about %d:\n%s", n, each, text)
		}
	}
}

// Courses hand out seeds. If this test fails, mend the code and not the hash.
func TestASeedGivesTheSameMazeForGood(t *testing.T) {
	want := map[generate.Algorithm]string{
		generate.Backtracker: "04de192243e4489e",
		generate.Division:    "e04a27ccb9e3098f",
		generate.Prim:        "20a36001efb895da",
		generate.Wilson:      "47fc381b1991ac0b",
		generate.Spiral:      "5274e3a95cbf4b42",
		generate.Room:        "d7ff62d9866693fc",
	}
	texts := map[generate.Algorithm]string{}
	eachShape(func(opts generate.Options) {
		texts[opts.Algorithm] += mazefile.Text(newMaze(t, opts))
		opts.Loops, opts.Closed, opts.Seed = 2, true, -opts.Seed<<40
		texts[opts.Algorithm] += mazefile.Text(newMaze(t, opts))
	})
	for algorithm, text := range texts {
		if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))); got != want[algorithm] {
			t.Errorf("%s: got %s, want %s", algorithm, got, want[algorithm])
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, opts := range map[string]generate.Options{
		"the least is 3x3":          {Rows: 2, Cols: 9},
		"25 million cells":          {Rows: 1 << 30, Cols: 1 << 30},
		"0 or more":                 {Rows: 9, Cols: 9, Loops: -1},
		"choose one of backtracker": {Rows: 9, Cols: 9, Algorithm: "kruskal"},
	} {
		if _, err := generate.New(opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want an error that says %q", opts, err, want)
		}
	}
}

func TestParseSize(t *testing.T) {
	for text, want := range map[string][2]int{
		"21x31": {21, 31}, "21X31": {21, 31}, " 21 × 31 ": {21, 31}, "9": {9, 9},
		"": {}, "x": {}, "9x": {}, "0x9": {}, "-3x9": {}, "3x4x5": {}, "big": {},
	} {
		rows, cols, err := generate.ParseSize(text)
		if [2]int{rows, cols} != want || (err != nil) != (want == [2]int{}) {
			t.Errorf("%q: got %d, %d, %v; want %v", text, rows, cols, err, want)
		}
	}
}

// BenchmarkNew reports the time a cell, which stays level if an algorithm is linear.
func BenchmarkNew(b *testing.B) {
	for _, algorithm := range generate.Algorithms() {
		for _, size := range [][2]int{{317, 317}, {3163, 3163}, {5, 2_000_001}} {
			b.Run(fmt.Sprintf("%s/%dx%d", algorithm, size[0], size[1]), func(b *testing.B) {
				opts := generate.Options{Rows: size[0], Cols: size[1], Algorithm: algorithm}
				for b.Loop() {
					opts.Seed++
					newMaze(b, opts)
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*size[0]*size[1]), "ns/cell")
			})
		}
	}
}
