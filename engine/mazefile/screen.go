package mazefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
)

var (
	screenRow  = plaintext.Regexp(`^\s*-?\d+( |$)`)
	screenCell = plaintext.Regexp(`██|[^█][^█]?`) // a marker or the walker, and a mark
	cropNote   = plaintext.Regexp(`^\s*(showing (rows|columns)|part of a) \d`)
)

// findScreen finds what mazelab draws on a terminal: column numbers over numbered
// rows, with two characters to a cell and perhaps a shaded ring round them.
func findScreen(d *document) ([]row, error) {
	isHeading := func(r row) bool { return countColumnLabels(prefix(r.text, 12)) > 0 }
	top := slices.IndexFunc(d.lines[:min(labelLines, len(d.lines))], isHeading)
	if top < 0 || d.asked != "" {
		return nil, nil
	}
	heading, _, hasPanel := strings.Cut(d.lines[top].text, "open calls")
	var rows []row
	hasOnlyMarkers := strings.Contains(heading, "0 1")
	for _, r := range d.lines[top+1:] {
		if cropNote().MatchString(r.text) {
			return []row{r}, nil // for buildScreen to refuse
		}
		if hasPanel {
			r.text = fmt.Sprintf("%.*s", len(heading), r.text)
		}
		label := screenRow().FindString(r.text)
		if label == "" {
			break
		}
		text := trimRight(r.text[len(label):])
		if screenCell().ReplaceAllString(text, "") != "" {
			return nil, nil
		}
		hasOnlyMarkers = hasOnlyMarkers && without(text, " GH") == ""
		if cells := screenCell().ReplaceAllStringFunc(text, screenSymbol); cells != "" || text == "" {
			rows = append(rows, row{r.line, cells})
		}
	}
	isShaded := strings.Contains(d.opening(), "░░")
	hasCells := slices.ContainsFunc(rows, func(r row) bool { return r.text != "" })
	if !hasCells || !isShaded && !strings.Contains(d.opening(), "██") && !hasOnlyMarkers {
		return nil, nil
	}
	if !isShaded { // open cells at the right may have been trimmed
		labels := strings.Fields(heading)
		cols := min(ordinal(labels[len(labels)-1]), len(heading)/2) + 1
		rows[0].text += strings.Repeat(" ", max(0, cols-len(rows[0].text)))
	}
	return rows, nil
}

func buildScreen(p *proposal) (*engine.Maze, error) {
	if cropNote().MatchString(p.rows[0].text) {
		return nil, fmt.Errorf("line %d says that the picture is only a part of its maze: "+
			"save the whole with mazelab show MAZE -o FILE", p.rows[0].line)
	}
	p.subject += " in " + span(p.rows)
	p.note("'█' is a wall")
	m, _, err := p.markedMaze(newGrid(p.rows), cmp.Or(without(p.wall, "█"), "#"))
	return m, err
}

// screenSymbol returns the character for a cell, and nothing for one off the grid.
func screenSymbol(cell string) string {
	cell = strings.ReplaceAll(cell, "█", "#")
	for _, symbol := range "░#GH@!" {
		if strings.ContainsRune(cell, symbol) {
			return without(string(symbol), "░")
		}
	}
	return " "
}
