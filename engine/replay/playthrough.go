package replay

import (
	"context"
	"slices"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// A Link is what joins two cells. Where several meet, the greatest is on top.
type Link uint8

// The links.
const (
	NoLink    Link = iota
	TrailLink      // a way that was walked and left
	PathLink       // the calls that came back from the goal, or the way that the marks draw
	OpenLink       // the calls that have not returned
)

// A Playthrough is a replay that goes once from start to end, and keeps the
// links between cells. Only [Playthrough.Play] may move it.
//
// A recursive call draws a link from its caller's cell to its own, once
// the engine has seen the walker or a mark on both: arguments alone prove
// nothing. When it returns, the link becomes path if the call is on its way
// back from the goal, and otherwise trail if the walker went along it.
type Playthrough struct {
	*Replay
	Grid
	sides     []side // two a cell: its right side and its bottom
	stack     []linkedCall
	suspended map[int][]linkedCall // by the index of the Suspend. Their links stay
	latest    map[*engine.Func]int // the depth of each function's innermost call
	walker    engine.Cell          // where it stood before the latest event
	marked    engine.Cell          // the cell of the latest mark
	changed   []engine.Cell
	drawn     []engine.Cell // the path that the marks draw in the end, if the walker arrives
}

// A side is the border between two cells.
type side struct {
	link   Link // what calls and arrows have made of it
	walked bool
}

// A linkedCall is an open call. It has a link if from is next to cell.
type linkedCall struct {
	event      int // the index of its Call
	fn         *engine.Func
	cell, from engine.Cell
	outer      int  // the depth of the next call of fn, outwards; 0 for none
	seen       bool // whether the walker or a mark has been on its cell
	under      Link // what its link covers
}

// Playthrough returns a playthrough of the run, at its start.
func (r *Replay) Playthrough() *Playthrough {
	p := &Playthrough{Replay: r.Fresh(), Grid: GridOf(r.Record.Maze()), latest: map[*engine.Func]int{}}
	p.sides, p.walker = make([]side, 2*p.Len()), p.cursor.Position()
	p.marked, p.suspended = p.walker, map[int][]linkedCall{}
	if p.HasPath() {
		p.drawn = judge.MarkedPath(p.Record)
	}
	return p
}

// Play goes to the end, and calls after with each event, which it must not keep. It reports progress
// now and then, and stops if ctx ends.
func (p *Playthrough) Play(ctx context.Context, progress func(done, total int), after func(*engine.Event)) error {
	const eventsBetweenReports = 1024
	total := p.Record.Len()
	for i := range total {
		if i%eventsBetweenReports == 0 {
			if err := ctx.Err(); err != nil {
				return err
			}
			progress(i, total)
		}
		p.Seek(After(i))
		p.apply(&p.event)
		if i == total-1 && p.HasPath() {
			p.addSuspendedPath()
			p.addDrawnPath()
		}
		after(&p.event)
	}
	p.Seek(p.End())
	progress(total, total)
	return ctx.Err()
}

// Changed returns the cells that the latest event may have changed, or their links.
func (p *Playthrough) Changed() []engine.Cell { return p.changed }

// Running returns how many calls have yet to return and, if that is not 0, the
// cell of the innermost.
func (p *Playthrough) Running() (depth int, cell engine.Cell) {
	if len(p.stack) > 0 {
		cell = p.stack[len(p.stack)-1].cell
	}
	return len(p.stack), cell
}

// Links returns those that leave a cell: to the right, up, left and down.
func (p *Playthrough) Links(c engine.Cell) (links [4]Link) {
	for i, next := range c.Neighbors() {
		if s := p.between(c, next); s != nil && s.walked {
			links[i] = max(s.link, TrailLink)
		} else if s != nil {
			links[i] = s.link
		}
	}
	return links
}

func (p *Playthrough) apply(e *engine.Event) {
	p.changed = p.changed[:0]
	switch e.Kind {
	case engine.Move:
		p.confirm(e.Cell)
		p.move(p.walker, e.Cell)
		p.walker = e.Cell
	case engine.Mark:
		p.confirm(e.Cell)
		p.marked = e.Cell
	case engine.Label:
		p.changed = append(p.changed, e.Cell)
	case engine.Build, engine.Carve:
		around := e.Cell.Neighbors() // whose corners may be rounded
		p.changed = append(append(p.changed, e.Cell), around[:]...)
	case engine.Call:
		p.push(linkedCall{event: p.now.Passed - 1, fn: e.Func, cell: e.Cell, from: e.Cell})
		if e.Cell == p.walker || e.Cell == p.marked {
			p.link(&p.stack[len(p.stack)-1])
		}
		if e.Named && p.Moves() == 0 && p.widest == ' ' && p.Record.Output != "" {
			p.followCall(&p.stack[len(p.stack)-1])
		}
	case engine.Return:
		p.leave(p.returnsFromGoal(e.Match, e.Values))
	case engine.Suspend:
		p.suspended[p.now.Passed-1] = slices.Clone(p.stack[len(p.stack)-e.Calls:])
		for range e.Calls {
			p.pop()
		}
	case engine.Resume:
		for _, call := range p.suspended[e.Match] {
			p.push(call)
		}
		delete(p.suspended, e.Match)
	}
}

func (p *Playthrough) push(call linkedCall) {
	call.outer = p.latest[call.fn]
	p.stack = append(p.stack, call)
	p.latest[call.fn] = len(p.stack)
}

func (p *Playthrough) pop() {
	call := p.stack[len(p.stack)-1]
	p.latest[call.fn], p.stack = call.outer, p.stack[:len(p.stack)-1]
}

// confirm notes that the walker or a mark is on c, which confirms the innermost
// recursive call, or any of its helpers, that is about c.
func (p *Playthrough) confirm(c engine.Cell) {
	p.changed = append(p.changed, c)
	for i := len(p.stack) - 1; i >= 0; i-- {
		call := &p.stack[i]
		if call.cell == c && !call.seen {
			p.link(call)
		}
		if call.outer > 0 {
			return
		}
	}
}

// followCall stands in for the moves of a script that only prints. A new call
// confirms the one that made it, and is itself confirmed if it is on the goal.
func (p *Playthrough) followCall(call *linkedCall) {
	step := func(c *linkedCall) {
		if !c.seen && p.Record.Maze().IsOpen(c.cell) {
			p.link(c)
			if s := p.sideToChange(c.from, c.cell); s != nil {
				s.walked = true
			}
		}
	}
	if call.outer > 0 {
		step(&p.stack[call.outer-1])
	}
	if p.Record.Solves(call.cell) {
		step(call)
	}
}

func (p *Playthrough) link(c *linkedCall) {
	c.seen = true
	if c.outer == 0 || !p.stack[c.outer-1].seen {
		return
	}
	c.from = p.stack[c.outer-1].cell
	if s := p.sideToChange(c.from, c.cell); s != nil {
		c.under, s.link = s.link, OpenLink
	}
}

func (p *Playthrough) move(from, to engine.Cell) {
	// A search that backs out of a dead end jumps, so its calls tell the way it came.
	stepped := p.Record.Setup.MayExit
	if n := len(p.stack); n > 0 && p.stack[n-1].cell == to && p.stack[n-1].from != to {
		from, stepped = p.stack[n-1].from, true
	}
	s := p.sideToChange(from, to)
	if s == nil || !stepped {
		return
	}
	s.walked = true
	if p.now == After(p.arrival) && s.link == NoLink && p.has(from, OpenLink) {
		s.link = PathLink
	}
}

func (p *Playthrough) has(c engine.Cell, link Link) bool {
	links := p.Links(c)
	return slices.Contains(links[:], link)
}

func (p *Playthrough) leave(fromGoal bool) {
	c := &p.stack[len(p.stack)-1]
	if s := p.sideToChange(c.from, c.cell); s != nil && fromGoal && !p.isDeadEnd(c.from) && !p.isDeadEnd(c.cell) {
		s.link = PathLink
	} else if s != nil {
		s.link = c.under
	}
	p.pop()
}

// isDeadEnd reports whether the marks draw a path, and leave a cell out of it. A search
// that passes continuations gets to the goal with the calls of its dead ends still open.
func (p *Playthrough) isDeadEnd(c engine.Cell) bool {
	mark := p.Record.MarkAt(c)
	_, isArrow := engine.ArrowAngle(mark)
	return p.drawn != nil && !isArrow && mark != '*' && c != p.drawn[0] && c != p.drawn[len(p.drawn)-1]
}

// addSuspendedPath turns into path the links of calls that were open at the goal, and were left suspended.
func (p *Playthrough) addSuspendedPath() {
	for _, calls := range p.suspended {
		for _, c := range calls {
			if s := p.sideToChange(c.from, c.cell); s != nil && c.event < p.arrival {
				s.link = PathLink
			}
		}
	}
}

// addDrawnPath adds a link along the path that the marks draw, which is how
// a search without recursion shows its way. Stars that lie side by side can be
// read in more than one order, so where the calls have joined them, that stands.
func (p *Playthrough) addDrawnPath() {
	way := p.drawn
	if way == nil {
		way = judge.DrawnPath(p.Record) // G may be beside H
	}
	if !slices.ContainsFunc(way, func(c engine.Cell) bool { return !p.has(c, PathLink) }) {
		return
	}
	for i := 1; i < len(way); i++ {
		s := p.sideToChange(way[i-1], way[i])
		s.link = max(s.link, PathLink)
	}
}

// sideToChange returns the side between two cells, about to be changed, or nil if they share none.
func (p *Playthrough) sideToChange(a, b engine.Cell) *side {
	s := p.between(a, b)
	if s != nil {
		p.changed = append(p.changed, a, b)
	}
	return s
}

func (p *Playthrough) between(a, b engine.Cell) *side {
	if b.Row < a.Row || b.Col < a.Col {
		a, b = b, a
	}
	switch {
	case !p.Holds(a) || !p.Holds(b):
		return nil
	case b == engine.Cell{Row: a.Row, Col: a.Col + 1}:
		return &p.sides[2*p.Index(a)]
	case b == engine.Cell{Row: a.Row + 1, Col: a.Col}:
		return &p.sides[2*p.Index(a)+1]
	}
	return nil
}
