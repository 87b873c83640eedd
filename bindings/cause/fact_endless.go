package cause

import (
	"cmp"
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/engine"
)

// This file says why a run never ends.

func (s *observedScript) explainEndless(run *flow.Flow) {
	const fewestCalls = 8 // that are open at once in a recursion that runs away
	var open []*flow.Call
	for c := slices.MaxFunc(run.Calls, func(a, b *flow.Call) int { return a.Depth - b.Depth }); c != nil; c = c.Caller {
		open = append(open, c)
	}
	slices.Reverse(open)
	deepest := last(open)
	f := s.funcOf(deepest)
	if deepest.Depth < fewestCalls || f == nil || len(f.body) == 0 {
		s.explainLoop(run)
		return
	}
	if f.position == nil {
		s.note(missingCase, f.body[0], "The calls of %s never stop: they go on to %s.", f.name, deepest)
		return
	}
	if s.rules.MayExit {
		s.examineIdleLookups(f)
	}
	first := map[engine.Cell]*flow.Call{}
	for _, c := range open[:len(open)-1] {
		cell, ok := f.position.CellOf(c)
		switch {
		case s.funcOf(c) != f || !ok:
		case !run.Maze.IsOpen(cell) && !s.rules.MayBuild:
			return // examineCells tells of it
		case first[cell] != nil && !s.rules.MayExit:
			s.explainLap(run, f, first[cell], c)
			return
		default:
			first[cell] = c
		}
	}
}

// examineIdleLookups finds a wall follower that tests for a mark, and makes none. Most need no marks.
func (s *observedScript) examineIdleLookups(f *function) {
	for _, l := range s.lookupsOf(f) {
		if len(valuesSeen(l.test)) == 1 && f.effects() == nil {
			const text = "Line %d tests %s, but %s stores nothing, and that test always comes out the same."
			s.note(missingMark, f.firstRecursion(), text, l.test.line, l.node.brief(), f.name)
		}
	}
}

// examineBaseCase finds a function that was called, and has no way to end without calling itself.
func (s *observedScript) examineBaseCase(f *function) {
	if len(f.calls) > 0 && f.alwaysRecurses(f.body) {
		const text = "%s has no base case: every way through it calls it again."
		s.sure(missingCase, f.body[0], text, f.name).line = f.line
	}
}

// alwaysRecurses reports whether every way through a block leads to a call of f.
func (f *function) alwaysRecurses(block []*node) bool {
	for _, stmt := range block {
		if !isLoop(stmt) && f.alwaysCalled(stmt) || f.alwaysRecurses(stmt.orElse) && f.alwaysRecurses(stmt.body) {
			return true
		}
		if stmt.contains(is[*ast.ReturnStmt]) {
			break
		}
	}
	return false
}

// alwaysCalled reports whether to evaluate an expression, or a statement without its blocks, is to call f.
func (f *function) alwaysCalled(n *node) bool {
	operands := filter(n.children, func(child *node) bool { return !child.isStmt() })
	if is[*ast.LogicalOpExpr](n) {
		operands = operands[:1]
	}
	return n.callee == f && n.called() == f.name || slices.ContainsFunc(operands, f.alwaysCalled)
}

func isLoop(n *node) bool {
	return is[*ast.WhileStmt](n) || is[*ast.RepeatStmt](n) || is[*ast.NumberForStmt](n) || is[*ast.GenericForStmt](n)
}

// explainLap says why nothing stopped a call on a cell that an open call was about already.
func (s *observedScript) explainLap(run *flow.Flow, f *function, first, again *flow.Call) {
	lap := run.Calls[first.Index : again.Index+1]
	for _, callee := range again.Callees {
		if !callee.Func.Recursive {
			lap = append(slices.Clip(lap), callee)
		}
	}
	var stores []*flow.Value
	for _, c := range lap {
		stores = append(stores, filter(c.Writes, func(w *flow.Value) bool { return s.isMark(w) && w.Is != w.Was })...)
	}
	tell := func(n *node, format string, args ...any) {
		fact := s.sure(missingMark, n, "%s is called again while it is still open. "+format,
			append([]any{first}, args...)...)
		caller := again.Caller.Owner()
		fact.fn = f
		fact.sure = caller != nil && first.Func == caller.Func && first != again.Outer()
	}
	lookups := s.lookups(lap)
	for _, l := range lookups {
		if write := l.write(); write != nil && slices.Contains(stores, write) {
			tell(l.test, "Line %d had stored %s, but the test on line %d lets that through.",
				s.at(write.Line).line, s.stored(write), l.test.line)
			return
		}
	}
	switch recursion := s.at(again.Line); {
	case slices.ContainsFunc(s.facts, func(fact *fact) bool { return fact.kind == wrongKey }): // which says why
	case len(stores) > 0 && s.isRenewed(stores[0], first):
		root, _ := s.at(stores[0].Line).root()
		declared := f.declaration(root.text)
		const text = "Line %d makes a new %s in every call of %s, so no other call sees what line %d stores."
		s.sure(wrongScope, declared, text, declared.line, root.text, f.name, root.line)
	case len(stores) > 0:
		store := s.at(stores[0].Line)
		tell(cmp.Or(s.lastGuard(stores[0]), store), "Line %d stores %s, but no test has read that by then.",
			store.line, s.stored(stores[0]))
	case recursion == nil:
	case len(lookups) > 0:
		l := last(lookups)
		tell(f.firstRecursion(), "Line %d tests %s, but %s has stored nothing there by then.",
			l.test.line, l.node.brief(), f.name)
	default:
		tell(f.firstRecursion(), "Nothing records that the search has been to a cell.")
	}
}

// lastGuard returns the last condition that a call tested before it made a write, or nil.
func (s *observedScript) lastGuard(write *flow.Value) (guard *node) {
	for _, test := range write.Call.Tests {
		if n := s.at(test.Line); n != nil && n.Start < s.at(write.Line).Start && is[*ast.IfStmt](n.stmt()) {
			guard = n.stmt().children[0]
		}
	}
	return guard
}

// firstRecursion returns the statement of f that holds all its recursive calls, or else the first that holds one.
// In a search by a loop, it is where the walker moves.
func (f *function) firstRecursion() *node {
	leads := func(n *node) bool {
		return n.callee != nil && (n.callee == f || slices.Contains(n.callee.reached(), f))
	}
	sites := f.own(leads)
	if len(sites) == 0 {
		visits := f.own(func(n *node) bool { return n.isStmt() && n.called() == "maze.visit" })
		return append(visits, f.body[0])[0]
	}
	stmt, end := sites[0].stmt(), last(sites).End
	for stmt.enclosing() != nil && (stmt.isElseif() || stmt.scope.Loop != nil || last(stmt.block).End < end) {
		stmt = stmt.enclosing()
	}
	return stmt
}

// isRenewed reports whether a write is to a table that the function declares anew for each call.
func (s *observedScript) isRenewed(w *flow.Value, c *flow.Call) bool {
	root, _ := s.at(w.Line).root()
	return w.Place.Creator != nil && w.Place.Creator.Index >= c.Index && s.funcOf(c).declaration(root.text) != nil
}

// declaration returns the local statement of f that declares a name, or nil.
func (f *function) declaration(name string) *node {
	for _, n := range f.own(is[*ast.LocalAssignStmt]) {
		if names, _ := n.sides(); slices.Contains(names, name) {
			return n
		}
	}
	return nil
}

// stored says what a write stored, and where.
func (s *observedScript) stored(w *flow.Value) string {
	if w.Place.Storage == flow.Mark {
		return "a mark in the cell"
	}
	return lua.Summary(w.Is) + " in " + s.at(w.Line).brief()
}

// explainLoop finds the loop in which a run ended, and the tests that could have ended it.
func (s *observedScript) explainLoop(run *flow.Flow) {
	var loop *node
	for v := range run.Values() {
		for n := s.at(v.Line); n != nil && !is[*ast.FunctionExpr](n); n = n.parent {
			if is[*ast.WhileStmt](n) || is[*ast.RepeatStmt](n) {
				loop = n
			}
		}
	}
	if loop == nil {
		return
	}
	tests := filter(loop.children, func(n *node) bool { return !n.isStmt() && !n.isLiteral() })
	for _, exit := range loop.find(func(n *node) bool { return is[*ast.ReturnStmt](n) || is[*ast.BreakStmt](n) }) {
		if is[*ast.IfStmt](exit.parent) && !exit.ran {
			tests = append(tests, exit.parent.children[0])
		}
	}
	if len(tests) == 0 {
		return
	}
	const text = "The loop on line %d never ends: %s always comes out the same."
	s.note(endlessLoop, tests[0], text, loop.line, tests[0].brief())
	if !is[*ast.RelationalOpExpr](tests[0]) || s.rules.MayExit {
		return
	}
	if left := tests[0].children[0]; len(valuesSeen(left)) == 1 {
		s.sure(endlessLoop, tests[0], text+" Nothing changes %s, which stays %s.",
			loop.line, tests[0].brief(), left.brief(), valuesSeen(left)[0])
	}
}
