package mazefile

import (
	"fmt"
	"slices"
	"strings"
)

const spacedSubject = "cells between spaces"

// makeRectangle takes margins and separating spaces out of the rows as they were
// typed, and checks that any short rows can be filled with open cells.
func (p *proposal) makeRectangle(g *grid) error {
	if p.format != Literals {
		p.dropBlankEdges(g)
	}
	p.dropGaps(g)
	if p.format != CSV && p.asked != Grid && g.isSpacedList() {
		g.edit(func(text string) string { return everySecond(squeeze(text)) })
		if p.format == Grid {
			p.format, p.subject = Spaced, spacedSubject
		}
		return nil
	}
	if p.format != Literals && !(len(g.shortRows()) == 0 && p.headerGives(len(g.rows), g.cols)) {
		p.dropMargins(g)
	}
	if p.asked == Spaced || p.asked == "" && p.format == Grid && g.hasBlankSecondColumns() {
		if err := p.dropSecondColumns(g); err != nil {
			return err
		}
	}
	if g.hasVisibleFloor() {
		if p.format != CSV { // where a space is an empty cell
			g.edit(strings.TrimSpace)
		}
		if err := g.checkRectangle(); err != nil && p.asked == "" {
			return message("%v", err).advise(", or use %s to fill the short ones with open cells", p.format.option())
		}
	}
	return p.checkShortRows(g)
}

// dropBlankEdges leaves out the rows of spaces at the top and the bottom,
// unless a space is an open cell here and the header does not rule them out.
func (p *proposal) dropBlankEdges(g *grid) {
	rows := trimRows(g.rows, row.blank)
	if len(rows) == len(g.rows) {
		return
	}
	inner := g.withRows(rows)
	left, right := inner.margins()
	width := inner.cols - left - right
	if inner.hasVisibleFloor() || inner.isSpacedList() || p.headerGives(len(rows), width) {
		*g = *inner
	} else if p.asked == "" && !p.headerGives(len(g.rows), width) {
		p.warn("blank lines at the top or the bottom were read as open rows").
			advise(": delete them if they are not, or confirm them with %s", p.format.option())
	}
}

// dropGaps leaves out the blank lines that cannot be open rows: all of them
// where a space is no cell, and between separators those that have none.
func (p *proposal) dropGaps(g *grid) {
	if !slices.ContainsFunc(g.rows, row.blank) {
		return
	}
	filled := g.withRows(slices.DeleteFunc(slices.Clone(g.rows), row.blank))
	noSpaceCells := filled.hasVisibleFloor() || filled.isSpacedList()
	isGap := func(r row) bool { return r.blank() && (noSpaceCells || p.format == CSV && len(r.text) < g.cols) }
	if i := slices.IndexFunc(g.rows, isGap); i >= 0 {
		p.warn("line %d is blank, and the rows above and below it were read as one maze: "+
			"delete it, or give each maze a file of its own", g.rows[i].line)
		*g = *g.withRows(slices.DeleteFunc(slices.Clone(g.rows), isGap))
	}
}

// margins returns the number of blank columns on each side.
func (g *grid) margins() (left, right int) {
	left, right = g.cols, g.cols
	for _, r := range g.rows {
		if !r.blank() {
			left = min(left, indentOf(r.text))
			right = min(right, g.cols-len(trimRight(r.text)))
		}
	}
	return left, right
}

// dropMargins removes indentation and trailing spaces. That is a guess if it
// exposes a side that is not a wall.
func (p *proposal) dropMargins(g *grid) {
	left, right := g.margins()
	if left+right == 0 {
		return
	}
	wasRectangle := len(g.shortRows()) == 0
	end := g.cols - right
	g.edit(func(text string) string { return text[min(left, len(text)):min(end, len(text))] })
	if p.asked == "" && (left > 0 && g.isMostlyBlank(0) || wasRectangle && right > 0 && g.isMostlyBlank(g.cols-1)) {
		p.warn("blank columns at the side were taken for a margin").
			advise(": use %s if they are open cells", Verbatim.option())
	}
}

func (g *grid) isMostlyBlank(col int) bool {
	blanks := 0
	for row := range g.rows {
		if g.at(row, col) == ' ' {
			blanks++
		}
	}
	return 2*blanks > len(g.rows)
}

// hasVisibleFloor reports whether open cells are written as something other
// than spaces, so that a space is never a cell.
func (g *grid) hasVisibleFloor() bool {
	inner := func(r row) bool { return strings.Contains(strings.TrimSpace(r.text), " ") }
	return g.occurrences(visibleFloors) > 1 && g.occurrences(visibleFloors) >= g.count[' ']/len(g.rows) &&
		!slices.ContainsFunc(g.rows, inner)
}

// isSpacedList reports whether the rows are equally many single symbols between spaces.
func (g *grid) isSpacedList() bool {
	symbols := func(r row) int { return len(r.text) - strings.Count(r.text, " ") }
	width := symbols(g.rows[0])
	return width > 1 && g.occurrences(visibleFloors) > 0 && !slices.ContainsFunc(g.rows, func(r row) bool {
		return symbols(r) != width || !alternates(squeeze(r.text), ' ')
	})
}

// hasBlankSecondColumns reports whether every second column is blank, in a grid large
// enough for that to be no accident.
func (g *grid) hasBlankSecondColumns() bool {
	return len(g.rows) >= 3 && g.cols >= 5 && !slices.ContainsFunc(g.rows, fillsSecondColumn)
}

func fillsSecondColumn(r row) bool { return !alternates(r.text, ' ') }

// dropSecondColumns reads cells between spaces where a space is a cell too.
func (p *proposal) dropSecondColumns(g *grid) error {
	if i := slices.IndexFunc(g.rows, fillsSecondColumn); i >= 0 {
		return message("line %d does not have one space after each cell", g.rows[i].line).
			advise(", as %s expects", Spaced.option())
	}
	g.edit(everySecond)
	p.format, p.subject = Spaced, spacedSubject
	if p.asked == "" {
		p.warn("every second column is blank, and was taken to separate the cells").
			advise(": use %s if they are cells too", Grid.option())
	}
	return nil
}

func (g *grid) shortRows() (short []row) {
	for _, r := range g.rows {
		if len(r.text) < g.cols {
			short = append(short, r)
		}
	}
	return short
}

// checkRectangle names the first row that is not as long as most.
func (g *grid) checkRectangle() error {
	if len(g.shortRows()) == 0 {
		return nil
	}
	byLength := func(a, b row) int { return len(a.text) - len(b.text) }
	usual := slices.SortedStableFunc(slices.Values(g.rows), byLength)[len(g.rows)/2]
	odd := g.rows[slices.IndexFunc(g.rows, func(r row) bool { return len(r.text) != len(usual.text) })]
	return fmt.Errorf("line %d has %d cells, but line %d has %d: make the rows equally long",
		odd.line, len(odd.text), usual.line, len(usual.text))
}

// checkCollapsed refuses rows whose runs of spaces were each turned into one.
func (g *grid) checkCollapsed() error {
	short := slices.DeleteFunc(g.shortRows(), row.blank)
	hasRun := func(r row) bool { return strings.Contains(r.text, "  ") }
	if len(short) < 2 || g.count[' '] == 0 || slices.ContainsFunc(g.rows, hasRun) {
		return nil
	}
	return message("line %d has %d characters instead of %d, and no row has two spaces together: "+
		"the runs of spaces were collapsed, as happens on a web page", short[0].line, len(short[0].text), g.cols).
		advise(". Download the file or copy it from the page's source (if the rows are right, use %s)", Grid.option())
}

// checkShortRows takes short rows to have lost their trailing spaces, and warns if that is doubtful.
func (p *proposal) checkShortRows(g *grid) error {
	short := g.shortRows()
	if len(short) == 0 {
		return nil
	}
	if p.asked == "" && p.format != CSV && p.format != Spaced {
		if err := g.checkCollapsed(); err != nil {
			return err
		}
	}
	p.note("short rows end in open cells")
	isEnd := func(r row) bool { return r == g.rows[0] || r == g.rows[len(g.rows)-1] }
	isSuspect := func(r row) bool { return isEnd(r) && len(r.text) < g.cols-1 || r.blank() }
	suspect := slices.IndexFunc(short, isSuspect)
	if p.asked == "" && (suspect >= 0 || 2*len(short) > len(g.rows)) {
		odd := short[max(suspect, 0)]
		long := g.rows[slices.IndexFunc(g.rows, func(r row) bool { return len(r.text) == g.cols })]
		p.warn("line %d has %d cells but line %d has %d, so the short rows were filled with open cells",
			odd.line, len(odd.text), long.line, g.cols).
			advise(": make the rows equally long, or confirm that with %s", p.format.option())
	}
	return nil
}
