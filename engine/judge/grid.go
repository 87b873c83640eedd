package judge

import (
	"iter"
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// This file holds a maze while it is being built or cut down.

// A grid is a maze that can be changed, as [engine.Maze.Rows] gives it.
type grid [][]rune

// The characters of a grid. Any other is a tile.
const (
	wallChar  = '#'
	floorChar = ' '
	startChar = 'G'
	goalChar  = 'H'
)

// filledGrid returns a grid that has one character everywhere.
func filledGrid(rows, cols int, char rune) grid {
	return slices.Collect(slices.Chunk(slices.Repeat([]rune{char}, rows*cols), cols))
}

// Size returns how many rows and columns there are.
func (g grid) Size() (rows, cols int) { return len(g), len(g[0]) }

func (g grid) area() int { return len(g) * len(g[0]) }

// At returns the character on c, or 0 off the grid.
func (g grid) At(c engine.Cell) rune {
	if rows, cols := g.Size(); uint(c.Row) >= uint(rows) || uint(c.Col) >= uint(cols) {
		return 0
	}
	return g[c.Row][c.Col]
}

// Set puts char on c, which must be on the grid.
func (g grid) Set(c engine.Cell, char rune) { g[c.Row][c.Col] = char }

// with returns a copy that has char on c.
func (g grid) with(c engine.Cell, char rune) grid {
	g = g.clone()
	g.Set(c, char)
	return g
}

// Find returns the cells that hold char, in reading order.
func (g grid) Find(char rune) []engine.Cell {
	var found []engine.Cell
	for c := range gridCells(g.Size()) {
		if g.At(c) == char {
			found = append(found, c)
		}
	}
	return found
}

// WallIn turns the floor around c into wall.
func (g grid) WallIn(c engine.Cell) {
	for _, n := range c.Neighbors() {
		if g.At(n) == floorChar {
			g.Set(n, wallChar)
		}
	}
}

func (g grid) clone() grid { return slices.Collect(slices.Chunk(slices.Concat(g...), len(g[0]))) }

// Transposed returns a copy with rows for columns.
func (g grid) Transposed() grid {
	rows, cols := g.Size()
	flipped := filledGrid(cols, rows, floorChar)
	for c := range gridCells(rows, cols) {
		flipped[c.Col][c.Row] = g.At(c)
	}
	return flipped
}

// WithoutBorder returns a copy that lacks the first and last row and column.
func (g grid) WithoutBorder() grid {
	g = g[1 : len(g)-1].Transposed()
	return g[1 : len(g)-1].Transposed()
}

// Maze returns the grid as a maze. It cannot fail, as a grid comes from a maze
// by changes that keep it one.
func (g grid) Maze() *engine.Maze { return must(engine.MazeOfRows(g)) }

// gridCells yields the cells of a grid in reading order.
func gridCells(rows, cols int) iter.Seq[engine.Cell] {
	return func(yield func(engine.Cell) bool) {
		for i := range rows * cols {
			if !yield(engine.Cell{Row: i / cols, Col: i % cols}) {
				return
			}
		}
	}
}
