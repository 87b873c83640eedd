package judge

import (
	"iter"
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// This file holds a maze while it is being built or cut down.

// A grid is a maze that can be changed, as [engine.Maze.Rows] gives it.
type grid [][]rune

// The characters of a Grid. Any other is a tile.
const (
	wallChar  = '#'
	floorChar = ' '
	startChar = 'G'
	goalChar  = 'H'
)

// filledGrid returns a draft that has one character everywhere.
func filledGrid(rows, cols int, char rune) grid {
	return slices.Collect(slices.Chunk(slices.Repeat([]rune{char}, rows*cols), cols))
}

// Size returns how many rows and columns there are.
func (d grid) Size() (rows, cols int) { return len(d), len(d[0]) }

func (d grid) area() int { return len(d) * len(d[0]) }

// At returns the character on c, or 0 off the grid.
func (d grid) At(c engine.Cell) rune {
	if rows, cols := d.Size(); uint(c.Row) >= uint(rows) || uint(c.Col) >= uint(cols) {
		return 0
	}
	return d[c.Row][c.Col]
}

// Set puts char on c, which must be on the grid.
func (d grid) Set(c engine.Cell, char rune) { d[c.Row][c.Col] = char }

// with returns a copy that has char on c.
func (d grid) with(c engine.Cell, char rune) grid {
	d = d.clone()
	d.Set(c, char)
	return d
}

// Find returns the cells that hold char, in reading order.
func (d grid) Find(char rune) []engine.Cell {
	var found []engine.Cell
	for c := range gridCells(d.Size()) {
		if d.At(c) == char {
			found = append(found, c)
		}
	}
	return found
}

// WallIn turns the floor around c into wall.
func (d grid) WallIn(c engine.Cell) {
	for _, n := range c.Neighbors() {
		if d.At(n) == floorChar {
			d.Set(n, wallChar)
		}
	}
}

func (d grid) clone() grid { return slices.Collect(slices.Chunk(slices.Concat(d...), len(d[0]))) }

// Transposed returns a copy with rows for columns.
func (d grid) Transposed() grid {
	rows, cols := d.Size()
	flipped := filledGrid(cols, rows, floorChar)
	for c := range gridCells(rows, cols) {
		flipped[c.Col][c.Row] = d.At(c)
	}
	return flipped
}

// WithoutBorder returns a copy that lacks the first and last row and column.
func (d grid) WithoutBorder() grid {
	d = d[1 : len(d)-1].Transposed()
	return d[1 : len(d)-1].Transposed()
}

// Maze returns the draft as a maze. It cannot fail, as a draft comes from a maze
// by changes that keep it one.
func (d grid) Maze() *engine.Maze {
	m, err := engine.MazeOfRows(d)
	if err != nil {
		panic("draft: " + err.Error())
	}
	return m
}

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
