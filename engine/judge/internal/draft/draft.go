// Package draft holds a maze while it is being built or cut down.
package draft

import (
	"iter"
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// A Grid is a maze that can be changed, as [engine.Maze.Rows] gives it.
type Grid [][]rune

// The characters of a Grid. Any other is a tile.
const (
	Wall  = '#'
	Floor = ' '
	Start = 'G'
	Goal  = 'H'
)

// Filled returns a draft that has one character everywhere.
func Filled(rows, cols int, char rune) Grid {
	return slices.Collect(slices.Chunk(slices.Repeat([]rune{char}, rows*cols), cols))
}

// Size returns how many rows and columns there are.
func (d Grid) Size() (rows, cols int) { return len(d), len(d[0]) }

func (d Grid) area() int { return len(d) * len(d[0]) }

// At returns the character on c, or 0 off the grid.
func (d Grid) At(c engine.Cell) rune {
	if rows, cols := d.Size(); uint(c.Row) >= uint(rows) || uint(c.Col) >= uint(cols) {
		return 0
	}
	return d[c.Row][c.Col]
}

// Set puts char on c, which must be on the grid.
func (d Grid) Set(c engine.Cell, char rune) { d[c.Row][c.Col] = char }

// with returns a copy that has char on c.
func (d Grid) with(c engine.Cell, char rune) Grid {
	d = d.clone()
	d.Set(c, char)
	return d
}

// Find returns the cells that hold char, in reading order.
func (d Grid) Find(char rune) []engine.Cell {
	var found []engine.Cell
	for c := range Cells(d.Size()) {
		if d.At(c) == char {
			found = append(found, c)
		}
	}
	return found
}

// WallIn turns the floor around c into wall.
func (d Grid) WallIn(c engine.Cell) {
	for _, n := range c.Neighbors() {
		if d.At(n) == Floor {
			d.Set(n, Wall)
		}
	}
}

func (d Grid) clone() Grid { return slices.Collect(slices.Chunk(slices.Concat(d...), len(d[0]))) }

// Transposed returns a copy with rows for columns.
func (d Grid) Transposed() Grid {
	rows, cols := d.Size()
	flipped := Filled(cols, rows, Floor)
	for c := range Cells(rows, cols) {
		flipped[c.Col][c.Row] = d.At(c)
	}
	return flipped
}

// WithoutBorder returns a copy that lacks the first and last row and column.
func (d Grid) WithoutBorder() Grid {
	d = d[1 : len(d)-1].Transposed()
	return d[1 : len(d)-1].Transposed()
}

// Maze returns the draft as a maze. It cannot fail, as a draft comes from a maze
// by changes that keep it one.
func (d Grid) Maze() *engine.Maze {
	m, err := engine.MazeOfRows(d)
	if err != nil {
		panic("draft: " + err.Error())
	}
	return m
}

// Cells yields the cells of a grid in reading order.
func Cells(rows, cols int) iter.Seq[engine.Cell] {
	return func(yield func(engine.Cell) bool) {
		for i := range rows * cols {
			if !yield(engine.Cell{Row: i / cols, Col: i % cols}) {
				return
			}
		}
	}
}
