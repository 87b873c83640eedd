package draw

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/cmd/mazelab/internal/term"
	"github.com/mazelab/mazelab/engine"
)

// A span is the rows, or the columns, from first up to but not including end.
type span struct{ first, end int }

// An area is a rectangle of cells.
type area struct{ rows, cols span }

func (s span) len() int { return s.end - s.first }

func (s span) including(n int) span { return span{min(s.first, n), max(s.end, n+1)} }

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
	for _, c := range p.landmarks() {
		all = area{all.rows.including(c.Row), all.cols.including(c.Col)}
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

func (p *picture) focus() engine.Cell {
	if p.Focus != nil {
		return *p.Focus
	}
	return append(p.landmarks(), engine.Cell{})[0]
}

// crop returns the part of all that fits the room.
func (p *picture) crop(all area) area {
	view, focus := all, p.focus()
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
