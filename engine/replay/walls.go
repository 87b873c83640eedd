package replay

import (
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

// extendsWall reports whether the Build or Carve with index i goes straight on
// from the event before it, and so belongs to the step that began at first.
func extendsWall(rec *engine.Record, first, i int) bool {
	if rec.Kind(i-1) != rec.Kind(i) {
		return false
	}
	e, last := rec.Event(i), rec.Event(i-1)
	angle, adjacent := last.Cell.AngleTo(e.Cell)
	if !adjacent || e.Line != last.Line {
		return false
	}
	return i-2 < first || rec.Kind(i-2) != e.Kind || rec.Event(i-2).Cell.Neighbor(angle) == last.Cell
}

// ChangedWalls returns the cells that the present step has built or carved, the latest first.
func (r *Replay) ChangedWalls() (cells []engine.Cell) {
	if !r.At(engine.Build) && !r.At(engine.Carve) {
		return nil
	}
	for i, first := r.now.Passed-1, r.sinceLastStep(); i >= first && r.Record.Kind(i) == r.event.Kind; i-- {
		cells = append(cells, r.Record.Event(i).Cell)
	}
	return cells
}

// wallText tells of the present step, which builds or carves.
func (r *Replay) wallText() string {
	cells, builds := r.ChangedWalls(), r.At(engine.Build)
	first, last := cells[len(cells)-1], cells[0]
	switch {
	case builds && first == last:
		return fmt.Sprint("builds a wall on ", last)
	case builds:
		return fmt.Sprintf("builds a wall from %v to %v", first, last)
	case first == last:
		return fmt.Sprint("carves out ", last)
	}
	return fmt.Sprintf("carves a passage from %v to %v", first, last)
}
