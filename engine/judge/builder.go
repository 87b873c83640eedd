package judge

import (
	"math/bits"
	"math/rand/v2"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/judge/internal/draft"
)

// A builder makes random drafts of up to about side rows and columns.
type builder struct {
	chance *rand.PCG
	side   int
}

// between returns a number from low to high. It uses the generator's raw
// stream, which no release of Go may change.
func (b builder) between(low, high int) int {
	n, _ := bits.Mul64(b.chance.Uint64(), uint64(high-low+1))
	return low + int(n)
}

func (b builder) oneOf(choices []engine.Cell) engine.Cell {
	return choices[b.between(0, len(choices)-1)]
}

// layout returns the walls of a maze. Rooms, and mazes that must be searched to
// the end, stay small enough for a search that is slow but sound.
func (b builder) layout(family Family) draft.Grid {
	const slowSide = 11
	switch family {
	case Loops:
		return b.corridors(b.between(5, b.side), b.between(5, b.side), b.between(1, b.side/2))
	case Rooms:
		return b.room()
	case Oblong:
		d := b.corridors(b.between(3, 2+b.side/3), b.between(b.side+2, 2*b.side), 0)
		if b.between(0, 1) == 0 {
			return d.Transposed()
		}
		return d
	case Unreachable:
		b.side = min(b.side, slowSide)
		return b.layout([]Family{NoLoops, Loops, Rooms, Rooms}[b.between(0, 3)])
	case Scatter:
		return b.scatter()
	case NoBorder:
		d := b.layout([]Family{NoLoops, Loops, Rooms}[b.between(0, 2)])
		d = d[1 : len(d)-1].Transposed()
		return d[1 : len(d)-1]
	}
	return b.corridors(b.between(max(5, b.side-4), b.side), b.between(max(5, b.side-4), b.side), 0)
}

// corridors rounds its sizes up to odd numbers, which keeps every corridor one cell wide.
func (b builder) corridors(rows, cols, loops int) draft.Grid {
	algorithms := []generate.Algorithm{generate.Backtracker, generate.Prim, generate.Wilson, generate.Division}
	return draft.Grid(must(generate.New(generate.Options{
		Rows: rows | 1, Cols: cols | 1, Loops: loops, Closed: true,
		Algorithm: algorithms[b.between(0, len(algorithms)-1)], Seed: int64(b.chance.Uint64()),
	})).Rows())
}

func (b builder) room() draft.Grid {
	const largest = 8
	side := min(b.side, largest)
	d := draft.Grid(must(generate.New(generate.Options{
		Rows: b.between(max(4, side-2), side), Cols: b.between(max(4, side-2), side), Algorithm: generate.Room, Closed: true,
	})).Rows())
	for range b.between(0, 1) * b.between(1, side-3) {
		d.Set(b.oneOf(d.Find(draft.Floor)), draft.Wall)
	}
	return d
}

func (b builder) scatter() draft.Grid {
	side, percent := min(b.side, 9), 15*b.between(1, 4)
	d := draft.Filled(b.between(1, side), b.between(1, side), draft.Floor)
	for c := range draft.Cells(d.Size()) {
		if b.between(1, 100) <= percent {
			d.Set(c, draft.Wall)
		}
	}
	return d
}

// place puts the start and the goal, or the doors, on d. It may fail.
func (b builder) place(d draft.Grid, family Family, s mazeSource) bool {
	open := d.Find(draft.Floor)
	switch {
	case s.rules.NoStart:
		return true
	case s.rules.NoGoal && len(open) > 0:
		d.Set(b.oneOf(open), draft.Start)
		return true
	case len(open) < 2:
		return false
	}
	start, goal := b.oneOf(open), b.oneOf(open)
	if s.rules.MayExit {
		d.Set(b.door(d), draft.Floor)
		if entrance := b.door(d); s.anywhere {
			d.Set(entrance, draft.Floor)
		} else {
			start = entrance
		}
		d.Set(start, draft.Start)
		return true
	}
	if family == Unreachable && b.between(0, 2) > 0 {
		goal = open[len(open)-1] // in a corner it leaves the most room, which shows up repeated work
	}
	if start == goal || family != Scatter && touches(start, goal) != (family == Beside) {
		if goal = start.Neighbors()[b.between(0, 3)]; family != Beside || d.At(goal) != draft.Floor {
			return false
		}
	}
	d.Set(start, draft.Start)
	d.Set(goal, draft.Goal)
	if family == Unreachable {
		d.WallIn(goal)
	}
	return true
}

// door returns a cell of the border with floor behind it.
func (b builder) door(d draft.Grid) engine.Cell {
	rows, cols := d.Size()
	var doors []engine.Cell
	for _, c := range d.Find(draft.Floor) {
		for _, n := range c.Neighbors() {
			if d.At(n) == draft.Wall && (n.Row == 0 || n.Row == rows-1 || n.Col == 0 || n.Col == cols-1) {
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
