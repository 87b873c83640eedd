package engine

// Distance returns the number of steps on a shortest path between two open
// cells, and false if there is no path.
func (m *Maze) Distance(from, to Cell) (int, bool) {
	if !m.IsOpen(from) || !m.IsOpen(to) {
		return 0, false
	}
	seen := make([]bool, len(m.walls))
	seen[m.index(to)] = true
	var next []Cell
	for steps, ring := 0, []Cell{to}; len(ring) > 0; steps++ {
		for _, c := range ring {
			if c == from {
				return steps, true
			}
			for _, n := range c.Neighbors() {
				if m.IsOpen(n) && !seen[m.index(n)] {
					seen[m.index(n)] = true
					next = append(next, n)
				}
			}
		}
		ring, next = next, ring[:0]
	}
	return 0, false
}

// Openings returns the runs of open cells in the border, each as its first
// cell in reading order. They are themselves in reading order.
func (m *Maze) Openings() []Cell {
	var openings []Cell
	seen := map[Cell]bool{}
	for row := range m.rows {
		stride := max(m.cols-1, 1)
		if row == 0 || row == m.rows-1 {
			stride = 1
		}
		for col := 0; col < m.cols; col += stride {
			if c := (Cell{row, col}); m.IsOpen(c) && !seen[c] {
				openings = append(openings, c)
				m.floodBorder(c, seen)
			}
		}
	}
	return openings
}

// floodBorder adds the run of open border cells around first to seen.
func (m *Maze) floodBorder(first Cell, seen map[Cell]bool) {
	seen[first] = true
	for todo := []Cell{first}; len(todo) > 0; todo = todo[1:] {
		for _, n := range todo[0].Neighbors() {
			if m.IsOpen(n) && m.OnBorder(n) && !seen[n] {
				seen[n] = true
				todo = append(todo, n)
			}
		}
	}
}

// OnBorder reports whether a cell of the grid is at its edge.
func (m *Maze) OnBorder(c Cell) bool {
	return c.Row == 0 || c.Col == 0 || c.Row == m.rows-1 || c.Col == m.cols-1
}
