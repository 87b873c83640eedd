package engine

// A Cursor replays a [Record] forwards and backwards. As a [Scene] it shows
// the maze after the events that it has passed.
type Cursor struct {
	board
	log   *log
	index int
	stack []int
	tails int // how many calls of the stack are tail calls

	suspended map[int32][]int // the calls that are off the stack, by the outermost of each coroutine
}

// Cursor returns a cursor before the first event.
func (r *Record) Cursor() *Cursor {
	return &Cursor{board: newBoard(r.Setup), log: &r.log, suspended: map[int32][]int{}}
}

// Index returns how many events the cursor has passed.
func (c *Cursor) Index() int { return c.index }

// Moves returns how many moves the cursor has passed.
func (c *Cursor) Moves() int { return c.moves }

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
		c.pass(c.index, forwards)
	}
	for ; c.index > n; c.index-- {
		c.pass(c.index-1, backwards)
	}
}

// The ways in which a cursor moves.
const forwards, backwards = 1, -1

// pass does or undoes the event at an index.
func (c *Cursor) pass(i, way int) {
	e := c.log.entries.at(i)
	value := e.now
	if way == backwards {
		value = e.was
	}
	switch e.kind {
	case Move:
		c.at = c.log.unpack(value)
		c.moves += way
		if e.count == firstVisit {
			*c.square(e) ^= visitedBit
		}
	case Turn:
		c.heading = int(value) * 90
	case Mark:
		c.square(e).setMark(value)
	case Label:
		c.setLabel(c.log.unpack(e.cell), c.log.texts[value])
	case Build, Carve:
		*c.square(e) ^= wallBit
	case Call:
		c.pushOrPop(i, way)
	case Return:
		c.pushOrPop(int(e.was), -way)
	case Resume:
		c.resumeOrSuspend(c.log.suspension(e), way)
	case Suspend:
		c.resumeOrSuspend(c.log.suspension(e), -way)
	}
}

// pushOrPop puts a call on the stack or, going backwards, takes it off.
func (c *Cursor) pushOrPop(call, way int) {
	if way == forwards {
		c.stack = append(c.stack, call)
	} else {
		c.stack = c.stack[:len(c.stack)-1]
	}
	c.tails += way * c.log.entries.at(call).tails()
}

// resumeOrSuspend does the same for the calls of a coroutine.
func (c *Cursor) resumeOrSuspend(s *suspension, way int) {
	calls := c.suspended[s.outermost]
	if way == forwards {
		c.stack = append(c.stack, calls...)
	} else {
		below := len(c.stack) - int(s.calls)
		c.suspended[s.outermost] = append(calls[:0], c.stack[below:]...)
		c.stack = c.stack[:below]
	}
	c.tails += way * int(s.tails)
}

func (c *Cursor) square(e *entry) *square { return &c.squares[c.maze.index(c.log.unpack(e.cell))] }
