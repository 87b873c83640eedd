package mazefile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine"
)

// findSaved finds the rows of a text that fits the saved form exactly.
func findSaved(d *document) ([]row, error) {
	size := numbers(d.lines[0].text)
	if len(size) != 2 {
		return nil, errors.New("line 1 of a saved maze holds its numbers of rows and columns, such as 8 11")
	}
	height, width := size[0], size[1]
	rows, rest, err := rowsUnderSize(d.lines, height)
	if err != nil {
		return nil, err
	}
	odd := slices.IndexFunc(rows, func(r row) bool { return len(r.text) != width })
	if width == 0 || odd >= 0 && !areTrimmed(rows, width) {
		return nil, fmt.Errorf("line %d does not have the %d cells that line 1 gives", max(odd, 0)+2, width)
	}
	if i := slices.IndexFunc(rest, func(r row) bool { return !r.blank() && !isSharedNote(r) }); i >= 0 {
		return nil, fmt.Errorf("line %d comes after the %d rows that line 1 gives", rest[i].line, height)
	}
	if !newGrid(rows).hasSavedSymbols() {
		return nil, errors.New("a saved maze holds only #, spaces, one G and one H")
	}
	return rows, nil
}

// rowsUnderSize returns the rows that follow the first of lines, which gives their number, and the rest.
func rowsUnderSize(lines []row, height int) (rows, rest []row, err error) {
	if height < 1 || height >= len(lines) {
		return nil, nil, fmt.Errorf("line %d gives %d rows, but %d follow", lines[0].line, height, len(lines)-1)
	}
	return lines[1 : 1+height], lines[1+height:], nil
}

// areTrimmed reports whether an editor may have taken spaces off the end of every
// row. If all end in a wall, it is more likely the width that is wrong.
func areTrimmed(rows []row, width int) bool {
	return engine.CheckSize(len(rows), width) == nil &&
		!slices.ContainsFunc(rows, func(r row) bool { return len(r.text) >= width }) &&
		slices.ContainsFunc(rows, func(r row) bool { return !strings.HasSuffix(r.text, "#") })
}

func buildSaved(p *proposal) (*engine.Maze, error) {
	if width := numbers(p.lines[0].text)[1]; len(p.rows[0].text) < width {
		for i, r := range p.rows {
			p.rows[i].text += strings.Repeat(" ", width-len(r.text))
		}
		p.warn("no row has the %d cells that line 1 gives, so each was taken to have lost spaces at its end", width)
	}
	return buildVerbatim(p)
}

// findVerbatim takes every line for a row. Unless it is asked for, it takes only
// what [Rows] could have written, and leaves blank columns to the Grid reader.
func findVerbatim(d *document) ([]row, error) {
	rows := d.lines
	if last := len(rows) - 1; last > 0 && isSharedNote(rows[last]) {
		rows = rows[:last]
	}
	if d.asked == Verbatim {
		return rows, nil
	}
	if slices.ContainsFunc(rows, func(r row) bool { return len(r.text) != len(rows[0].text) }) {
		return nil, nil
	}
	g := newGrid(rows)
	left, right := g.margins()
	if !g.hasSavedSymbols() || g.count['#'] > 0 && (left+right > 0 || g.hasBlankSecondColumns()) {
		return nil, nil
	}
	return rows, nil
}

func buildVerbatim(p *proposal) (*engine.Maze, error) {
	g := newGrid(p.rows)
	if !g.hasSavedSymbols() || p.wall != "" && p.wall != "#" {
		return p.interpret(g)
	}
	p.note("'#' is a wall")
	start, goal := p.placeMarkers(g, markerPair{'G', 'H'})
	return g.maze("#", start, goal)
}

func (g *grid) hasSavedSymbols() bool {
	return without(string(g.chars()), "# GH") == "" && g.count['G'] <= 1 && g.count['H'] <= 1
}

func isSharedNote(r row) bool { return strings.TrimSpace(r.text) == sharedNote }
