package engine

import (
	"context"
	"fmt"
)

// A Walk is the state of one run, and the moves that change it. It enforces
// the rules, so an outcome is what the engine saw and not what a strategy claims.
//
// A move that breaks a rule changes nothing and panics with a [*Stop], which
// [Run] recovers. That keeps error handling out of the searches.
type Walk struct {
	board
	setup   Setup
	ctx     context.Context
	goal    Cell    // far off the grid if there is none
	solved  Outcome // Found or Exited, once either has happened
	visits  int
	seeded  bool
	log     log
	tracer  *Tracer
	printed excerpt
	calls   calls
}

// NewWalk returns a walk at the start of a setup, for moving by hand.
func NewWalk(setup Setup) *Walk {
	setup.Limits = setup.Limits.For(setup.Maze)
	w := &Walk{board: newBoard(setup), setup: setup, ctx: context.Background(), visits: 1}
	w.log.cols = setup.Maze.cols
	w.goal = Cell{-MaxCells, -MaxCells}
	if goal, ok := setup.Maze.Goal(); ok {
		w.goal = goal
	}
	if w.at == w.goal {
		w.solved = Found
	}
	return w
}

// Task returns what the walk is for.
func (w *Walk) Task() Task { return w.setup.Task }

// Limits returns the budgets, with their defaults filled in.
func (w *Walk) Limits() Limits { return w.setup.Limits }

// Tracer returns the tracer of a traced run, and otherwise nil.
func (w *Walk) Tracer() *Tracer { return w.tracer }

// Seed returns the seed for a strategy's own chance, and notes that it was used.
func (w *Walk) Seed() int64 {
	w.seeded = true
	return w.setup.Seed
}

// Start returns how the walker began.
func (w *Walk) Start() (c Cell, angle int) { return *w.maze.start, w.setup.Angle }

// IsWall reports whether c is a wall. Outside is not a wall.
func (w *Walk) IsWall(c Cell) bool { return w.maze.IsWall(c) }

// IsOutside reports whether c is off the grid.
func (w *Walk) IsOutside(c Cell) bool {
	outside := w.maze.IsOutside(c)
	if outside && w.tracer != nil {
		w.noteSight(c)
	}
	return outside
}

// IsGoal reports whether c is the goal.
func (w *Walk) IsGoal(c Cell) bool {
	if c == w.goal && w.tracer != nil {
		w.noteSight(c)
	}
	return c == w.goal && w.maze.goal != nil
}

// IsFree reports whether c is on the grid, open and unmarked.
func (w *Walk) IsFree(c Cell) bool {
	return !w.maze.IsOutside(c) && w.squares[w.maze.index(c)]&^visitedBit == 0
}

// Get returns 'H' on the goal, else c's mark, else '#' or a space. Off the
// grid it returns false.
func (w *Walk) Get(c Cell) (rune, bool) {
	switch {
	case w.IsOutside(c):
		return 0, false
	case w.IsGoal(c):
		return 'H', true
	case w.IsWall(c):
		return '#', true
	}
	return w.MarkAt(c), true
}

// noteSight records a look at c if going there would solve the task.
func (w *Walk) noteSight(c Cell) {
	if w.maze.IsOpen(c) || w.setup.Task == Escape && w.touchesVisited(c) {
		w.tracer.add(entry{kind: Sight, cell: w.log.pack(c)})
	}
}

// Visit moves the walker to an open cell that was visited before or shares a
// side with one that was; in [Explore], to any open cell. In [Escape], a cell
// just off the grid is the exit, and no move may follow it. Visiting the
// current cell does nothing.
func (w *Walk) Visit(c Cell) {
	if w.tracer != nil {
		w.tracer.touch(c)
	}
	if c == w.at {
		return
	}
	if w.maze.IsOutside(c) || w.maze.IsOutside(w.at) {
		w.exit(c)
		return
	}
	s := &w.squares[w.maze.index(c)]
	if *s&wallBit != 0 {
		panic(broken(ThroughWall, c, "the walker cannot move to %v: that is a wall", c))
	}
	move := entry{kind: Move}
	if *s&visitedBit == 0 {
		if !w.touchesVisited(c) && w.setup.Task != Explore {
			panic(broken(Jump, c, "the walker cannot jump to %v: it shares no side with a visited cell", c))
		}
		*s |= visitedBit
		move.count = firstVisit
	}
	w.visits++
	w.moveTo(c, move)
	if c == w.goal {
		w.solved = Found
	}
}

// firstVisit is the count of a Move to a cell that was not visited before.
const firstVisit = 1

func (w *Walk) exit(c Cell) {
	switch {
	case w.maze.IsOutside(w.at):
		panic(broken(OffGrid, c, "the walker cannot move to %v: it has already left the maze at %v", c, w.at))
	case w.setup.Task != Escape || !w.touchesVisited(c):
		panic(broken(OffGrid, c, "the walker cannot move to %v: that is off the grid", c))
	}
	w.moveTo(c, entry{kind: Move})
	if w.solved == "" {
		w.solved = Exited
	}
}

func (w *Walk) moveTo(c Cell, move entry) {
	move.cell, move.was = w.log.pack(c), w.log.pack(w.at)
	w.at = c
	w.record(move)
}

func (w *Walk) touchesVisited(c Cell) bool {
	return w.Visited(Cell{c.Row - 1, c.Col}) || w.Visited(Cell{c.Row + 1, c.Col}) ||
		w.Visited(Cell{c.Row, c.Col - 1}) || w.Visited(Cell{c.Row, c.Col + 1})
}

// Face sets the heading to a multiple of 90. The trail shows each call.
func (w *Walk) Face(angle int) {
	w.record(entry{kind: Turn, cell: w.log.pack(w.at), now: int32(angle / 90), was: int32(w.heading / 90)})
	w.heading = angle
}

// Mark marks an open cell, visited or not. A space clears the mark.
func (w *Walk) Mark(c Cell, mark rune) {
	if w.maze.IsOutside(c) {
		panic(broken(OffGrid, c, "%v cannot be marked: it is off the grid", c))
	}
	s := &w.squares[w.maze.index(c)]
	if *s&wallBit != 0 {
		panic(broken(ThroughWall, c, "%v cannot be marked: it is a wall", c))
	}
	if w.tracer != nil {
		w.tracer.touch(c)
		w.tracer.add(entry{kind: Mark, cell: w.log.pack(c), now: mark, was: s.mark()})
	}
	s.setMark(mark)
}

// Write adds to what the strategy printed. It never fails.
func (w *Walk) Write(text []byte) (int, error) {
	if t := w.tracer; t != nil && w.printed.total < outputLimit {
		kept := text[:min(len(text), outputLimit)]
		t.add(entry{kind: Print, cell: w.log.pack(w.at), now: int32(t.textID(string(kept)))})
	}
	w.printed.add(text)
	return len(text), nil
}

// record logs a move or a turn, which even a plain run keeps.
func (w *Walk) record(e entry) {
	if w.tracer != nil {
		w.tracer.add(e)
		return
	}
	w.log.entries.add(e)
}

func broken(rule Cause, c Cell, format string, args ...any) *Stop {
	return &Stop{Cause: rule, Cell: &c, Message: fmt.Sprintf(format, args...)}
}
