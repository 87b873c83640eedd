package mazefile

import (
	"fmt"
	"slices"
	"strings"
)

func (g *grid) isRectangle() bool { return len(g.shortRows()) == 0 }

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
	if g.isRectangle() {
		return nil
	}
	byLength := slices.SortedStableFunc(slices.Values(g.rows), func(a, b row) int { return len(a.text) - len(b.text) })
	usual := byLength[len(byLength)/2]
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
	return fmt.Errorf("line %d has %d characters instead of %d, and no row has two spaces together: "+
		"the runs of spaces were collapsed, as happens on a web page. Download the file or copy it from the page's source "+
		"(if the rows are right, use --format grid)", short[0].line, len(short[0].text), g.cols)
}

// restoreRows accounts for short rows as rows whose trailing spaces were trimmed.
func (s *source) restoreRows(g *grid) error {
	short := g.shortRows()
	if len(short) == 0 {
		return nil
	}
	if s.Format == "" && s.format != CSV && s.format != Spaced {
		if err := g.checkCollapsed(); err != nil {
			return err
		}
	}
	s.note("short rows end in open cells")
	isEnd := func(r row) bool { return r == g.rows[0] || r == g.rows[len(g.rows)-1] }
	isSuspect := func(r row) bool { return isEnd(r) && len(r.text) < g.cols-1 || r.blank() }
	suspect := slices.IndexFunc(short, isSuspect)
	if s.Format == "" && (suspect >= 0 || 2*len(short) > len(g.rows)) {
		odd := short[max(suspect, 0)]
		long := g.rows[slices.IndexFunc(g.rows, func(r row) bool { return len(r.text) == g.cols })]
		s.warn("line %d has %d cells but line %d has %d, so the short rows were filled with open cells: "+
			"make the rows equally long, or confirm that with --format %s", odd.line, len(odd.text), long.line, g.cols, s.format)
	}
	return nil
}
