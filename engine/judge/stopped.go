package judge

import (
	"cmp"
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

// stopped explains a run that did not end by itself.
func (d *diagnoser) stopped() *Fault {
	stop := d.Stop
	f := &Fault{
		Code: Code(stop.Cause), Line: stop.Line, Column: stop.Column, Message: stop.Message, Hint: stop.Hint,
		Cell: stop.Cell, Stack: stop.Stack, Option: stop.Option, Event: atEnd,
	}
	if stop.Cause.IsLimit() {
		return d.overBudget(f)
	}
	if f.Code == OffGrid && d.Outcome == engine.Exited {
		if cause := d.ignoredResult(); cause != nil {
			return cause
		}
	}
	if f.Hint == "" && f.Cell != nil {
		f.Hint = d.ruleHint(f.Code, *f.Cell)
	}
	return f
}

// ruleHint advises a script that broke a rule of the walk at c.
func (d *diagnoser) ruleHint(rule Code, c engine.Cell) string {
	at := d.Position()
	rows, cols := d.Maze().Size()
	switch {
	case rule == ThroughWall:
		return "Which test should have stopped the search before this cell? Does it run first, " +
			"and on the same row and column?"
	case rule == OffGrid && d.Maze().IsOutside(at):
		return "Once the walker is outside, the search is over. What tells every call, and every loop, to stop?"
	case rule == OffGrid:
		return fmt.Sprintf("Rows run from 0 to %d and columns from 0 to %d. Not every maze has a wall all round it, "+
			"and outside is not a wall. What stops the search at the edge?", rows-1, cols-1)
	case isDiagonal(at, c):
		return fmt.Sprintf("From %v that is a diagonal step. Does each step change only the row or only the column?",
			at)
	}
	return fmt.Sprintf("The walker was at %v. Is each step one cell long, with the row before the column? "+
		"Does the script call maze.visit on every cell along the way?", at)
}

func isDiagonal(a, b engine.Cell) bool {
	rows, cols := a.Row-b.Row, a.Col-b.Col
	return rows*rows == 1 && cols*cols == 1
}

// overBudget finds why a budget ran out, or returns f as a plain limit.
func (d *diagnoser) overBudget(f *Fault) *Fault {
	if cause := d.endlessRecursion(); cause != nil {
		return cause
	}
	if d.Lap != nil {
		return d.endlessWalk()
	}
	// A search that repeats work also passes one point with the same values.
	stuck, isSure := d.stuckLoop()
	if !isSure {
		stuck = cmp.Or(d.repeatedWork(), stuck)
	}
	if stuck != nil {
		return stuck
	}
	if cause := d.bottomlessRecursion(); cause != nil {
		return cause
	}
	f.Code = Limit
	if f.Hint == "" {
		f.Hint = limitHint(d.Stop.Cause)
	}
	return f
}

func limitHint(limit engine.Cause) string {
	switch limit {
	case engine.DepthLimit:
		return "Does each call come closer to a case that makes no further call? If so, raise the limit."
	case engine.StepLimit:
		return "Does each loop come closer to its end? If the work is really this long, raise the limit."
	case engine.MemoryLimit:
		return "Is there a table or a string that only ever grows?"
	}
	return ""
}
