package judge

import (
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

// numbersAsArrows returns a note if a line that marks cells with numbers has also drawn an arrow.
func (d *diagnoser) numbersAsArrows() []Note {
	if !d.Numbered || !hasArrow(d.Record) {
		return nil
	}
	numbering := map[int]bool{} // by line
	for _, e := range d.trace().Events(engine.Mark) {
		if first := engine.MarkText(e.Mark)[0]; '0' <= first && first <= '9' {
			numbering[e.Line] = true
		}
	}
	for _, e := range d.trace().Events(engine.Mark) {
		if isArrow(e.Mark) && numbering[e.Line] {
			const note = "line %d marks cells with numbers, but %v shows %c, because maze.mark takes 0, 90, 180 " +
				"and so on for angles. To show a number on a cell, use maze.label(row, col, value)"
			return []Note{{Code: NumberAsArrow, Message: fmt.Sprintf(note, e.Line, e.Cell, e.Mark)}}
		}
	}
	return nil
}

func hasArrow(r *engine.Record) bool {
	for c := range gridCells(r.Maze().Size()) {
		if isArrow(r.MarkAt(c)) {
			return true
		}
	}
	return false
}
