package judge

import (
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

// unsolved judges a run that ended without reaching the goal or an exit.
func (q *inquiry) unsolved() *Fault {
	way := routeOut(q.Record)
	if way == nil && !q.Answer.IsTrue() {
		return nil
	}
	if way != nil {
		if f := q.notVisited(way[len(way)-1]); f != nil {
			return f
		}
	}
	if q.Answer.IsTrue() {
		return q.falseClaim(way != nil)
	}
	return q.gaveUpEarly(way)
}

// notVisited describes a script that found the goal or an exit, and left the
// walker short of it. It returns nil if nothing shows that it was found.
func (q *inquiry) notVisited(nearest engine.Cell) *Fault {
	t := q.trace()
	f := &Fault{Code: NotVisited, Cell: &nearest, Event: atEnd}
	if i, c, ok := q.discovery(); ok {
		f.Line, f.Cell, f.Event = t.Event(i).Line, &c, i
	} else if !q.Answer.IsTrue() || !q.claimIsEarned() {
		return nil
	}
	f.Message = fmt.Sprintf("the script found %s at %v, but the walker never stepped there", q.prize(), *f.Cell)
	f.Hint = "Seeing a cell is not reaching it: only where the walker goes counts. Does maze.visit run for this cell too, before the script returns?"
	if q.Visits == 1 {
		f.Message += ": it never moved at all"
		f.Hint = "Only where the walker goes counts, and looking or marking does not move it. Does maze.visit run for each cell that the search enters, the last one too?"
	}
	return f
}

// discovery returns the event at which a script learnt of the goal or an exit
// and then acted as if it were done, and the cell.
func (q *inquiry) discovery() (index int, c engine.Cell, ok bool) {
	t := q.trace()
	lastMove, lastSight := -1, -1
	for i, e := range t.Events(engine.Move, engine.Sight, engine.Call) {
		switch named, isCell := namedCell(e); {
		case e.Kind == engine.Move:
			lastMove = i
		case e.Kind == engine.Sight:
			lastSight = i
		case isCell && solves(t, named) && isRecursive(t, i):
			if end, ended := result(t, i); ended && end.Values.First().IsTrue() {
				return e.Match, named, true
			}
		}
	}
	if lastSight <= lastMove || claimsFailure(q.Answer) {
		return 0, engine.Cell{}, false
	}
	// A script that only read the whole maze, and ended, has discovered nothing.
	c = t.Event(lastSight).Cell
	return lastSight, c, besideVisited(t, c) || q.Answer.IsTrue() && q.claimIsEarned()
}

// isRecursive reports whether the call at index i was made by its own function.
func isRecursive(t *engine.Record, i int) bool {
	fn := t.Event(i).Func
	for i--; i >= 0; i-- {
		switch t.Kind(i) {
		case engine.Return:
			i = t.Event(i).Match
		case engine.Call:
			return t.Event(i).Func == fn
		}
	}
	return false
}

func besideVisited(s engine.Scene, c engine.Cell) bool {
	for _, n := range c.Neighbors() {
		if s.Visited(n) {
			return true
		}
	}
	return false
}

// claimIsEarned reports whether a claim of success rests on a real search,
// though the walker did not arrive. In an escape it does if the walker stands
// in another opening. Otherwise it does if walling in the goal ends the claim.
func (q *inquiry) claimIsEarned() bool {
	start, _ := q.Maze().Start()
	goal, ok := q.Maze().Goal()
	if !ok {
		return q.Position() != start && onBorder(q.Maze(), q.Position())
	}
	if touches(start, goal) {
		return false
	}
	d := draftOf(q.Maze())
	d.wallIn(goal)
	setup := q.Setup
	setup.Maze = d.maze()
	setup.Limits = quickLimits(setup.Maze, setup.Limits)
	return !engine.Run(q.ctx, q.Strategy, setup).Answer.IsTrue()
}

// falseClaim describes a claim of success, and finds the call that first made it.
func (q *inquiry) falseClaim(reachable bool) *Fault {
	f := &Fault{
		Code: FalseClaim, Cell: new(q.Position()), Event: atEnd,
		Message: fmt.Sprintf("the script returned %v, which claims success, but the walker never reached %s", q.Answer, q.prize()),
		Hint:    "Success should start in one place only, at " + q.prize() + ". What should the script return when it did not get there?",
	}
	if !reachable {
		f.Message = fmt.Sprintf("the script returned %v, which claims success, but there is no way to %s", q.Answer, q.prize())
	}
	t := q.trace()
	if i, ok := originOfClaim(t); ok {
		end := t.Event(i)
		f.Line, f.Cell, f.Event = end.Line, &end.Cell, i
		f.Message += fmt.Sprintf(". The claim began when %s %s", t.Event(end.Match).Signature(), returned(end))
		f.Hint = "Success should start in one place only, at " + q.prize() + ". What should a call return when it did not get there?"
	}
	if q.Answer != engine.Bool(true) {
		f.Hint = "In Lua only false and nil mean no: 0, -1, \"\" and an empty table all mean yes. " + f.Hint
	}
	return f
}

// originOfClaim follows the last returns of a trace inwards for as long as they
// give the script's answer, and returns the index of the innermost.
func originOfClaim(t *engine.Record) (origin int, ok bool) {
	for i := t.Len() - 1; i >= 0 && t.Kind(i) != engine.Call; i-- {
		if t.Kind(i) != engine.Return {
			continue
		}
		if t.Event(i).Values.First() != t.Answer {
			break
		}
		origin, ok = i, true
	}
	return origin, ok
}

// gaveUpEarly describes a search that ended though there is a way, which runs
// from the start to the goal or an exit.
func (q *inquiry) gaveUpEarly(way []engine.Cell) *Fault {
	last := len(way) - 1
	for !q.Visited(way[last]) {
		last--
	}
	from, untried := way[last], way[last+1]
	f := &Fault{
		Code: GaveUpEarly, Cell: &untried, Event: atEnd,
		Message: fmt.Sprintf("the search gave up, but %s can be reached: it never stepped %s from %v to %v",
			q.prize(), direction(from, untried), from, untried),
		Hint: "One way failing does not mean that all will. Does the search try each of the four directions from a cell before it gives up on it?",
	}
	t := q.trace()
	if q.Visits == 1 && q.Answer.IsNil() && deepest(t) == 0 {
		f.Message = "the script ended without moving the walker or calling any function of its own"
		f.Hint = "Defining a function does not run it. Is there a line at the end that calls it, and returns its result?"
		return q.onlyInCheck(f)
	}
	if !q.pointAtRefusal(f, untried) {
		q.pointAtRetreat(f, from)
	}
	return f
}

// pointAtRefusal points f at where the script considered an open cell and
// turned it down, and reports whether it did.
func (q *inquiry) pointAtRefusal(f *Fault, c engine.Cell) bool {
	t := q.trace()
	for i, e := range t.Events(engine.Call) {
		if end, ok := result(t, i); ok && isAbout(e, c) && !end.Values.First().IsTrue() {
			f.Line, f.Event = end.Line, e.Match
			f.Hint = fmt.Sprintf("%s %s here, though that cell is not a wall and was never visited. Which test turned it away, and why?",
				e.Signature(), returned(end))
			if solves(t, c) && q.prize() == "H" {
				f.Hint += ` On the goal, maze.get gives "H" and not " ".`
			} else if t.MarkAt(c) != ' ' {
				f.Hint += " Was it marked before it was tested?"
			}
			return true
		}
	}
	return false
}

// pointAtRetreat points f at the return of the call that gave up on c.
func (q *inquiry) pointAtRetreat(f *Fault, c engine.Cell) {
	t := q.trace()
	stack := []int(nil)
	for i, e := range t.Events(engine.Move, engine.Call) {
		if e.Kind == engine.Move && e.Cell == c {
			f.Line, stack = e.Line, stackAt(t, i)
			break
		}
		if start, _ := t.Maze().Start(); e.Kind == engine.Call && c == start && e.Cell == c && nextMove(t, i) <= e.Match {
			stack = []int{i}
			break
		}
	}
	if len(stack) == 0 {
		return
	}
	if end, ok := result(t, stack[0]); ok {
		f.Line, f.Event = end.Line, t.Event(stack[0]).Match
		if q.Visits == 1 && t.MarkAt(c) == ' ' {
			f.Hint = fmt.Sprintf("%s %s here before the walker had moved at all. Which test ended it? Does it try all four directions?",
				t.Event(stack[0]).Signature(), returned(end))
		}
	}
}

// direction names the way from a cell to one beside it.
func direction(from, to engine.Cell) string {
	for i, n := range from.Neighbors() {
		if n == to {
			return [...]string{"right", "up", "left", "down"}[i]
		}
	}
	return "on"
}
