package mazefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine"
)

const (
	reportOpening = "Starting location G is"
	reportFound   = "Hansel found at location"
)

func endsReport(r row) bool {
	text := strings.TrimSpace(r.text)
	return slices.ContainsFunc(
		[]string{reportFound, "Hansel was not found", "returned", "stopped at", "walking in circles from"},
		func(ending string) bool { return strings.HasPrefix(text, ending) })
}

// readReport reads the last map in a run's output. A script may have printed
// anything before it, and may have marked a cell with any character, so the
// cells that the report names count for more than the letters on its map.
func (s *source) readReport() (*engine.Maze, error) {
	first := len(s.lines) - 1
	for first >= 0 && !strings.Contains(s.lines[first].text, reportOpening) {
		first--
	}
	if first < 0 {
		return nil, mismatch(fmt.Sprintf("no line says %q, as the first line of a find report does", reportOpening))
	}
	opening, rows := s.lines[first], s.lines[first+1:]
	var goal *engine.Cell
	if end := slices.IndexFunc(rows, endsReport); end >= 0 {
		rows, goal = rows[:end], cellAfter(rows[end].text, reportFound)
	} else {
		s.warn("the report's last line is missing: check that no rows were lost with it")
	}
	if rows = withoutEmptyEnds(singleSpaced(rows)); len(rows) == 0 {
		return nil, fmt.Errorf("line %d begins a report, but no map follows it", opening.line)
	}
	g := newGrid(rows)
	indent, padding := opening.text[:indentOf(opening.text)], opening.text[len(trimRight(opening.text)):]
	g.edit(func(text string) string { return strings.TrimSuffix(strings.TrimPrefix(text, indent), padding) })
	s.readAs(Report, "the report of a run")
	s.note("only '#' is a wall")
	if err := s.restoreRows(g); err != nil {
		return nil, err
	}
	start := cmp.Or(cellAfter(opening.text, reportOpening), g.find('G'))
	s.noteMarker("start", 'G', start)
	if goal == nil {
		goal = s.marker(g, "goal", 'H')
	} else {
		s.noteMarker("goal", 'H', goal)
	}
	return g.maze(cmp.Or(s.Wall, "#"), start, goal)
}

// cellAfter returns the cell that follows a phrase, or nil.
func cellAfter(text, phrase string) *engine.Cell {
	_, rest, _ := strings.Cut(text, phrase)
	c, err := engine.ParseCell(strings.TrimSpace(rest))
	if err != nil {
		return nil
	}
	return &c
}

func withoutEmptyEnds(rows []row) []row {
	for len(rows) > 0 && rows[0].text == "" {
		rows = rows[1:]
	}
	for len(rows) > 0 && rows[len(rows)-1].text == "" {
		rows = rows[:len(rows)-1]
	}
	return rows
}
