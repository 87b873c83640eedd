package judge

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/engine"
)

// arrows are the marks that point, in the order of [engine.Cell.Neighbors].
const arrows = ">^<v"

// DrawsPath reports whether a run left arrows, or a run of stars, that lead
// from the start to the goal. The marks under G and H do not count, since the
// map does not show them.
func DrawsPath(r *engine.Record) bool {
	start, _ := r.Maze().Start()
	goal, ok := r.Maze().Goal()
	if !ok {
		return false
	}
	for _, first := range start.Neighbors() {
		if end, _ := followArrows(r, first); end == goal {
			return true
		}
	}
	return shortestWay(r.Maze(), start, func(c engine.Cell) bool { return r.MarkAt(c) == '*' },
		func(c engine.Cell) bool { return c == goal }) != nil
}

// followArrows goes where the arrows point from c until it meets the start, the
// goal, a cell without an arrow or its own track. It returns that cell and the
// one before it.
func followArrows(r *engine.Record, c engine.Cell) (end, before engine.Cell) {
	start, _ := r.Maze().Start()
	goal, _ := r.Maze().Goal()
	before, milestone := start, start
	for steps := 1; c != goal && c != start && c != milestone; steps++ {
		way := strings.IndexRune(arrows, r.MarkAt(c))
		if way < 0 {
			break
		}
		if steps&(steps-1) == 0 { // Brent's way to notice a circle
			milestone = c
		}
		c, before = c.Neighbors()[way], c
	}
	return c, before
}

// brokenPath describes arrows that do not lead to the goal, or returns nil.
func (q *inquiry) brokenPath() *Fault {
	if DrawsPath(q.Record) {
		return nil
	}
	culprit, ok := q.anyArrow()
	if !ok || q.vMeansVisited() {
		q.note("the script draws no path from G to H with arrows or *")
		return nil
	}
	start, _ := q.Maze().Start()
	what := "is cut off from G"
	for _, first := range start.Neighbors() {
		if end, before := followArrows(q.Record, first); end != first {
			culprit, what = before, "points "+q.describeTarget(end)
			if end != start {
				break
			}
		}
	}
	f := &Fault{
		Code: BrokenPath, Cell: &culprit, Event: atEnd,
		Message: fmt.Sprintf("the walker reached H, but the arrows do not lead there from G: the %c on %v %s",
			q.MarkAt(culprit), culprit, what),
		Hint: "Each cell of the path should point to the next one. Does the arrow match the step that is tried after it, " +
			"and does it stay once that step has succeeded? Rows count downwards.",
	}
	for i, e := range q.trace().Events(engine.Mark) {
		if e.Cell == culprit {
			f.Line, f.Event = e.Line, i
		}
	}
	return f
}

// describeTarget says what is wrong with the cell at which the arrows end.
func (q *inquiry) describeTarget(c engine.Cell) string {
	start, _ := q.Maze().Start()
	switch {
	case c == start:
		return "back at G"
	case q.Maze().IsOutside(c):
		return "off the grid"
	case q.Maze().IsWall(c):
		return "into a wall"
	case strings.ContainsRune(arrows, q.MarkAt(c)):
		return fmt.Sprintf("back to %v", c)
	}
	return fmt.Sprintf("to %v, which has no arrow", c)
}

// anyArrow returns the first cell on which the map shows an arrow.
func (q *inquiry) anyArrow() (engine.Cell, bool) {
	start, _ := q.Maze().Start()
	goal, _ := q.Maze().Goal()
	for c := range cells(q.Maze().Size()) {
		if mark := q.MarkAt(c); mark != ' ' && strings.ContainsRune(arrows, mark) && c != start && c != goal {
			return c, true
		}
	}
	return engine.Cell{}, false
}

// vMeansVisited reports whether the only arrow that the script ever draws is
// v, which is then a letter.
func (q *inquiry) vMeansVisited() bool {
	for _, e := range q.trace().Events(engine.Mark) {
		if e.Mark != 'v' && strings.ContainsRune(arrows, e.Mark) {
			return false
		}
	}
	return true
}
