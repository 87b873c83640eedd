package judge

import (
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

func isArrow(mark rune) bool {
	_, ok := engine.ArrowAngle(mark)
	return ok
}

// DrawnPath returns the cells, from the start to the goal, of the path that a
// scene shows in arrows or in stars, or nil if it shows none. Stars are a path only
// if one way passes through them all. The mark under G is tried first, but may
// be wrong or missing, since the map does not show it.
func DrawnPath(r engine.Scene) []engine.Cell {
	start, _ := r.Maze().Start()
	goal, ok := r.Maze().Goal()
	if !ok {
		return nil
	}
	var path []engine.Cell
	angle, _ := engine.ArrowAngle(r.MarkAt(start))
	for turn := 0; turn < 360 && path == nil; turn += 90 {
		if track := followArrows(r, start.Neighbor(angle+turn)); track[len(track)-1] == goal {
			path = track
		}
	}
	if len(path) <= 2 { // though G is beside H, stars may lead the long way round
		if stars := starPath(r, start, goal); stars != nil {
			return stars
		}
	}
	return path
}

// followArrows returns the start, one of its neighbours, and then the cells that the arrows
// point to, up to the start, the goal, a cell without an arrow or one that it has passed.
func followArrows(r engine.Scene, first engine.Cell) []engine.Cell {
	start, _ := r.Maze().Start()
	goal, _ := r.Maze().Goal()
	track, milestone := []engine.Cell{start, first}, start
	for c := first; c != goal && c != start && c != milestone; {
		angle, ok := engine.ArrowAngle(r.MarkAt(c))
		if !ok {
			break
		}
		if arrows := len(track) - 1; arrows&(arrows-1) == 0 { // Brent's way to notice a circle
			milestone = c
		}
		c = c.Neighbor(angle)
		track = append(track, c)
	}
	return track
}

// brokenPath describes arrows that do not lead to the goal.
func (d *diagnoser) brokenPath() *Fault {
	if searchedOn(d.Record) || d.Answer.IsNil() {
		if cause := d.ignoredResult(); cause != nil {
			return cause
		}
	}
	culprit := marked(d.Record, isArrow)[0]
	start, _ := d.Maze().Start()
	what := "is cut off from G"
	for _, first := range start.Neighbors() {
		if track := followArrows(d.Record, first); len(track) > 2 {
			end := track[len(track)-1]
			culprit, what = track[len(track)-2], "points "+d.describeTarget(end)
			if end != start {
				break
			}
		}
	}
	f := &Fault{
		Code: BrokenPath, Cell: &culprit, Event: atEnd,
		Message: fmt.Sprintf("the walker reached H, but the arrows do not lead there from G: the %c on %v %s",
			d.MarkAt(culprit), culprit, what),
		Hint: "Each cell of the path should point to the next one. Does the arrow match the step that is tried " +
			"after it, and does it stay once that step has succeeded? Rows count downwards.",
	}
	for i, e := range d.trace().Events(engine.Mark) {
		if e.Cell == culprit {
			f.Line, f.Event = e.Line, i
		}
	}
	return f
}

// describeTarget says what is wrong with the cell at which the arrows end.
func (d *diagnoser) describeTarget(c engine.Cell) string {
	start, _ := d.Maze().Start()
	switch {
	case c == start:
		return "back at G"
	case d.Maze().IsOutside(c):
		return "off the grid"
	case d.Maze().IsWall(c):
		return "into a wall"
	case isArrow(d.MarkAt(c)):
		return fmt.Sprintf("back to %v", c)
	}
	return fmt.Sprintf("to %v, which has no arrow", c)
}

// marked returns the cells on which the map shows one of some marks.
func marked(r engine.Scene, wanted func(rune) bool) (found []engine.Cell) {
	start, _ := r.Maze().Start()
	goal, _ := r.Maze().Goal()
	for c := range gridCells(r.Maze().Size()) {
		if wanted(r.MarkAt(c)) && c != start && c != goal {
			found = append(found, c)
		}
	}
	return found
}

// drawsArrows reports whether the map shows arrows. Where every mark is a v,
// that is a letter, and stands for "visited".
func drawsArrows(r engine.Scene) bool {
	return marked(r, func(mark rune) bool { return isArrow(mark) && mark != 'v' }) != nil
}
