package judge

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
)

// A Family is a kind of maze that [Check] tries.
type Family string

// The families. All but NoBorder have a wall all round them, and in all but
// Unreachable the goal can be reached. The last three do not apply to an escape.
const (
	NoLoops     Family = "no-loops"    // corridors, with one way between any two cells
	Loops       Family = "loops"       // corridors that run round islands
	Rooms       Family = "rooms"       // an open room, bare or with pillars
	Oblong      Family = "oblong"      // corridors without loops, much wider than tall or the reverse
	Unreachable Family = "unreachable" // corridors or a room, with the goal walled in
	NoBorder    Family = "no-border"   // corridors or a room, open to the edge of the grid
	Beside      Family = "beside"      // corridors without loops, with the goal next to the start
)

// Families returns every family.
func Families() []Family {
	return []Family{NoLoops, Loops, Rooms, Oblong, Unreachable, NoBorder, Beside}
}

func (f Family) suits(task engine.Task) bool {
	return task != engine.Escape || f != Unreachable && f != NoBorder && f != Beside
}

// A mazeSource makes the mazes of a check.
type mazeSource struct {
	task     engine.Task
	families []Family
	seed     int64
	anywhere bool
	limits   engine.Limits
}

// setup returns maze number i, which depends on nothing but i and the source.
// The families take turns, and the mazes grow.
func (s mazeSource) setup(i int) engine.Setup {
	const mazesPerSize, smallest, largest = 35, 5, 17
	family := s.families[i%len(s.families)]
	b := builder{chance: rand.NewPCG(uint64(s.seed), uint64(i)), side: min(smallest+i/mazesPerSize, largest)}
	for {
		d := b.layout(family)
		if !b.place(d, family, s) {
			continue
		}
		if m := d.maze(); s.admits(m) && (s.task == engine.Escape || goalIsReachable(m) == (family != Unreachable)) {
			return s.place(m, s.seed+int64(i))
		}
	}
}

// place makes a setup that the saved maze and the seed are enough to replay.
func (s mazeSource) place(m *engine.Maze, seed int64) engine.Setup {
	setup := must(engine.Place(m, s.task, engine.Placement{Seed: seed}))
	setup.Limits = s.limits
	return setup
}

// admits reports whether a maze is a fair test: it keeps the promises of the
// task, and asks nothing that none of the families asks.
func (s mazeSource) admits(m *engine.Maze) bool {
	const loopsToExplore = 9 // few enough to try every path
	has := func(some ...Family) bool {
		return slices.ContainsFunc(some, func(f Family) bool { return slices.Contains(s.families, f) })
	}
	start, hasStart := m.Start()
	_, hasGoal := m.Goal()
	switch {
	case !hasStart, s.task != engine.Escape && !hasGoal:
		return false
	case !has(Loops, Rooms, Unreachable, NoBorder) && countLoops(m) > 0:
		return false
	case s.task == engine.Explore && countLoops(m) > loopsToExplore:
		return false
	case s.task == engine.Escape && s.anywhere:
		return !onBorder(m, start) && countDoors(m) > 0 && otherExit(m, start) != nil
	case s.task == engine.Escape:
		return onBorder(m, start) && countDoors(m) == 2 && otherExit(m, start) != nil
	}
	return (has(NoBorder) || len(m.Openings()) == 0) && (has(Unreachable) || goalIsReachable(m))
}

// countDoors returns how many openings m has, or 0 if any is wider than one
// cell or in a corner.
func countDoors(m *engine.Maze) int {
	rows, cols := m.Size()
	open := 0
	for c := range cells(rows, cols) {
		if m.IsOpen(c) && onBorder(m, c) {
			if open++; (c.Row == 0 || c.Row == rows-1) && (c.Col == 0 || c.Col == cols-1) {
				return 0
			}
		}
	}
	if open != len(m.Openings()) || min(rows, cols) < 3 {
		return 0
	}
	return open
}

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
func (b builder) layout(family Family) draft {
	const slowSide = 11
	switch family {
	case Loops:
		return b.corridors(b.between(5, b.side), b.between(5, b.side), b.between(1, b.side/2))
	case Rooms:
		return b.room()
	case Oblong:
		d := b.corridors(b.between(3, 2+b.side/3), b.between(b.side+2, 2*b.side), 0)
		if b.between(0, 1) == 0 {
			return d.transposed()
		}
		return d
	case Unreachable:
		b.side = min(b.side, slowSide)
		return b.layout([]Family{NoLoops, Loops, Rooms}[b.between(0, 2)])
	case NoBorder:
		d := b.layout([]Family{NoLoops, Loops, Rooms}[b.between(0, 2)])
		d = d[1 : len(d)-1].transposed()
		return d[1 : len(d)-1]
	}
	return b.corridors(b.between(max(5, b.side-4), b.side), b.between(max(5, b.side-4), b.side), 0)
}

// corridors rounds its sizes up to odd numbers, which keeps every corridor one cell wide.
func (b builder) corridors(rows, cols, loops int) draft {
	algorithms := []generate.Algorithm{generate.Backtracker, generate.Prim, generate.Wilson, generate.Division}
	return draftOf(must(generate.New(generate.Options{
		Rows: rows | 1, Cols: cols | 1, Loops: loops, Closed: true,
		Algorithm: algorithms[b.between(0, len(algorithms)-1)], Seed: int64(b.chance.Uint64()),
	})))
}

func (b builder) room() draft {
	const largest = 8
	side := min(b.side, largest)
	d := draftOf(must(generate.New(generate.Options{
		Rows: b.between(max(4, side-2), side), Cols: b.between(max(4, side-2), side), Algorithm: generate.Room, Closed: true,
	})))
	for range b.between(0, 1) * b.between(1, side-3) {
		d.set(b.oneOf(d.find(floor)), wall)
	}
	return d
}

// place puts the start and the goal, or the doors, on d. It may fail.
func (b builder) place(d draft, family Family, s mazeSource) bool {
	open := d.find(floor)
	if len(open) < 2 {
		return false
	}
	start, goal := b.oneOf(open), b.oneOf(open)
	if s.task == engine.Escape {
		d.set(b.door(d), floor)
		if entrance := b.door(d); s.anywhere {
			d.set(entrance, floor)
		} else {
			start = entrance
		}
		d.set(start, startMark)
		return true
	}
	if start == goal || touches(start, goal) != (family == Beside) {
		if goal = start.Neighbors()[b.between(0, 3)]; family != Beside || d.at(goal) != floor {
			return false
		}
	}
	d.set(start, startMark)
	d.set(goal, goalMark)
	if family == Unreachable {
		d.wallIn(goal)
	}
	return true
}

// door returns a cell of the border with floor behind it.
func (b builder) door(d draft) engine.Cell {
	rows, cols := d.size()
	var doors []engine.Cell
	for _, c := range d.find(floor) {
		for _, n := range c.Neighbors() {
			if d.at(n) == wall && (n.Row == 0 || n.Row == rows-1 || n.Col == 0 || n.Col == cols-1) {
				doors = append(doors, n)
			}
		}
	}
	return b.oneOf(doors)
}
