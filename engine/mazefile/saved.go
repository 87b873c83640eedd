package mazefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine"
)

// readSaved reads a text that fits the saved form exactly.
func (s *source) readSaved() (*engine.Maze, error) {
	size := numbers(s.lines[0].text)
	if len(size) != 2 {
		return nil, mismatch("line 1 of a saved maze holds its numbers of rows and columns, such as 8 11")
	}
	height, width := size[0], size[1]
	if height < 1 || height >= len(s.lines) {
		return nil, mismatch(fmt.Sprintf("line 1 promises %d rows, and %d follow", height, len(s.lines)-1))
	}
	rows, rest := s.lines[1:1+height], s.lines[1+height:]
	if areTrimmed(rows, width) {
		rows = slices.Clone(rows)
		for i := range rows {
			rows[i].text += strings.Repeat(" ", width-len(rows[i].text))
		}
		s.warn("no row has the %d cells that line 1 promises, so each was taken to have lost spaces at its end", width)
	}
	if i := slices.IndexFunc(rows, func(r row) bool { return len(r.text) != width }); i >= 0 || width == 0 {
		return nil, mismatch(fmt.Sprintf("line %d does not have the %d cells that line 1 promises", max(i, 0)+2, width))
	}
	if i := slices.IndexFunc(rest, func(r row) bool { return !r.blank() && !isSharedNote(r) }); i >= 0 {
		return nil, mismatch(fmt.Sprintf("line %d comes after the %d rows that line 1 promises", rest[i].line, height))
	}
	g := newGrid(rows)
	if !g.inSavedSymbols() {
		return nil, mismatch("a saved maze holds only #, spaces, one G and one H")
	}
	s.readAs(Saved, "a saved maze")
	return s.savedMaze(g)
}

// areTrimmed reports whether an editor may have taken spaces off the end of every
// row. If all end in a wall, it is more likely the width that is wrong.
func areTrimmed(rows []row, width int) bool {
	return engine.CheckSize(len(rows), width) == nil &&
		!slices.ContainsFunc(rows, func(r row) bool { return len(r.text) >= width }) &&
		slices.ContainsFunc(rows, func(r row) bool { return !strings.HasSuffix(r.text, "#") })
}

// readVerbatim takes every line for a row. Unasked, it reads only what [Rows]
// could have written, and leaves blank columns to a reader that weighs them.
func (s *source) readVerbatim() (*engine.Maze, error) {
	rows := s.lines
	if last := len(rows) - 1; last > 0 && isSharedNote(rows[last]) {
		rows = rows[:last]
	}
	asked := s.Format == Verbatim
	if !asked && slices.ContainsFunc(rows, func(r row) bool { return len(r.text) != len(rows[0].text) }) {
		return nil, mismatch("the rows differ in length")
	}
	g := newGrid(rows)
	s.readAs(Verbatim, "bare rows")
	if !g.inSavedSymbols() {
		if asked {
			return s.interpret(g)
		}
		return nil, mismatch("the rows are not in the saved form")
	}
	if left, right := g.margins(); !asked && g.count['#'] > 0 && (left+right > 0 || g.isSpacedOut()) {
		return nil, mismatch("the blank columns are more likely layout than cells")
	}
	return s.savedMaze(g)
}

func (g *grid) inSavedSymbols() bool {
	for _, char := range g.chars() {
		if !strings.ContainsRune("# GH", char) {
			return false
		}
	}
	return g.count['G'] <= 1 && g.count['H'] <= 1
}

func (s *source) savedMaze(g *grid) (*engine.Maze, error) {
	if s.Wall != "" && s.Wall != "#" {
		return s.interpret(g)
	}
	start, goal := g.find('G'), g.find('H')
	s.note("'#' is a wall")
	s.noteMarker("start", 'G', start)
	s.noteMarker("goal", 'H', goal)
	return g.maze("#", cmp.Or(start, s.sharedStart(goal)), goal)
}

func isSharedNote(r row) bool { return strings.TrimSpace(r.text) == sharedNote }

// sharedStart returns the goal if a note says that the start is under it.
func (s *source) sharedStart(goal *engine.Cell) *engine.Cell {
	if goal == nil || !slices.ContainsFunc(s.lines, isSharedNote) {
		return nil
	}
	s.note("the start is on the goal")
	return goal
}
