package bindings_test

import (
	"testing"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/native"
)

// studentsSearch is find-path as a user might write it, with a local function,
// offsets and a comparison where the bundled script has builtins.
const studentsSearch = `
local function find(r, c)
  local here = maze.get(r, c)
  if here ~= " " and here ~= "H" then return false end
  maze.visit(r, c)
  if here == "H" then return true end
  maze.mark(r, c, "*")
  if find(r + 1, c) or find(r - 1, c) or find(r, c + 1) or find(r, c - 1) then return true end
  maze.mark(r, c, ".")
  return false
end
return find(maze.start())`

// BenchmarkSearch searches the whole of a 1001×1001 maze, and writes the report.
func BenchmarkSearch(b *testing.B) {
	const side = 1001
	carved, err := generate.New(generate.Options{Rows: side, Cols: side, Closed: true, Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	walls := make([]bool, side*side)
	for i := 1; i < len(walls); i++ { // (0,0) stays open, as a goal that is walled in
		walls[i] = carved.IsWall(engine.Cell{Row: i / side, Col: i % side})
	}
	m, _ := engine.NewMaze(side, side, walls)
	setup, err := engine.Find.Rules().Place(m,
		engine.Placement{Start: &engine.Cell{Row: 1, Col: 1}, Goal: &engine.Cell{}})
	if err != nil {
		b.Fatal(err)
	}
	for _, bench := range []struct {
		name     string
		strategy engine.Strategy
	}{{"native", native.FindPath}, {"bundled", bundled(b, "find-path")}, {"student", compile(b, studentsSearch)}} {
		b.Run(bench.name, func(b *testing.B) {
			for b.Loop() {
				rec := engine.Run(b.Context(), bench.strategy, setup)
				if rec.Outcome != engine.Exhausted || rec.Report() == "" {
					b.Fatal(rec.Outcome)
				}
			}
		})
	}
}

// BenchmarkShortRun measures the fixed costs, which a check and the search for a cause pay thousands of times.
func BenchmarkShortRun(b *testing.B) {
	m, _ := engine.NewMaze(1, 2, make([]bool, 2))
	setup, err := engine.Find.Rules().Place(m, engine.Placement{Start: &engine.Cell{}, Goal: &engine.Cell{Col: 1}})
	if err != nil {
		b.Fatal(err)
	}
	script := compile(b, studentsSearch)
	b.Run("compile", func(b *testing.B) {
		for b.Loop() {
			compile(b, studentsSearch)
		}
	})
	b.Run("run", func(b *testing.B) {
		for b.Loop() {
			engine.Run(b.Context(), script, setup)
		}
	})
}
