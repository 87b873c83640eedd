package text

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
)

// A span is the rows, or the columns, from first up to but not including end.
type span struct{ first, end int }

// An area is a rectangle of cells.
type area struct{ rows, cols span }

func (s span) len() int { return s.end - s.first }

func (s span) including(n int) span { return span{min(s.first, n), max(s.end, n+1)} }

func (a area) including(c engine.Cell) area {
	return area{a.rows.including(c.Row), a.cols.including(c.Col)}
}

// shiftedTo returns s moved no further than it takes to hold n.
func (s span) shiftedTo(n int) span {
	first := max(min(s.first, n), n+1-s.len())
	return span{first, first + s.len()}
}

// around returns at most size of s, with focus near the middle. It moves in
// strides, so that the picture stands still while a walker moves about in it.
func (s span) around(focus, size int) span {
	size = max(1, min(size, s.len()))
	stride := max(1, size/3)
	first := (focus - size/2 + stride/2) / stride * stride
	first = max(s.first, min(first, s.end-size))
	return span{first, first + size}
}

// extent returns the grid, and as much of the ring around it as has something to show.
func (g *grid) extent() area {
	rows, cols := g.maze.Size()
	all := area{span{0, rows}, span{0, cols}}
	if g.Outside {
		all = area{span{-1, rows + 1}, span{-1, cols + 1}}
	}
	for _, c := range g.keyCells() {
		all = all.including(c)
	}
	return all
}

// keyCells returns the cells that matter and can be drawn, most important first.
func (g *grid) keyCells() []engine.Cell {
	rows, cols := g.maze.Size()
	var cells []engine.Cell
	add := func(c engine.Cell) {
		if -1 <= c.Row && c.Row <= rows && -1 <= c.Col && c.Col <= cols {
			cells = append(cells, c)
		}
	}
	for _, spot := range g.Spots {
		add(spot.Cell)
	}
	add(g.walker)
	add(g.start)
	add(g.goal)
	return cells
}

// cellsToKeep returns the cells to keep in view: the first at any rate, and the
// rest as far as there is room. A picture that follows a walker has only one.
func (g *grid) cellsToKeep() []engine.Cell {
	switch cells := g.keyCells(); {
	case g.Focus != nil:
		return []engine.Cell{*g.Focus}
	case len(cells) == 0:
		return []engine.Cell{{}}
	case g.Walker:
		return cells[:1]
	default:
		return cells
	}
}

// crop returns the part of all that fits the room.
func (g *grid) crop(all area) area {
	cells := g.cellsToKeep()
	view, focus := all, cells[0]
	if g.Width > 0 {
		view.cols = all.cols.around(focus.Col, (g.Width-g.gutter)/g.cellWidth)
	}
	rows := g.Height
	if g.Numbered {
		rows--
	}
	if g.Height > 0 && (view != all || rows < all.rows.len()) {
		view.rows = all.rows.around(focus.Row, rows-1) // one line goes to the note
	}
	kept := area{span{focus.Row, focus.Row + 1}, span{focus.Col, focus.Col + 1}}
	for _, c := range cells[1:] {
		if more := kept.including(c); more.rows.len() <= view.rows.len() && more.cols.len() <= view.cols.len() {
			kept = more
			view = area{view.rows.shiftedTo(c.Row), view.cols.shiftedTo(c.Col)}
		}
	}
	return view
}

// cropNote says which part of the maze is shown, as fully as the room allows.
func (g *grid) cropNote(view area) string {
	rows, cols := g.maze.Size()
	var parts []string
	describe := func(name string, shown span, count int) {
		if first, end := max(0, shown.first), min(count, shown.end); end-first < count {
			parts = append(parts, fmt.Sprintf("%s %d-%d", name, first, end-1))
		}
	}
	describe("rows", view.rows, rows)
	describe("columns", view.cols, cols)
	note := fmt.Sprintf("showing %s of %dx%d", strings.Join(parts, ", "), rows, cols)
	if len(parts) == 0 || g.Width > 0 && len(note) > g.Width {
		note = fmt.Sprintf("part of a %dx%d maze", rows, cols)
	}
	if g.Width > 0 {
		return term.Cut(note, g.Width)
	}
	return note
}
