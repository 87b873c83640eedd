package judge

import (
	"slices"

	"github.com/mazelab/mazelab/engine"
)

func touches(a, b engine.Cell) bool {
	_, ok := a.AngleTo(b)
	return ok
}

// shortestWay returns the cells of a shortest way from start to a cell that
// is an end, or nil. Those between must be on the grid and passable.
func shortestWay(m *engine.Maze, start engine.Cell, passable, isEnd func(engine.Cell) bool) []engine.Cell {
	if isEnd(start) {
		return []engine.Cell{start}
	}
	rows, cols := m.Size()
	entered := make([]uint8, rows*cols) // 1 + the side, as in Neighbors, that leads back; 0 if not yet
	var next []engine.Cell
	for ring := []engine.Cell{start}; len(ring) > 0; ring, next = next, ring[:0] {
		for _, c := range ring {
			for side, n := range c.Neighbors() {
				if isEnd(n) {
					way := []engine.Cell{n, c}
					for c != start {
						c = c.Neighbors()[entered[c.Row*cols+c.Col]-1]
						way = append(way, c)
					}
					slices.Reverse(way)
					return way
				}
				if !m.IsOutside(n) && passable(n) && entered[n.Row*cols+n.Col] == 0 {
					entered[n.Row*cols+n.Col] = uint8(1 + (side+2)%4)
					next = append(next, n)
				}
			}
		}
	}
	return nil
}

// routeOut returns a way from the start to a cell that solves the task, or
// nil. To go straight back out of the entrance is no way.
func routeOut(r *engine.Record) []engine.Cell {
	m := r.Maze()
	if isSearch(r.Setup.Rules) && !goalIsReachable(m) {
		return nil // found from the goal's side, which is usually the smaller
	}
	start, _ := m.Start()
	return shortestWay(m, start, m.IsOpen, func(c engine.Cell) bool {
		return r.Solves(c) && !(m.IsOutside(c) && touches(start, c))
	})
}

// otherExit returns the nearest open cell in the border that can be reached
// from start and is not part of its opening, or nil.
func otherExit(m *engine.Maze, start engine.Cell) *engine.Cell {
	inOpening := func(c engine.Cell) bool { return m.IsOpen(c) && m.OnBorder(c) }
	entrance := map[engine.Cell]bool{start: true}
	if m.OnBorder(start) {
		shortestWay(m, start, func(c engine.Cell) bool {
			entrance[c] = inOpening(c)
			return entrance[c]
		}, func(engine.Cell) bool { return false })
	}
	way := shortestWay(m, start, m.IsOpen, func(c engine.Cell) bool { return inOpening(c) && !entrance[c] })
	if way == nil {
		return nil
	}
	return &way[len(way)-1]
}

// goalIsReachable reports whether m has a way from its start to its goal.
func goalIsReachable(m *engine.Maze) bool {
	start, _ := m.Start()
	goal, _ := m.Goal()
	_, ok := m.Distance(start, goal)
	return ok
}

// CountLoops returns how many passages could be shut before the cells that
// can be reached from the start fall apart.
func CountLoops(m *engine.Maze) int {
	start, _ := m.Start()
	reached, sides := map[engine.Cell]bool{start: true}, 0
	for todo := []engine.Cell{start}; len(todo) > 0; todo = todo[1:] {
		for _, n := range todo[0].Neighbors() {
			if !m.IsOpen(n) {
				continue
			}
			sides++
			if !reached[n] {
				reached[n] = true
				todo = append(todo, n)
			}
		}
	}
	return sides/2 - len(reached) + 1
}

// walker returns the walker's cell, or nil if it is nowhere.
func walker(s engine.Scene) *engine.Cell {
	if s.Position() == engine.Nowhere {
		return nil
	}
	return new(s.Position())
}
