package judge

import (
	"math/bits"
	"math/rand/v2"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
)

// A builder makes random grids of up to about side rows and columns.
type builder struct {
	chance *rand.PCG
	side   int
	// fullSize lets open grids be as large as any other. With a goal they stay
	// small, for a search that tries every path to it.
	fullSize bool
}

// between returns a number from low to high. It uses the generator's raw
// stream, which no release of Go may change.
func (b builder) between(low, high int) int {
	n, _ := bits.Mul64(b.chance.Uint64(), uint64(high-low+1))
	return low + int(n)
}

// seed returns one for a task's own chance.
func (b builder) seed() int64 { return int64(b.chance.Uint64() >> 1) }

// wide returns a size with at least so many rows, and far more columns.
func (b builder) wide(fewestRows int) (rows, cols int) {
	return b.between(fewestRows, 2+b.side/3), b.between(b.side+2, 2*b.side)
}

// extremeSize returns a size that is tiny, wide or tall on three turns of eight, and otherwise false.
func (b builder) extremeSize(turn int) (rows, cols int, ok bool) {
	switch turn % 8 {
	case 0:
		most := b.between(2, 3)
		rows, cols = b.between(1, most), b.between(1, most)
	case 3:
		rows, cols = b.wide(1)
	case 6:
		cols, rows = b.wide(1)
	}
	return rows, cols, rows > 0
}

func (b builder) oneOf(choices []engine.Cell) engine.Cell {
	return choices[b.between(0, len(choices)-1)]
}

// layout returns the walls of a maze. Rooms, and mazes that must be searched to
// the end, stay small enough for a search that is slow but right.
func (b builder) layout(family Family) grid {
	const slowSide = 11
	switch family {
	case Loops:
		return b.corridors(b.between(5, b.side), b.between(5, b.side), b.between(1, b.side/2))
	case Rooms:
		return b.room()
	case Oblong:
		rows, cols := b.wide(3)
		g := b.corridors(rows, cols, 0)
		if b.between(0, 1) == 0 {
			return g.Transposed()
		}
		return g
	case Unreachable:
		b.side = min(b.side, slowSide)
		return b.layout([]Family{NoLoops, Loops, Rooms, Rooms}[b.between(0, 3)])
	case Scatter:
		return b.scatter()
	case NoBorder:
		return b.layout([]Family{NoLoops, Loops, Rooms}[b.between(0, 2)]).WithoutBorder().Transposed()
	}
	return b.corridors(b.between(max(5, b.side-4), b.side), b.between(max(5, b.side-4), b.side), 0)
}

// corridors rounds its sizes up to odd numbers, which keeps every corridor one cell wide.
func (b builder) corridors(rows, cols, loops int) grid {
	algorithms := []generate.Algorithm{generate.Backtracker, generate.Prim, generate.Wilson, generate.Division}
	return grid(must(generate.New(generate.Options{
		Rows: rows | 1, Cols: cols | 1, Loops: loops, Closed: true,
		Algorithm: algorithms[b.between(0, len(algorithms)-1)], Seed: int64(b.chance.Uint64()),
	})).Rows())
}

func (b builder) room() grid {
	const largest = 8
	side := min(b.side, largest)
	g := grid(must(generate.New(generate.Options{
		Rows: b.between(max(4, side-2), side), Cols: b.between(max(4, side-2), side),
		Algorithm: generate.Room, Closed: true,
	})).Rows())
	for range b.between(0, 1) * b.between(1, side-3) {
		g.Set(b.oneOf(g.Find(floorChar)), wallChar)
	}
	return g
}

func (b builder) scatter() grid {
	side, percent := min(b.side, 9), 15*b.between(1, 4)
	rows, cols := b.between(1, side), b.between(1, side)
	if b.fullSize {
		turn := b.between(0, 7)
		if r, c, ok := b.extremeSize(turn); ok {
			rows, cols = r, c
		} else if turn == 1 {
			rows, cols = b.between(b.side-3, b.side), b.between(b.side-3, b.side)
		} else if turn == 2 {
			return b.crossing()
		}
	}
	g := filledGrid(rows, cols, floorChar)
	for c := range gridCells(g.Size()) {
		if b.between(1, 100) <= percent {
			g.Set(c, wallChar)
		}
	}
	return g
}

// crossing returns corridors with a door at each of two opposite sides, and a few
// blockages, so that the ways across are few and winding.
func (b builder) crossing() grid {
	const fewest = 9 // for a way that must turn back
	rows := b.between(fewest, max(fewest, b.side)) | 1
	cols := b.between(fewest, max(fewest, b.side)) | 1
	g := b.corridors(rows, cols, 0)
	for _, row := range []int{0, rows - 1} {
		g.Set(engine.Cell{Row: row, Col: b.between(0, cols-2) | 1}, floorChar)
	}
	for range b.between(0, 2) {
		g.Set(engine.Cell{Row: b.between(0, rows-1), Col: b.between(0, cols-1)}, wallChar)
	}
	if b.between(0, 3) == 0 {
		return g.Transposed()
	}
	return g
}

// place puts the start and the goal, or the doors, on g. It may fail.
func (b builder) place(g grid, family Family, s mazeSource) bool {
	open := g.Find(floorChar)
	switch {
	case s.rules.NoStart:
		return true
	case s.rules.NoGoal && len(open) > 0:
		g.Set(b.oneOf(open), startChar)
		return true
	case len(open) < 2:
		return false
	}
	start, goal := b.oneOf(open), b.oneOf(open)
	if s.rules.MayExit {
		g.Set(b.door(g), floorChar)
		entrance := b.door(g)
		if s.anywhere {
			g.Set(entrance, floorChar)
		} else {
			start = entrance
		}
		g.Set(start, startChar)
		return true
	}
	if family == Unreachable && b.between(0, 2) > 0 {
		goal = open[len(open)-1] // in a corner it leaves the most room, which shows up repeated work
	}
	if start == goal || family != Scatter && touches(start, goal) != (family == Beside) {
		if goal = start.Neighbors()[b.between(0, 3)]; family != Beside || g.At(goal) != floorChar {
			return false
		}
	}
	g.Set(start, startChar)
	g.Set(goal, goalChar)
	if family == Unreachable {
		g.WallIn(goal)
	}
	return true
}

// door returns a cell of the border with floor behind it.
func (b builder) door(g grid) engine.Cell {
	rows, cols := g.Size()
	var doors []engine.Cell
	for _, c := range g.Find(floorChar) {
		for _, n := range c.Neighbors() {
			if g.At(n) == wallChar && (n.Row == 0 || n.Row == rows-1 || n.Col == 0 || n.Col == cols-1) {
				doors = append(doors, n)
			}
		}
	}
	return b.oneOf(doors)
}

// must is for the calls that this package's own mazes cannot fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic("judge: " + err.Error())
	}
	return value
}
