package judge

import (
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

// gaveUpEarly describes a search that ended though there is a way, which runs
// from the start to the goal or an exit.
func (d *diagnoser) gaveUpEarly(way []engine.Cell) *Fault {
	last := len(way) - 1
	for !d.Visited(way[last]) {
		last--
	}
	from, untried := way[last], way[last+1]
	angle, _ := from.AngleTo(untried)
	f := &Fault{
		Code: GaveUpEarly, Cell: &untried, Event: atEnd,
		Message: fmt.Sprintf("the search gave up, but %s can be reached: it never stepped %s from %v to %v",
			goalName(d.Record), engine.Direction(angle), from, untried),
		Hint: "One way failing does not mean that all will. Does the search try each of the four directions from a " +
			"cell before it gives up on it? If so, which test stopped this step?",
	}
	if cannotMove(d.Record) {
		f.Message = fmt.Sprintf("%s can be reached, but the script never moved the walker", goalName(d.Record))
		f.Hint = "Only where the walker goes counts. Where should the script call maze.visit(row, col)?"
	}
	if index, ok := responsibleCall(d.trace(), from); ok { // it shows where that call gives up
		f.Event = d.trace().Event(index).Match
		f.Line = lineOf(d.trace(), f.Event)
	}
	return f
}

// neverBegan describes a script that only defines its functions.
func (d *diagnoser) neverBegan() *Fault {
	f := &Fault{
		Code: GaveUpEarly, Cell: walker(d), Event: atEnd,
		Message: "the script ended without moving the walker or calling any function of its own",
		Hint: "Defining a function does not run it. Is there a line at the end that calls it, " +
			"and returns its result?",
	}
	if d.Setup.Prints {
		f.Hint = "Defining a function does not run it. Is there a line at the end that calls it?"
	}
	if d.Setup.NoMaze || d.Setup.Prints {
		f.Message = "the script printed nothing, returned nothing and called no function of its own. " +
			"A function runs only when a line calls it"
	}
	if !d.Setup.WantsAnswer {
		f.Cell = &routeOut(d.Record)[1]
	}
	return f
}

// responsibleCall returns the index of the finished call that did the work on c:
// the longest of those that name the cell, or else of those that began on it.
func responsibleCall(t *engine.Record, c engine.Cell) (index int, ok bool) {
	longest, named := 0, false
	for i, e := range t.Events(engine.Call) {
		about := e.Named && e.Cell == c
		if e.Match == t.Len() || !about && (named || e.Cell != c) {
			continue
		}
		if e.Match-i > longest || about && !named {
			index, longest, named = i, e.Match-i, about
		}
	}
	return index, longest > 0
}
