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
	t, ok := trackToGoal(r)
	if !ok || t.arrows == 0 { // though G is beside H, stars may lead the long way round
		if stars := starPath(r, start, goal); stars != nil || !ok {
			return stars
		}
	}
	path := append(make([]engine.Cell, 0, t.arrows+2), start)
	for c := t.first; c != goal; c, _ = pointedAt(r, c) {
		path = append(path, c)
	}
	return append(path, goal)
}

// MarkedPath is like [DrawnPath], but takes no path from the mere fact that G is
// beside H, since a search may have gone the long way round. It needs an arrow on G
// that points to H, or a star there and on no cell between.
func MarkedPath(r engine.Scene) []engine.Cell {
	path := DrawnPath(r)
	if len(path) != 2 {
		return path
	}
	next, hasArrow := pointedAt(r, path[0])
	if hasArrow && next == path[1] || isStar(r.MarkAt(path[0])) && marked(r, isStar) == nil {
		return path
	}
	return nil
}

// drawsPath reports whether a scene has a [DrawnPath], without listing its cells.
func drawsPath(r engine.Scene) bool {
	start, _ := r.Maze().Start()
	goal, hasGoal := r.Maze().Goal()
	_, byArrows := trackToGoal(r)
	return byArrows || hasGoal && starPath(r, start, goal) != nil
}

// A track is where the arrows lead from a neighbour of the start.
type track struct {
	first  engine.Cell
	arrows int         // how many were followed
	last   engine.Cell // the last of them
	end    engine.Cell // where that one points
}

func trackToGoal(r engine.Scene) (track, bool) {
	start, _ := r.Maze().Start()
	goal, hasGoal := r.Maze().Goal()
	angle, _ := engine.ArrowAngle(r.MarkAt(start))
	for turn := 0; hasGoal && turn < 360; turn += 90 {
		if t := followArrows(r, start.Neighbor(angle+turn)); t.end == goal {
			return t, true
		}
	}
	return track{}, false
}

// followArrows goes where the arrows point until it meets the start, the goal,
// a cell without an arrow or its own track.
func followArrows(r engine.Scene, first engine.Cell) track {
	start, _ := r.Maze().Start()
	goal, _ := r.Maze().Goal()
	t, milestone := track{first: first, end: first}, start
	for t.end != goal && t.end != start && t.end != milestone {
		next, ok := pointedAt(r, t.end)
		if !ok {
			break
		}
		t.arrows++
		if t.arrows&(t.arrows-1) == 0 { // Brent's way to notice a circle
			milestone = t.end
		}
		t.last, t.end = t.end, next
	}
	return t
}

// pointedAt returns the cell that the arrow on c points to, if c has one.
func pointedAt(r engine.Scene, c engine.Cell) (engine.Cell, bool) {
	angle, ok := engine.ArrowAngle(r.MarkAt(c))
	return c.Neighbor(angle), ok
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
		if t := followArrows(d.Record, first); t.arrows > 0 {
			culprit, what = t.last, "points "+d.describeTarget(t.end)
			if t.end != start {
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
