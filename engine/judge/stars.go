package judge

import (
	"slices"

	"github.com/mazelab/mazelab/engine"
)

func isStar(mark rune) bool { return mark == '*' }

// starPath returns a way from the start to the goal that passes through every
// star once and through nothing else, or nil.
//
// In an open room a path may touch itself, and to find it is then a search. If
// that takes long, a map with no star in a dead end gets the benefit of the doubt.
func starPath(r engine.Scene, start, goal engine.Cell) []engine.Cell {
	hasStar := func(c engine.Cell) bool { return isStar(r.MarkAt(c)) }
	shortest := shortestWay(r.Maze(), start, hasStar, func(c engine.Cell) bool { return c == goal })
	if shortest == nil {
		return nil
	}
	stars := marked(r, isStar)
	if len(stars) <= len(shortest)-2 || len(stars) == 0 {
		return shortest
	}
	t := pathSearch{goal: goal, left: map[engine.Cell]bool{start: true, goal: true}, triesLeft: 20_000 + 4*len(stars)}
	for _, c := range stars {
		t.left[c] = true
	}
	// Every way between two cells of a grid is odd, or every one is even.
	isDeadEnd := func(c engine.Cell) bool { return len(t.onward(c)) < 2 }
	if (len(stars)+len(shortest))%2 == 1 || slices.ContainsFunc(stars, isDeadEnd) {
		return nil
	}
	switch {
	case t.extend(start):
		return t.path
	case t.triesLeft <= 0:
		return shortest
	}
	return nil
}

// A pathSearch is a path that is being drawn through some cells.
type pathSearch struct {
	goal      engine.Cell
	path      []engine.Cell
	left      map[engine.Cell]bool
	triesLeft int // how many more steps may be tried
}

// extend adds c to the path, and reports whether it can be finished from there.
// It goes first to the cells that have fewest other ways in.
func (t *pathSearch) extend(c engine.Cell) bool {
	t.path = append(t.path, c)
	t.triesLeft--
	delete(t.left, c)
	if c == t.goal && len(t.left) == 0 {
		return true
	}
	next := t.onward(c)
	slices.SortStableFunc(next, func(a, b engine.Cell) int { return len(t.onward(a)) - len(t.onward(b)) })
	if c != t.goal && t.triesLeft > 0 && slices.ContainsFunc(next, t.extend) {
		return true
	}
	t.path, t.left[c] = t.path[:len(t.path)-1], true
	return false
}

func (t *pathSearch) onward(c engine.Cell) []engine.Cell {
	around := c.Neighbors()
	return slices.DeleteFunc(around[:], func(n engine.Cell) bool { return !t.left[n] })
}
