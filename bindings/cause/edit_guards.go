package cause

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/engine"
)

// This file inserts what a search has left out: base cases, and tests of what it is about to use.

// here is the offset of a call's own cell.
var here = engine.Cell{}

// insert offers some code before a statement.
func (m *mutator) insert(kind Kind, cost editCost, stmt *node, code string) {
	if !stmt.isElseif() {
		m.offer(offer{kind: kind, cost: cost, at: stmt}, m.before(stmt, code))
	}
}

// add offers some code after a statement, but before the return that it may be.
func (m *mutator) add(o offer, stmt *node, code string) {
	o.at = stmt
	switch {
	case is[*ast.ReturnStmt](stmt) && stmt.holdsRecursion():
		m.offer(o, between(stmt.Start, stmt.Start+len("return"), "local result ="),
			m.after(stmt, code+lineBreak+"return result"))
	case is[*ast.ReturnStmt](stmt):
		m.offer(o, m.before(stmt, code))
	case stmt.next() != nil:
		o.at = stmt.next()
		m.offer(o, m.before(o.at, code))
	case !stmt.isElseif():
		o.line = m.lineAt(stmt.End)
		m.offer(o, m.after(stmt, code))
	}
}

// guard offers a base case before a statement, with each result that it may have, and then some more code.
func (m *mutator) guard(kind Kind, cost editCost, stmt *node, test, more string) {
	isFailure := kind != missingGoal
	for _, result := range m.results(stmt.fn) {
		if result != strconv.FormatBool(isFailure) {
			m.insert(kind, cost, stmt, "if "+test+" then "+returning(result)+" end"+more)
		}
	}
}

// addGuards ends the calls that are off the grid or on a wall.
func (m *mutator) addGuards(fact *fact) {
	f := fact.fn
	for _, cell := range m.cells(f) {
		for _, test := range []string{"maze.is_outside(%s)", "maze.is_wall(%s)", "not maze.is_free(%s)"} {
			for _, stmt := range distinct([]*node{f.body[0], afterGuards(f)}) {
				m.guard(missingCase, likely, stmt, fmt.Sprintf(test, cell), "")
			}
		}
	}
	for _, stmt := range f.body[1:] { // the test may be there, and come too late
		if isGuard(stmt) {
			m.offer(offer{kind: wrongOrder, cost: likely, at: stmt}, put(stmt, ""), m.before(f.body[0], stmt.text))
		}
	}
}

// isGuard reports whether a statement is an if that returns, with no else and no recursion.
func isGuard(stmt *node) bool {
	returns := is[*ast.ReturnStmt](last(stmt.body))
	return is[*ast.IfStmt](stmt) && returns && len(stmt.orElse) == 0 && !stmt.holdsRecursion()
}

// afterGuards returns the first statement of a function that is no base case.
func afterGuards(f *function) *node {
	return f.body[max(0, slices.IndexFunc(f.body, func(stmt *node) bool { return !isGuard(stmt) }))]
}

// guardReads gives a missing entry a default, or counts its keys
// from 1, or has each test of one ask first whether it is there.
func (m *mutator) guardReads(fact *fact) {
	row := fact.nodes[0]
	if row.parent.isStmt() {
		m.replace(row, fact.kind, likely, row.text+" or {}", row.text+" or 0")
	}
	isEntry := func(n *node) bool { return n.isIndex() && n.children[0].text == row.children[0].text }
	for _, n := range filter(m.nodes, isEntry) {
		if key := n.children[1]; key.text == "-1" {
			m.offer(offer{kind: fact.kind, cost: likely, at: n, like: "last"}, put(key, "#"+n.children[0].text))
		} else if !n.isTarget && !n.parent.isTarget {
			m.offer(offer{kind: wrongOffset, cost: likely, at: n, like: "key"}, put(key, plus(key, 1)))
		}
		test := n
		for test.parent.isIndex() || is[*ast.RelationalOpExpr](test.parent) || test.parent.operator() == "not" {
			test = test.parent
		}
		if test == n || !test.isCondition() || n.fn != row.fn {
			continue
		}
		for _, text := range []string{n.text + " and ", "not " + n.text + " or "} {
			o := offer{kind: fact.kind, cost: likely, at: n, like: strings.Replace(text, n.text, "", 1)}
			m.offer(o, put(test, fitted(test, text+test.text)))
		}
	}
}

// gaps returns the statements on the way to a function's first recursive call.
func gaps(f *function) (stmts []*node) {
	for stmt := f.firstRecursion(); stmt != nil; stmt = stmt.enclosing() {
		stmts = slices.Concat(stmt.block[:stmt.index()+1], stmts)
	}
	return stmts
}

// addGoal tests for the goal in place of a test that never holds, or else on the way to the recursive calls.
func (m *mutator) addGoal(fact *fact) {
	f, cost := fact.fn, likely
	if idle := f.idleGuard(); idle != nil {
		test := "maze.is_goal(" + f.position.cell(here) + ")"
		m.offer(offer{kind: fact.kind, cost: likely, at: idle}, put(idle.children[0], test))
		cost++
	}
	m.testGoal(f, cost)
}

func (m *mutator) testGoal(f *function, cost editCost) {
	if !m.rules.NeedsGoal() || f.position == nil {
		return
	}
	for _, stmt := range slices.Backward(gaps(f)) {
		m.guard(missingGoal, cost, stmt, "maze.is_goal("+f.position.cell(here)+")", "")
		cost = min(cost+1, rare)
	}
}

// keepHand has a walker turn to one side first, if there is no wall there.
func (m *mutator) keepHand(fact *fact) {
	test := fact.nodes[0]
	for _, turn := range []string{"90", "-90"} {
		code := "if not maze.is_wall(maze.ahead(" + turn + ")) then maze.turn(" + turn + ") end"
		m.insert(fact.kind, likely, test.stmt(), code)
	}
}
