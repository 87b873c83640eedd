package mazefile

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/engine"
)

// sharedNote follows the rows of a maze whose start is hidden under its goal.
const sharedNote = "G is on the same cell as H"

// Text returns the saved form of a maze: a line with its numbers of rows and
// columns, then its [Rows]. [Parse] gives the same maze back, with no warning.
func Text(m *engine.Maze) string {
	rows, cols := m.Size()
	return fmt.Sprintf("%d %d\n%s\n", rows, cols, strings.Join(Rows(m), "\n"))
}

// Rows returns a maze as rows of # (wall), space, G (start) and H (goal). Where
// the start is on the goal, a line that says so follows the last row. [Parse]
// of these lines as [Verbatim] gives the same maze back.
func Rows(m *engine.Maze) []string {
	rows, cols := m.Size()
	start, goal := m.Markers()
	lines := make([]string, rows, rows+1)
	line := make([]byte, cols)
	mark := func(row int, c *engine.Cell, letter byte) {
		if c != nil && c.Row == row {
			line[c.Col] = letter
		}
	}
	for row := range lines {
		for col := range line {
			line[col] = ' '
			if m.IsWall(engine.Cell{Row: row, Col: col}) {
				line[col] = '#'
			}
		}
		mark(row, start, 'G')
		mark(row, goal, 'H')
		lines[row] = string(line)
	}
	if start != nil && goal != nil && *start == *goal {
		lines = append(lines, sharedNote)
	}
	return lines
}
