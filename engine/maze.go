package engine

import (
	"cmp"
	"fmt"
	"slices"
)

// MaxCells is the size of the largest maze.
const MaxCells = 25_000_000

// A Maze is an immutable grid of walls and open cells, with an optional start,
// goal, tiles and input. It is safe for concurrent use.
type Maze struct {
	rows, cols  int
	walls       []bool // row by row
	open        int
	start, goal *Cell
	tiles       []rune // row by row; nil if all are spaces
	input       Value
}

// CheckSize returns an error unless a maze may have this many rows and columns.
func CheckSize(rows, cols int) error {
	switch {
	case rows < 1 || cols < 1:
		return fmt.Errorf("a maze needs at least one row and one column, not %dx%d", rows, cols)
	case rows > MaxCells/cols:
		return fmt.Errorf("a %dx%d maze is over the limit of 25 million cells", rows, cols)
	}
	return nil
}

// NewMaze returns a maze with no start or goal. It copies walls, which lists
// the cells row by row.
func NewMaze(rows, cols int, walls []bool) (*Maze, error) {
	if err := CheckSize(rows, cols); err != nil {
		return nil, err
	}
	if len(walls) != rows*cols {
		return nil, fmt.Errorf("a %dx%d maze needs %d cells, not %d", rows, cols, rows*cols, len(walls))
	}
	open := len(walls)
	for _, wall := range walls {
		var count int
		if wall { // in this form it compiles to no branch
			count = 1
		}
		open -= count
	}
	return &Maze{rows: rows, cols: cols, walls: slices.Clone(walls), open: open}, nil
}

// Size returns the number of rows and of columns.
func (m *Maze) Size() (rows, cols int) { return m.rows, m.cols }

// OpenCells returns the number of cells that are not walls.
func (m *Maze) OpenCells() int { return m.open }

// IsOutside reports whether c is off the grid.
func (m *Maze) IsOutside(c Cell) bool {
	return uint(c.Row) >= uint(m.rows) || uint(c.Col) >= uint(m.cols)
}

// IsWall reports whether c is a wall. Outside is not a wall.
func (m *Maze) IsWall(c Cell) bool { return !m.IsOutside(c) && m.walls[m.index(c)] }

// IsOpen reports whether c is on the grid and not a wall.
func (m *Maze) IsOpen(c Cell) bool { return !m.IsOutside(c) && !m.walls[m.index(c)] }

// IsGoal reports whether c is the goal.
func (m *Maze) IsGoal(c Cell) bool { return m.goal != nil && c == *m.goal }

// Start returns the start, if the maze has one.
func (m *Maze) Start() (Cell, bool) { return optional(m.start) }

// Goal returns the goal, if the maze has one.
func (m *Maze) Goal() (Cell, bool) { return optional(m.goal) }

// WithMarkers returns the same grid with this start and goal. Nil means none.
// A start or goal on a wall or off the grid is refused.
func (m *Maze) WithMarkers(start, goal *Cell) (*Maze, error) {
	marked := *m
	var err error
	if marked.start, err = m.marker("start", start); err != nil {
		return nil, err
	}
	if marked.goal, err = m.marker("goal", goal); err != nil {
		return nil, err
	}
	return &marked, nil
}

// Markers returns the start and the goal as [Maze.WithMarkers] takes them.
func (m *Maze) Markers() (start, goal *Cell) { return clone(m.start), clone(m.goal) }

func (m *Maze) marker(name string, c *Cell) (*Cell, error) {
	switch {
	case c == nil:
	case m.IsOutside(*c):
		return nil, fmt.Errorf("the %s %v is off the grid: rows run from 0 to %d and columns from 0 to %d",
			name, *c, m.rows-1, m.cols-1)
	case m.IsWall(*c):
		return nil, fmt.Errorf("the %s %v is a wall: choose an open cell (rows and columns count from 0)", name, *c)
	}
	return clone(c), nil
}

// origin returns where the walker begins.
func (m *Maze) origin() Cell { return *cmp.Or(m.start, &Nowhere) }

func (m *Maze) index(c Cell) int { return c.Row*m.cols + c.Col }

func (m *Maze) cell(index int) Cell { return Cell{index / m.cols, index % m.cols} }

func optional(c *Cell) (Cell, bool) {
	if c == nil {
		return Cell{}, false
	}
	return *c, true
}

func clone(c *Cell) *Cell {
	if c == nil {
		return nil
	}
	return new(*c)
}
