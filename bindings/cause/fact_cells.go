package cause

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file finds the cells that a search wrongly goes to, goes on from or leaves out.

// examineSteps finds the directions that are left out, and the steps that go to no neighbour.
func (s *observedScript) examineSteps(f *function) {
	p := f.position
	if slices.ContainsFunc(f.calls, s.followsTwoSteps) {
		return
	}
	for _, step := range p.steps {
		if !p.isStraight(step.offset) && step.offset != (engine.Cell{}) && step.site.fn == f {
			i := slices.IndexFunc(step.site.calls, func(c *flow.Call) bool {
				offset, _ := p.Offset(c)
				return offset == step.offset
			})
			s.note(wrongDirection, step.site, "%s calls %s here, which is not one of its four neighbours.",
				step.site.calls[i].Outer(), step.site.calls[i])
		}
	}
	var untried []string
	for _, offset := range p.untried() {
		untried = append(untried, engine.Direction(headingOf(offset)))
	}
	unreached := f.own(func(n *node) bool { return n.recurses() && !n.ran })
	if len(p.steps) > 0 && len(untried) > len(unreached) && !s.rules.MayExit {
		const text = "In the runs that fail, no call of %s goes %s."
		s.note(wrongDirection, f.lastRecursion().stmt(), text, f.name, plaintext.List(untried, "or"))
	}
}

// followsTwoSteps reports whether another function was called, on a
// cell of its own, between a call and the last one of its function.
func (s *observedScript) followsTwoSteps(c *flow.Call) bool {
	if c.Outer() == nil {
		return false
	} else if g := s.funcOf(c.Caller); g == nil || g.position == nil {
		return false
	}
	cellOf := func(c *flow.Call) engine.Cell {
		cell, _ := s.funcOf(c).position.CellOf(c)
		return cell
	}
	between := cellOf(c.Caller)
	return between != cellOf(c) && between != cellOf(c.Outer())
}

// examineBranching finds a generator of mazes that follows one trail to its end, and never goes back for another.
func (s *observedScript) examineBranching(f *function) {
	if !s.rules.MayBuild || len(f.position.steps) == 0 {
		return
	}
	trail := map[engine.Cell]*flow.Flow{} // the last run that came to each cell
	for i, c := range f.calls {
		cell, _ := f.position.CellOf(c)
		goesBack := i > 0 && f.calls[i-1].Flow == c.Flow && c.Outer() != f.calls[i-1]
		if goesBack || trail[cell] == c.Flow && c.Recurses() {
			return
		}
		trail[cell] = c.Flow
	}
	const text = "In the runs that fail, no call of %s makes a second recursive call."
	s.sure(oneBranch, f.lastRecursion(), text, f.name)
}

// examineCells finds the calls that go on from a cell where they should have stopped.
func (s *observedScript) examineCells(f *function) {
	for _, c := range f.calls {
		run := c.Flow
		goal, hasGoal := run.Maze.Goal()
		cell, ok := f.position.CellOf(c)
		goesOn := c.Recurses() || run.Error != nil && !s.isEndless[run] && run.Error.Call.Owner() == c
		const unstopped = "%s is %s, and no test has stopped it."
		switch {
		case !ok || !goesOn || c.Outer() == nil:
		case run.Maze.IsOutside(cell) && !s.rules.MayExit:
			s.note(missingCase, s.nearestGuard(f, c), unstopped, c, "off the grid").fn = f
		case run.Maze.IsWall(cell) && !s.rules.MayBuild:
			s.note(missingCase, s.nearestGuard(f, c), unstopped, c, "on a wall").fn = f
		case hasGoal && cell == goal && c.Recurses() && f.idleGuard() != nil:
			s.note(missingGoal, f.idleGuard(), "%s is on H, and this test does not end it.", c)
		case hasGoal && cell == goal && c.Recurses():
			s.note(missingGoal, f.firstRecursion(), "%s is on H, and it goes on to other cells.", c)
		}
	}
}

// examineGoal finds a call on H that does nothing, and fails just as a call on a wall does.
func (s *observedScript) examineGoal(f *function) {
	var onGoal []*flow.Call
	wallEnds := map[int]bool{}
	for _, c := range f.calls {
		goal, hasGoal := c.Flow.Maze.Goal()
		switch cell, ok := f.position.CellOf(c); {
		case !ok || !hasGoal || s.rules.NoGoal:
		case cell == goal:
			onGoal = append(onGoal, c)
		case !c.Flow.Maze.IsOpen(cell):
			wallEnds[c.End] = true
		}
	}
	differs := func(c *flow.Call) bool { return !wallEnds[c.End] || len(c.Writes) > 0 || c.Recurses() }
	if len(onGoal) == 0 || slices.ContainsFunc(onGoal, differs) {
		return
	}
	if end := s.at(onGoal[0].End); returnsFailure(end) && end.enclosing() != nil {
		const text = "%s is on H, and this test ends it just as it ends a call on a wall."
		s.sure(missingGoal, end.enclosing(), text, onGoal[0])
	}
}

// idleGuard returns the first if of f that was tested, holds a return and no call, and was never taken. It may be nil.
func (f *function) idleGuard() *node {
	for _, n := range f.own(is[*ast.IfStmt]) {
		isEquality := n.children[0].contains(func(test *node) bool { return test.operator() == "==" })
		if n.ran && isEquality && len(n.body) > 0 && !n.body[0].ran && !last(n.body).holdsRecursion() {
			return n
		}
	}
	return nil
}
