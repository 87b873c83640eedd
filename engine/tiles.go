package engine

import (
	"errors"
	"fmt"
	"slices"
	"unicode"
)

// Tile returns the character that an open cell bears, which is a space unless
// the maze was given tiles. Any other cell has none, and gives 0.
func (m *Maze) Tile(c Cell) rune {
	switch {
	case !m.IsOpen(c):
		return 0
	case m.tiles == nil:
		return ' '
	}
	return m.tiles[m.index(c)]
}

// HasTiles reports whether any open cell bears something other than a space.
func (m *Maze) HasTiles() bool { return m.tiles != nil }

// WithTiles returns the same maze with a tile for each cell, row by row. Those
// of walls are ignored. A tile must be printable, and none of '#', 'G' and 'H'.
func (m *Maze) WithTiles(tiles []rune) (*Maze, error) {
	if len(tiles) != len(m.walls) {
		return nil, fmt.Errorf("a %dx%d maze needs %d tiles, not %d", m.rows, m.cols, len(m.walls), len(tiles))
	}
	tiled := *m
	tiled.tiles = nil
	for i, tile := range tiles {
		switch {
		case m.walls[i] || tile == ' ':
		case !unicode.IsPrint(tile) || tile == '#' || tile == 'G' || tile == 'H':
			return nil, fmt.Errorf("%q cannot be the tile of %v", tile, m.cell(i))
		case tiled.tiles == nil:
			tiled.tiles = slices.Clone(tiles)
		}
	}
	return &tiled, nil
}

// Input returns what a case holds besides its grid, such as a word to look for. It is nil by default.
func (m *Maze) Input() Value { return m.input }

// WithInput returns the same maze with this input.
func (m *Maze) WithInput(input Value) *Maze {
	changed := *m
	changed.input = input
	return &changed
}

// MazeOfRows returns the maze that some rows of one length draw: '#' is a wall,
// 'G' the start, 'H' the goal, and any other character an open cell with that tile.
func MazeOfRows(rows [][]rune) (*Maze, error) {
	if len(rows) == 0 {
		return nil, errors.New("a maze needs at least one row")
	}
	tiles, markers := slices.Concat(rows...), map[rune]*Cell{}
	walls := make([]bool, len(tiles))
	for row, chars := range rows {
		if len(chars) != len(rows[0]) {
			return nil, fmt.Errorf("row %d has %d cells, but row 0 has %d", row, len(chars), len(rows[0]))
		}
		for col, char := range chars {
			i := row*len(chars) + col
			walls[i] = char == '#'
			if char != 'G' && char != 'H' {
				continue
			}
			if markers[char] != nil {
				return nil, fmt.Errorf("there is more than one %c. G is the start and H the goal, "+
					"so as letters use g and h", char)
			}
			markers[char], tiles[i] = &Cell{row, col}, ' '
		}
	}
	m, err := NewMaze(len(rows), len(rows[0]), walls)
	if err != nil {
		return nil, err
	}
	m.start, m.goal = markers['G'], markers['H']
	return m.WithTiles(tiles)
}

// Rows returns the rows from which [MazeOfRows] would make the maze, but for its input.
func (m *Maze) Rows() [][]rune {
	chars := make([]rune, len(m.walls))
	for i, wall := range m.walls {
		switch {
		case wall:
			chars[i] = '#'
		case m.tiles != nil:
			chars[i] = m.tiles[i]
		default:
			chars[i] = ' '
		}
	}
	if m.goal != nil {
		chars[m.index(*m.goal)] = 'H'
	}
	if m.start != nil {
		chars[m.index(*m.start)] = 'G'
	}
	return slices.Collect(slices.Chunk(chars, m.cols))
}
