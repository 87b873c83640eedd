package judge

import (
	"fmt"
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// runawayDepth is more open calls than any search of m has a use for.
func runawayDepth(m *engine.Maze) int { return 200 + 15*m.OpenCells() }

// pilesUpCalls reports whether a stopped run had more calls open than it may have frames, or met a
// limit that no option raises. Tail calls take no frames, so it may be the steps that they used up.
func pilesUpCalls(r *engine.Record) bool {
	cause := r.Stop.Cause
	return cause == engine.DepthLimit || cause == engine.FixedLimit || r.MaxDepth > r.Setup.UsualDepth()
}

// endlessRecursion explains a run whose calls pile up without end, or returns nil.
func (d *diagnoser) endlessRecursion() *Fault {
	const (
		proof        = 8 // as many equal calls, open at once, are no accident
		depthToStudy = 100_000
	)
	if d.MaxDepth < proof && d.Lap == nil {
		return nil
	}
	if d.Lap != nil {
		return d.recursionRoundLap()
	}
	runaway := (!d.Setup.WantsAnswer || d.Setup.MayExit) && d.MaxDepth > runawayDepth(d.Maze())
	if !runaway && !pilesUpCalls(d.Record) {
		return nil
	}
	setup := d.Setup
	setup.Limits.Chain = min(d.MaxDepth, setup.UsualDepth(), depthToStudy)
	setup.Limits.Depth = min(d.MaxStack, depthToStudy)
	t := engine.Trace(d.ctx, d.Strategy, setup)
	calls := unfinishedCalls(t)
	lap, times := firstRepeat(calls, func(c openCall) string { return c.Signature() + c.walker.String() })
	if times < proof && !runaway {
		return nil
	}
	if lap == nil {
		lap, _ = firstRepeat(calls, func(c openCall) string { return c.Func.Name + c.Cell.String() })
	}
	if lap == nil || lap[0].Signature() != lap[len(lap)-1].Signature() && len(cellsOf(lap)) == 1 {
		return d.runawayRecursion()
	}
	return d.recursionFault(t, lap, cellsOf(lap))
}

// recursionRoundLap explains a walker that goes in circles, if each lap leaves calls open.
func (d *diagnoser) recursionRoundLap() *Fault {
	calls := unfinishedCalls(d.Record)
	if d.Stop.Cause != engine.DepthLimit && d.MaxDepth <= 2*d.Calls().MaxDepth+2 || len(calls) == 0 {
		return nil
	}
	// The lap's calls run from the one that made the move before it to the one that made its last.
	first, _ := slices.BinarySearchFunc(calls, d.Lap.First, func(c openCall, i int) int { return c.index - i })
	for len(calls) > 1 && !calls[len(calls)-1].Recursive {
		calls = calls[:len(calls)-1] // a helper that was open for the move alone
	}
	last := calls[len(calls)-1]
	for first = max(min(first, len(calls)-1)-1, 0); first > 0 && calls[first].Func != last.Func; {
		first--
	}
	if !last.Recursive {
		calls, first = unfinishedCalls(d.Record), 0
	}
	return d.recursionFault(d.Record, calls[first:], lapCells(d.Record))
}

// recursionFault describes calls whose last is the first over again.
func (d *diagnoser) recursionFault(t *engine.Record, lap []openCall, cycle []engine.Cell) *Fault {
	first, again := lap[0], lap[len(lap)-1]
	f := &Fault{Code: EndlessRecursion, Line: again.Line, Cell: &cycle[0], Cycle: cycle, Event: again.index}
	const inner, outer = 3, 7 // how many calls are listed at each end of a long lap
	for i, c := range slices.Backward(lap) {
		if i >= outer && i < len(lap)-inner {
			continue
		}
		frame := engine.Frame{Depth: c.depth, Call: c.Signature()}
		if i+1 < len(lap) {
			frame.Line = lap[i+1].Line
		}
		f.Stack = append(f.Stack, frame)
	}
	if len(cycle) == 1 {
		where := fmt.Sprintf(", still at %v", cycle[0])
		if cycle[0] == engine.Nowhere {
			where, f.Cell = "", nil
		}
		f.Message = fmt.Sprintf("%s leads to %s%s, and so on for ever", first.Signature(), again.Signature(), where)
		f.Hint = "Each call must come closer to one that makes no further call. " +
			"What should differ from one call to the next?"
		return f
	}
	f.Message = fmt.Sprintf("the calls never end: %s leads %s, where it all begins again",
		first.Signature(), route(cycle))
	f.Hint = d.circleHint(t, cycle)
	return f
}

// runawayRecursion describes calls that never repeat, and never return.
func (d *diagnoser) runawayRecursion() *Fault {
	return &Fault{
		Code: EndlessRecursion, Line: d.Stop.Line, Stack: d.Stop.Stack, Event: atEnd,
		Message: fmt.Sprintf("the calls never end: %d were open at once, in a maze of %d open cells",
			d.MaxDepth, d.Maze().OpenCells()),
		Hint: "Look at the arguments of the last calls. Which test should have made one of them return without " +
			"calling again?",
	}
}

// endlessWalk explains a walker that goes in circles inside a loop.
func (d *diagnoser) endlessWalk() *Fault {
	cycle := lapCells(d.Record)
	last := d.Len() - 1
	f := &Fault{Code: EndlessLoop, Line: d.Event(last).Line, Cell: &cycle[0], Cycle: cycle, Event: last}
	if len(cycle) == 1 {
		f.Message = fmt.Sprintf("the walker turns on the spot at %v for ever", cycle[0])
		f.Hint = "What has to be true for it to step forward, or for the loop to end? Can that happen here?"
		return f
	}
	f.Message = fmt.Sprintf("the walker never stops: from %v it goes %s, where it all begins again",
		cycle[0], route(cycle))
	f.Hint = d.circleHint(d.Record, cycle)
	return f
}

// route tells the way round a cycle from its first cell.
func route(cycle []engine.Cell) string {
	switch len(cycle) {
	case 2:
		return fmt.Sprintf("to %v and back to %v", cycle[1], cycle[0])
	case 3:
		return fmt.Sprintf("to %v, %v and back to %v", cycle[1], cycle[2], cycle[0])
	}
	return fmt.Sprintf("in %d steps back to %v", len(cycle), cycle[0])
}

// circleHint asks about what lets the walker come round to a cell again.
func (d *diagnoser) circleHint(t *engine.Record, cycle []engine.Cell) string {
	marks, wiped := 0, false
	for _, e := range t.Events(engine.Mark) {
		if e.Cell == cycle[0] {
			marks, wiped = marks+1, wiped || e.Mark == ' '
		}
	}
	switch {
	case d.Outcome.Solved():
		return "It had already reached " + goalName(d.Record) +
			". What should have ended the search there? And how can it tell a cell that it has tried from a new one?"
	case wiped:
		return fmt.Sprintf("The mark on %v is wiped while the search still needs it. "+
			"How else could it tell that it has been there?", cycle[0])
	case marks > 0:
		return fmt.Sprintf("The script marks %v, and then enters it again all the same. "+
			"Which test should stop the search at a marked cell? Does it know every mark that you use?", cycle[0])
	case d.Setup.MayExit && len(routeOut(t)) == 0:
		return "There is no way out of this maze. How could the walker tell that it has been here before, " +
			"facing the same way?"
	case d.Setup.MayExit && isRing(cycle) && len(cycle) == 4:
		return "It turns the same way at every step, round open floor, with its hand on no wall. " +
			"Did it let go of the wall, or start without one? Could it tell that it has been here before?"
	case d.Setup.MayExit && isRing(cycle):
		return "It is circling an island, and following an island's wall never leads out. " +
			"Does it keep the same hand on the wall at every step? Could it tell that it has been here before?"
	case d.Setup.MayExit:
		return "Does it try the turns in an order that keeps one hand on the wall, with turning back last? " +
			"Does the next step start from the new heading?"
	case isRing(cycle):
		return "This maze has a loop, so it is not enough to avoid the cell that you just came from. " +
			"How could the search know every cell that it has been to?"
	}
	return fmt.Sprintf("Nothing tells the search that it has been to %v already. Does it mark each cell, "+
		"and does it do so before it moves on to the next?", cycle[0])
}

// isRing reports whether a cycle goes round something, and not there and back.
func isRing(cycle []engine.Cell) bool {
	area := 0
	for i, a := range cycle {
		b := cycle[(i+1)%len(cycle)]
		area += a.Row*b.Col - b.Row*a.Col
	}
	return area != 0
}

// lapCells returns the cells of a record's lap, from the one where it begins.
func lapCells(r *engine.Record) []engine.Cell {
	cells := []engine.Cell{r.Lap.Cell}
	for i, e := range r.Events(engine.Move) {
		if i >= r.Lap.First {
			cells = append(cells, e.Cell)
		}
	}
	return cells[:max(1, len(cells)-1)]
}
