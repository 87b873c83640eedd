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

// slidOver returns s moved no further than it takes to hold n.
func (s span) slidOver(n int) span {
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
func (p *picture) extent() area {
	rows, cols := p.maze.Size()
	all := area{span{0, rows}, span{0, cols}}
	if p.Outside {
		all = area{span{-1, rows + 1}, span{-1, cols + 1}}
	}
	for _, c := range p.landmarks() {
		all = all.including(c)
	}
	return all
}

// landmarks returns the cells that matter and can be drawn, most important first.
func (p *picture) landmarks() []engine.Cell {
	rows, cols := p.maze.Size()
	var cells []engine.Cell
	add := func(c engine.Cell) {
		if -1 <= c.Row && c.Row <= rows && -1 <= c.Col && c.Col <= cols {
			cells = append(cells, c)
		}
	}
	for _, spot := range p.Spots {
		add(spot.Cell)
	}
	add(p.walker)
	add(p.start)
	add(p.goal)
	return cells
}

// interest returns the cells to keep in view: the first at any rate, and the
// rest as far as there is room. A picture that follows a walker has only one.
func (p *picture) interest() []engine.Cell {
	switch cells := p.landmarks(); {
	case p.Focus != nil:
		return []engine.Cell{*p.Focus}
	case len(cells) == 0:
		return []engine.Cell{{}}
	case p.Walker:
		return cells[:1]
	default:
		return cells
	}
}

// crop returns the part of all that fits the room.
func (p *picture) crop(all area) area {
	cells := p.interest()
	view, focus := all, cells[0]
	if p.Width > 0 {
		view.cols = all.cols.around(focus.Col, (p.Width-p.gutter)/p.cellWidth)
	}
	rows := p.Height
	if p.Numbered {
		rows--
	}
	if p.Height > 0 && (view != all || rows < all.rows.len()) {
		view.rows = all.rows.around(focus.Row, rows-1) // one line goes to the note
	}
	kept := area{span{focus.Row, focus.Row + 1}, span{focus.Col, focus.Col + 1}}
	for _, c := range cells[1:] {
		if more := kept.including(c); more.rows.len() <= view.rows.len() && more.cols.len() <= view.cols.len() {
			kept, view = more, area{view.rows.slidOver(c.Row), view.cols.slidOver(c.Col)}
		}
	}
	return view
}

// cropNote says which part of the maze is shown, as fully as the room allows.
func (p *picture) cropNote(view area) string {
	rows, cols := p.maze.Size()
	var parts []string
	describe := func(name string, shown span, count int) {
		if first, end := max(0, shown.first), min(count, shown.end); end-first < count {
			parts = append(parts, fmt.Sprintf("%s %d-%d", name, first, end-1))
		}
	}
	describe("rows", view.rows, rows)
	describe("columns", view.cols, cols)
	note := fmt.Sprintf("showing %s of %dx%d", strings.Join(parts, ", "), rows, cols)
	if len(parts) == 0 || p.Width > 0 && len(note) > p.Width {
		note = fmt.Sprintf("part of a %dx%d maze", rows, cols)
	}
	if p.Width > 0 {
		return term.Cut(note, p.Width)
	}
	return note
}
