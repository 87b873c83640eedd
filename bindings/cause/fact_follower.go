package cause

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/engine"
)

// This file finds where a wall follower lets go of its wall.

// A hand is the turns that a wall follower tries, in order.
type hand struct {
	name  string
	turns []int
}

var hands = []hand{{"left", []int{90, 0, -90, 180}}, {"right", []int{-90, 0, 90, 180}}}

// A choice is one move of a walker, with the heading of the move before.
type choice struct {
	from          engine.Cell
	heading, turn int
	after, move   *flow.Value
}

// wanted returns the turn that keeps a hand on the wall.
func (c choice) wanted(h hand) int {
	return h.turns[max(0, slices.IndexFunc(h.turns, func(turn int) bool {
		return !c.move.Call.Flow.Maze.IsWall(c.from.Neighbor(c.heading + turn))
	}))]
}

// choices returns a run's moves but for the first. It returns none if the walker jumps, or a mark decides anything.
func (s *observedScript) choices(run *flow.Flow) (choices []choice) {
	for _, l := range s.lookups(run.Calls) {
		if write := l.write(); write != nil && s.isMark(write) && write.Call.Owner() != nil {
			return nil
		}
	}
	at, _ := run.Maze.Start()
	before := choice{}
	for _, move := range run.Moves {
		angle, touches := at.AngleTo(move.Cell)
		if move.Cell == at {
			continue
		} else if !touches {
			return nil
		}
		if before.move != nil {
			turn := (angle-before.heading+720+90)%360 - 90
			choices = append(choices, choice{at, before.heading, turn, before.move, move.Write})
		}
		at, before = move.Cell, choice{heading: angle, move: move.Write}
	}
	return choices
}

// examineHand takes the hand that fits most of the walker's moves, and tells of the first move that it does not fit.
func (s *observedScript) examineHand() {
	var choices []choice
	for _, run := range s.runs {
		choices = append(choices, s.choices(run)...)
	}
	misfits := func(h hand) []choice {
		return filter(choices, func(c choice) bool { return c.turn != c.wanted(h) })
	}
	h := slices.MinFunc(hands, func(a, b hand) int { return len(misfits(a)) - len(misfits(b)) })
	if len(misfits(h)) == 0 {
		return
	}
	c := misfits(h)[0]
	went := map[int]string{90: "turned left", 0: "went straight on", -90: "turned right", 180: "turned back"}
	open := map[int]string{90: "to its left", 0: "ahead", -90: "to its right", 180: "behind it"}
	missesExit := c.move.Call.Flow.Maze.IsOutside(c.from.Neighbor(c.heading + c.wanted(h))) // so its turns may be right
	if test := s.lastTest(c); test != nil && !missesExit {
		s.sure(wrongTurn, test, "%sThe walker came to %v going %s, and %s, though the way %s was open. "+
			"That takes its %s hand off the wall.",
			s.where(c.move.Call), c.from, engine.Direction(c.heading), went[c.turn], open[c.wanted(h)], h.name)
	}
}

// lastTest returns the last condition that looked at the maze and was tested before a move, or nil.
func (s *observedScript) lastTest(c choice) (test *node) {
	isBetween := false
	for v := range c.move.Call.Flow.Values() {
		if v == c.move {
			break
		}
		isBetween = isBetween || v == c.after
		stmt := s.at(v.Line).stmt()
		steers := is[*ast.IfStmt](stmt) && !returnsConstant(stmt) || is[*ast.WhileStmt](stmt)
		if isBetween && v.Kind == flow.Test && steers && s.looksAtMaze(v) {
			test = stmt.children[0]
		}
	}
	return test
}

// looksAtMaze reports whether a test goes by a wall, as the maze or a table of the script's own tells of it.
func (s *observedScript) looksAtMaze(test *flow.Value) (does bool) {
	flow.Walk(test.Operands, func(v *flow.Value) []*flow.Value {
		does = does || v.Name == "maze.is_wall" || s.isLookup(v)
		if v.Kind == flow.Result {
			return slices.Concat(v.Operands, v.Call.Tests)
		} else if v.Kind == flow.Argument || v.Kind == flow.Operation && v.Name != "not" {
			return nil
		}
		return v.Operands
	})
	return does
}

// returnsConstant reports whether a statement is an if that only returns a constant, or nothing.
func returnsConstant(stmt *node) bool {
	end := last(stmt.children)
	isComputed := func(n *node) bool { return !n.isLiteral() }
	return is[*ast.ReturnStmt](end) && !slices.ContainsFunc(end.children, isComputed)
}
