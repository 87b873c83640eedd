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

// findReport returns the lines from the last report on. A script may have printed anything before it.
func findReport(d *document) ([]row, error) {
	for i, r := range slices.Backward(d.lines) {
		if strings.Contains(r.text, reportOpening) {
			return d.lines[i:], nil
		}
	}
	return nil, fmt.Errorf("no line says %q, as the first line of a find report does", reportOpening)
}

// buildReport prefers the cells that the report names to the letters on its map,
// because a script may have marked a cell with any character.
func buildReport(p *proposal) (*engine.Maze, error) {
	opening, rows := p.rows[0], p.rows[1:]
	var goal *engine.Cell
	if end := slices.IndexFunc(rows, endsReport); end >= 0 {
		goal = cellAfter(rows[end].text, reportFound)
		rows = rows[:end]
	} else {
		p.warn("the report's last line is missing: check that no rows were lost with it")
	}
	rows = trimRows(singleSpaced(rows), row.empty)
	if len(rows) == 0 {
		return nil, fmt.Errorf("line %d begins a report, but no map follows it", opening.line)
	}
	g := newGrid(rows)
	indent := opening.text[:indentOf(opening.text)]
	padding := opening.text[len(trimRight(opening.text)):]
	g.edit(func(text string) string { return strings.TrimSuffix(strings.TrimPrefix(text, indent), padding) })
	p.note("only '#' is a wall")
	if err := p.checkShortRows(g); err != nil {
		return nil, err
	}
	start := cmp.Or(cellAfter(opening.text, reportOpening), g.find('G'))
	p.noteMarker("start", 'G', start)
	p.noteMarker("goal", 'H', goal)
	if goal == nil {
		goal = p.placeMarker(g, GoalOption, 'H')
	}
	return g.maze(cmp.Or(p.wall, "#"), start, goal)
}

func endsReport(r row) bool {
	endings := []string{reportFound, "Hansel was not found", "returned", "stopped at", "walking in circles from"}
	text := strings.TrimSpace(r.text)
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasPrefix(text, ending) })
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
