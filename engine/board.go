package engine

// A Scene is a maze at one moment: a live [Walk], the end of a [Record], or
// any point in it through a [Cursor].
type Scene interface {
	// Maze returns the maze, with the run's start and goal.
	Maze() *Maze
	// Position returns the walker's cell, which is off the grid after an exit, or [Nowhere].
	Position() Cell
	// Heading returns the walker's angle, never normalised.
	Heading() int
	// IsWall reports whether c is a wall. Only [Rules.MayBuild] makes that differ from the maze.
	IsWall(c Cell) bool
	// MarkAt returns the mark on c, or a space.
	MarkAt(c Cell) rune
	// LabelAt returns the label on c, or "".
	LabelAt(c Cell) string
	// Visited reports whether the walker has stood on c.
	Visited(c Cell) bool
}

// A board is the state that the moves change. It implements [Scene].
type board struct {
	maze    *Maze
	at      Cell
	heading int
	moves   int
	squares []square
	labels  map[Cell]string // nil until there is one
}

// A square is a cell's mark, 0 for none, with two flags above it.
type square uint32

const (
	markBits   square = 1<<24 - 1
	visitedBit square = 1 << 24
	wallBit    square = 1 << 25
)

func newBoard(s Setup) board {
	b := board{maze: s.Maze, at: s.Maze.origin(), heading: s.Angle, squares: make([]square, len(s.Maze.walls))}
	for i, wall := range s.Maze.walls {
		var flags square
		if wall {
			flags = wallBit
		}
		b.squares[i] = flags
	}
	if b.at != Nowhere {
		b.squares[b.maze.index(b.at)] = visitedBit
	}
	return b
}

// Maze returns the maze, with the run's start and goal.
func (b *board) Maze() *Maze { return b.maze }

// Position returns the walker's cell, which is off the grid after an exit.
func (b *board) Position() Cell { return b.at }

// Heading returns the walker's angle, never normalised.
func (b *board) Heading() int { return b.heading }

// IsWall reports whether c is a wall. Outside is not a wall.
func (b *board) IsWall(c Cell) bool {
	return !b.maze.IsOutside(c) && b.squares[b.maze.index(c)]&wallBit != 0
}

// MarkAt returns the mark on c, or a space.
func (b *board) MarkAt(c Cell) rune {
	if b.maze.IsOutside(c) {
		return ' '
	}
	return b.squares[b.maze.index(c)].mark()
}

// Visited reports whether the walker has stood on c. The start counts.
func (b *board) Visited(c Cell) bool {
	return !b.maze.IsOutside(c) && b.squares[b.maze.index(c)]&visitedBit != 0
}

// hasLeft reports whether the walker has gone out by an exit.
func (b *board) hasLeft() bool { return b.maze.IsOutside(b.at) && b.at != Nowhere }

// visits returns [Record.Visits] as it stands.
func (b *board) visits() int {
	visits := b.moves
	if b.maze.start != nil {
		visits++
	}
	if b.hasLeft() {
		visits--
	}
	return visits
}

func (s square) mark() rune { return max(rune(s&markBits), ' ') }

func (s *square) setMark(mark rune) {
	*s &^= markBits
	if mark > ' ' {
		*s |= square(mark) & markBits
	}
}
