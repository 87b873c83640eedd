package engine

// A Cursor replays a [Record] forwards and backwards. As a [Scene] it shows
// the maze after the events that it has passed.
type Cursor struct {
	board
	log   *log
	index int
	moves int
	stack []int
	tails int // how many calls of the stack are tail calls

	suspended map[int32][]int // the calls that are off the stack, by the outermost of each coroutine
}

// Cursor returns a cursor before the first event.
func (r *Record) Cursor() *Cursor { return &Cursor{board: newBoard(r.Setup), log: &r.log} }

// Index returns how many events the cursor has passed.
func (c *Cursor) Index() int { return c.index }

// Moves returns how many moves the cursor has passed.
func (c *Cursor) Moves() int { return c.moves }

// Visits returns [Record.Visits] as it stood at this point.
func (c *Cursor) Visits() int {
	if c.maze.IsOutside(c.at) || c.maze.start == nil {
		return c.moves
	}
	return c.moves + 1
}

// Stack returns the indexes of the Calls that are open, outermost first. The
// slice belongs to the cursor, and holds until the next Seek.
func (c *Cursor) Stack() []int { return c.stack }

// Frames returns how many of the open calls have a frame: all but those that have made a tail call.
func (c *Cursor) Frames() int { return len(c.stack) - c.tails }

// Seek moves to just after the first n events, or as near as there is. It
// takes time in proportion to the distance.
func (c *Cursor) Seek(n int) {
	n = max(0, min(n, c.log.entries.len))
	for ; c.index < n; c.index++ {
		c.redo(c.log.entries.at(c.index))
	}
	for ; c.index > n; c.index-- {
		c.undo(c.log.entries.at(c.index - 1))
	}
}

func (c *Cursor) redo(e *entry) {
	switch e.kind {
	case Move:
		c.at = c.log.unpack(e.cell)
		c.moves++
		if e.count == firstVisit {
			*c.square(e) |= visitedBit
		}
	case Turn:
		c.heading = int(e.now) * 90
	case Mark:
		c.square(e).setMark(e.now)
	case Build, Carve:
		*c.square(e) ^= wallBit
	case Call:
		c.push(c.index)
	case Return:
		c.pop()
	case Suspend:
		c.suspend(e)
	case Resume:
		c.resume(e)
	}
}

func (c *Cursor) undo(e *entry) {
	switch e.kind {
	case Move:
		c.at = c.log.unpack(e.was)
		c.moves--
		if e.count == firstVisit {
			*c.square(e) &^= visitedBit
		}
	case Turn:
		c.heading = int(e.was) * 90
	case Mark:
		c.square(e).setMark(e.was)
	case Build, Carve:
		*c.square(e) ^= wallBit
	case Call:
		c.pop()
	case Return:
		c.push(int(e.was))
	case Suspend:
		c.resume(e)
	case Resume:
		c.suspend(e)
	}
}

func (c *Cursor) push(call int) {
	c.stack = append(c.stack, call)
	c.tails += c.log.tails(call)
}

func (c *Cursor) pop() {
	last := len(c.stack) - 1
	c.tails -= c.log.tails(c.stack[last])
	c.stack = c.stack[:last]
}

func (c *Cursor) square(e *entry) *square { return &c.squares[c.maze.index(c.log.unpack(e.cell))] }
