package replay

import (
	"iter"

	"github.com/mazelab/mazelab/engine"
)

// A Grid is the cells on which a walker can be: a maze's, and a ring round them for exits.
type Grid struct{ Rows, Cols int }

// GridOf returns the grid of a maze.
func GridOf(m *engine.Maze) Grid {
	rows, cols := m.Size()
	return Grid{rows + 2, cols + 2}
}

// Len returns the number of cells.
func (g Grid) Len() int { return g.Rows * g.Cols }

// Holds reports whether c is in the maze or in the ring. [engine.Nowhere] is in neither.
func (g Grid) Holds(c engine.Cell) bool {
	return uint(c.Row+1) < uint(g.Rows) && uint(c.Col+1) < uint(g.Cols) && c != engine.Nowhere
}

// Index numbers the cells in reading order, from 0. It returns -1 for any other.
func (g Grid) Index(c engine.Cell) int {
	if !g.Holds(c) {
		return -1
	}
	return (c.Row+1)*g.Cols + c.Col + 1
}

// Cells yields the cells in reading order.
func (g Grid) Cells() iter.Seq[engine.Cell] {
	return func(yield func(engine.Cell) bool) {
		for i := range g.Len() {
			if !yield(engine.Cell{Row: i/g.Cols - 1, Col: i%g.Cols - 1}) {
				return
			}
		}
	}
}
