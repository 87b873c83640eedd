package mazefile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine"
)

// The terrains of a Moving AI map. G is ground and S is swamp: neither is a marker.
const (
	movingAIWalls  = "@OTW"
	movingAIFloors = ".GS"
)

// findMovingAI returns the lines from the word "map" on, if a height and a width come before it.
func findMovingAI(d *document) ([]row, error) {
	i := slices.IndexFunc(d.lines, func(r row) bool { return strings.EqualFold(strings.TrimSpace(r.text), "map") })
	if i < 0 || numberAfter(d.lines[:i], "height") < 0 || numberAfter(d.lines[:i], "width") < 0 {
		return nil, errors.New(`a Moving AI map begins with the lines "type", "height", "width" and "map"`)
	}
	return d.lines[i:], nil
}

func buildMovingAI(p *proposal) (*engine.Maze, error) {
	header := p.lines[:p.rows[0].line-1]
	height, width := numberAfter(header, "height"), numberAfter(header, "width")
	if err := engine.CheckSize(height, width); err != nil {
		return nil, fmt.Errorf("%s: %w", span(header), err)
	}
	rows := slices.DeleteFunc(slices.Clone(p.rows[1:]), row.blank)
	if notes := slices.IndexFunc(rows, func(r row) bool { return isProse(r.text, movingAIWalls) }); notes >= height {
		rows = rows[:notes]
	}
	if len(rows) == 0 {
		return nil, fmt.Errorf("line %d begins a map, but no rows follow it", p.rows[0].line)
	}
	g := newGrid(rows)
	g.edit(strings.TrimSpace)
	if err := g.checkRectangle(); err != nil {
		return nil, err
	}
	if len(g.rows) != height || g.cols != width {
		p.warnOfSize(span(header), height, width, g)
	}
	wall := cmp.Or(p.wall, movingAIWalls)
	p.noteWalls(g.among(wall))
	if err := p.checkUnknown(g, wall+movingAIFloors); err != nil {
		return nil, err
	}
	return g.maze(wall, nil, nil)
}

// numberAfter returns the number on a line such as "height 49", or -1.
func numberAfter(lines []row, label string) int {
	for _, r := range lines {
		rest, ok := strings.CutPrefix(strings.ToLower(strings.TrimSpace(r.text)), label)
		if values := numbers(rest); ok && len(values) == 1 {
			return values[0]
		}
	}
	return -1
}
