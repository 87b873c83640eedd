package engine

import "fmt"

// Visit moves the walker to an open cell that was visited before or shares a
// side with one that was; with [Rules.MayJump], to any open cell. With
// [Rules.MayExit], a cell just off the grid is the exit, and no move may follow
// it. Visiting the current cell does nothing.
func (w *Walk) Visit(c Cell) {
	if c == w.at && c != Nowhere {
		return
	}
	if w.maze.IsOutside(c) || w.hasLeft() {
		w.exit(c)
		return
	}
	s := &w.squares[w.maze.index(c)]
	if *s&wallBit != 0 {
		panic(broken(ThroughWall, c, "the walker cannot move to %v: that is a wall", c))
	}
	isNew := *s&visitedBit == 0
	if isNew && !w.touchesVisited(c) && !w.setup.MayJump && w.at != Nowhere {
		panic(broken(Jump, c, "the walker cannot jump to %v: it shares no side with a visited cell", c))
	}
	*s |= visitedBit
	move := w.moveTo(c)
	if isNew {
		move.count = firstVisit
	}
	if w.maze.IsGoal(c) {
		w.solved = Found
	}
}

func (w *Walk) exit(c Cell) {
	switch {
	case w.hasLeft():
		panic(broken(OffGrid, c, "the walker cannot move to %v: it has already left the maze at %v", c, w.at))
	case !w.setup.MayExit || !w.touchesVisited(c):
		panic(broken(OffGrid, c, "the walker cannot move to %v: that is off the grid", c))
	}
	w.moveTo(c)
	if w.solved == "" {
		w.solved = Exited
	}
}

func (w *Walk) moveTo(c Cell) *entry {
	move := w.record(Move, c)
	move.now, move.was = move.cell, w.log.pack(w.at)
	w.at = c
	w.moves++
	return move
}

func (w *Walk) touchesVisited(c Cell) bool {
	return w.Visited(Cell{c.Row - 1, c.Col}) || w.Visited(Cell{c.Row + 1, c.Col}) ||
		w.Visited(Cell{c.Row, c.Col - 1}) || w.Visited(Cell{c.Row, c.Col + 1})
}

// Face sets the heading to a multiple of 90. The trail shows each call.
func (w *Walk) Face(angle int) {
	if angle%90 != 0 {
		panic(&Stop{
			Cause:   ScriptError,
			Message: fmt.Sprintf("the walker cannot face %d degrees: that is no multiple of 90", angle),
		})
	}
	turn := w.record(Turn, w.at)
	turn.now, turn.was = int32(angle/90), int32(w.heading/90)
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
	was := *s
	s.setMark(mark)
	if w.tracer != nil {
		e := w.tracer.add(Mark, w.log.pack(c))
		e.now, e.was = s.mark(), was.mark()
	}
}

// SetWall puts up a wall on c, or takes it down. It needs [Rules.MayBuild].
func (w *Walk) SetWall(c Cell, wall bool) {
	switch {
	case !w.setup.MayBuild:
		panic(&Stop{
			Cause: ScriptError, Message: fmt.Sprintf("the walls cannot be changed in the task %s", w.setup.Task),
		})
	case w.maze.IsOutside(c):
		panic(broken(OffGrid, c, "%v cannot be built on or carved: it is off the grid", c))
	case w.IsWall(c) == wall:
		return
	}
	w.squares[w.maze.index(c)] ^= wallBit
	if w.tracer != nil {
		kind := Carve
		if wall {
			kind = Build
		}
		w.tracer.add(kind, w.log.pack(c))
	}
}

// record logs a move or a turn, which even a plain run keeps, and returns its
// entry for the rest to be filled in.
func (w *Walk) record(kind EventKind, c Cell) *entry {
	if w.tracer != nil {
		return w.tracer.add(kind, w.log.pack(c))
	}
	e := w.log.entries.add()
	e.kind, e.cell = kind, w.log.pack(c)
	return e
}

func broken(rule Cause, c Cell, format string, args ...any) *Stop {
	return &Stop{Cause: rule, Cell: &c, Message: fmt.Sprintf(format, args...)}
}
