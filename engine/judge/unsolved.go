package judge

import (
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

// unsolved explains a run that ended without reaching the goal or an exit.
func (d *diagnoser) unsolved() *Fault {
	way := routeOut(d.Record)
	if way != nil {
		if f := d.notVisited(way[len(way)-1]); f != nil {
			return f
		}
	}
	if d.Answer.IsTrue() {
		return d.falseClaim(way != nil)
	}
	return d.gaveUpEarly(way)
}

// notVisited describes a script that found the goal or an exit, and left the
// walker short of it. It returns nil if nothing shows that it was found.
func (d *diagnoser) notVisited(nearest engine.Cell) *Fault {
	t := d.trace()
	f := &Fault{Code: NotVisited, Cell: &nearest, Event: atEnd}
	if i, c, ok := d.discovery(); ok {
		f.Line, f.Cell, f.Event = t.Event(i).Line, &c, i
	} else if !d.endsInOpening() && !(d.Answer.IsTrue() && d.claimIsJustified()) {
		return nil
	} else if i, ok := originOfClaim(t); ok {
		f.Line, f.Event = t.Event(i).Line, i
	}
	f.Message = fmt.Sprintf("the script found %s at %v, but the walker never stepped there",
		goalName(d.Record), *f.Cell)
	f.Hint = "Seeing a cell is not reaching it: only where the walker goes counts. " +
		"Does maze.visit run for this cell too, before the script returns?"
	if d.Visits == 1 && !besideVisited(d, *f.Cell) {
		f.Message += ": it never moved at all"
		f.Hint = "Only where the walker goes counts, and looking or marking does not move it. " +
			"Does maze.visit run for each cell that the search enters, the last one too?"
	}
	return f
}

// discovery returns the event at which a script learnt of the goal or an exit
// and then acted as if it were done, and the cell.
func (d *diagnoser) discovery() (index int, c engine.Cell, ok bool) {
	t := d.trace()
	lastSight := -1
	for i, e := range t.Events(engine.Sight, engine.Call) {
		switch named := e.Cell; {
		case e.Kind == engine.Sight:
			lastSight = i
		case e.Named && t.Solves(named) && e.Recursive:
			if results, _ := t.Results(i); results.First().IsTrue() {
				// A call that says yes to any cell may have been given this one by chance.
				return e.Match, named, lastSight > i || !d.Answer.IsTrue() || d.Maze().IsOutside(named) ||
					d.claimIsJustified()
			}
		}
	}
	if lastSight <= lastMove(t) || claimsFailure(d.Answer) {
		return 0, engine.Cell{}, false
	}
	// A script that only read the whole maze, and ended, has discovered nothing.
	c = t.Event(lastSight).Cell
	return lastSight, c, besideVisited(t, c) || d.Answer.IsTrue() && d.claimIsJustified()
}

func besideVisited(s engine.Scene, c engine.Cell) bool {
	for _, n := range c.Neighbors() {
		if s.Visited(n) {
			return true
		}
	}
	return false
}

// endsInOpening reports whether an escape ended, without giving up, one step short of an exit.
func (d *diagnoser) endsInOpening() bool {
	start, _ := d.Maze().Start()
	return d.Setup.MayExit && !claimsFailure(d.Answer) && d.Position() != start && d.Maze().OnBorder(d.Position())
}

// claimIsJustified reports whether a claim of success rests on a real search,
// though the walker did not arrive: the script claims nothing once the goal is
// moved out of reach.
func (d *diagnoser) claimIsJustified() bool {
	m := d.Maze()
	goal, ok := m.Goal()
	rows, cols := m.Size()
	if !ok || d.Visits > 1 && !besideVisited(d, goal) || engine.CheckSize(rows+2, cols) != nil {
		return false
	}
	g := append(grid(m.Rows()), filledGrid(2, cols, wallChar)...)
	g.Set(goal, floorChar)
	g.Set(engine.Cell{Row: rows + 1}, goalChar)
	setup := d.Setup
	setup.Maze = g.Maze()
	r := engine.Run(d.ctx, d.Strategy, brief(setup))
	return r.Stop == nil && !r.Answer.IsTrue()
}

// falseClaim describes a claim of success, and finds the call that first made it.
func (d *diagnoser) falseClaim(reachable bool) *Fault {
	f := &Fault{
		Code: FalseClaim, Cell: new(d.Position()), Event: atEnd,
		Message: fmt.Sprintf("the script returned %v, which claims success, but the walker never reached %s",
			d.Answer, goalName(d.Record)),
		Hint: "Success should start in one place only, at " + goalName(d.Record) +
			". What should the script return when it did not get there?",
	}
	if !reachable {
		f.Message = fmt.Sprintf("the script returned %v, which claims success, but there is no way to %s",
			d.Answer, goalName(d.Record))
	}
	t := d.trace()
	if i, ok := originOfClaim(t); ok {
		end := t.Event(i)
		f.Line, f.Cell, f.Event = end.Line, &end.Cell, i
		f.Message += fmt.Sprintf(". The claim began when %s %s", t.Event(end.Match).Signature(), returned(end.Values))
		f.Hint = "Success should start in one place only, at " + goalName(d.Record) +
			". What should a call return when it did not get there?"
	}
	if d.Answer != engine.Bool(true) {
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
