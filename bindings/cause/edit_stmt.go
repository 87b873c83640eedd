package cause

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// This file deletes, moves, copies and rewrites statements, with no fact to call for that.

func (m *mutator) editStmt(stmt *node) {
	if is[*ast.FunctionExpr](last(stmt.children)) {
		return
	}
	switch called := stmt.called(); stmt.ast.(type) {
	case *ast.FuncCallStmt:
		if args := stmt.children[0].args(); called == "print" && len(args) == 1 && stmt.next() == nil {
			m.offer(offer{kind: printedResult, cost: common, at: stmt}, put(stmt, "return "+args[0].text))
		}
		if m.isOnlyForShow(stmt) {
			return
		}
		if call := stmt.children[0]; call.callee != nil && !slices.Equal(m.results(call.callee), []string{""}) {
			m.useResult(call, droppedResult, common)
		} else if called == "error" {
			m.returnInstead(stmt)
		}
	case *ast.ReturnStmt:
		m.returnInstead(stmt)
	case *ast.AssignStmt:
		m.editAssignment(stmt)
	case *ast.LocalAssignStmt:
		m.editLocal(stmt)
	case *ast.IfStmt:
		m.editIf(stmt)
	case *ast.NumberForStmt:
		for _, added := range []int{-1, 1} { // counting from 0 or from 1
			first, limit := stmt.children[0], stmt.children[1]
			m.offer(offer{kind: wrongOffset, cost: common, at: stmt, like: fmt.Sprint("for", first.text, added)},
				put(first, plus(first, added)), put(limit, plus(limit, added)))
		}
	}
	if !stmt.isElseif() {
		m.delete(stmt)
		m.move(stmt)
	}
}

// delete leaves no block empty.
func (m *mutator) delete(stmt *node) {
	o := offer{kind: extraStatement, cost: common, at: stmt, like: shape(stmt)}
	if stmt.holdsRecursion() {
		o.cost = rare
	}
	if is[*ast.ReturnStmt](stmt) {
		o.kind = earlyReturn
	}
	if len(stmt.block) > 1 && !is[*ast.LocalAssignStmt](stmt) {
		m.offer(o, put(stmt, ""))
	}
}

// move offers a statement at the nearby places of its block, and after the block if it ends that.
func (m *mutator) move(stmt *node) {
	const reach = 4
	o := offer{kind: wrongOrder, cost: rare, at: stmt}
	if stmt.called() == "maze.mark" || stmt.called() == "maze.visit" {
		o.cost = common
	}
	for i, other := range stmt.block {
		apart := i - stmt.index()
		o.like = fmt.Sprint(shape(stmt), apart)
		switch {
		case -reach <= apart && apart < 0:
			m.offer(o, put(stmt, ""), m.before(other, stmt.text))
		case 1 < apart && apart <= reach:
			m.offer(o, put(stmt, ""), m.after(other, stmt.text))
		}
	}
	if outer := stmt.enclosing(); outer != nil && !outer.isElseif() && stmt.next() == nil && len(stmt.block) > 1 {
		m.offer(offer{kind: wrongOrder, cost: common, at: stmt}, put(stmt, ""), m.after(outer, stmt.text))
	}
}

// returnInstead offers each of a function's results in place of a statement that ends it.
func (m *mutator) returnInstead(stmt *node) {
	for _, result := range distinct(slices.Concat(m.results(stmt.fn), m.totals(stmt))) {
		if text := returning(result); !stmt.holdsRecursion() && text != stmt.text {
			o := offer{kind: wrongValue, cost: common, at: stmt, like: shape(stmt) + stmt.called() + text}
			m.offer(o, put(stmt, text))
		}
	}
}

func (m *mutator) editAssignment(stmt *node) {
	targets, values := stmt.sides()
	name, value := targets[0], values[0]
	if f := stmt.fn; f.parent != nil && syntax.IsName(name) && !stmt.scope.IsLocal(name) {
		o := offer{kind: wrongScope, cost: common, at: stmt, like: f.name}
		m.offer(o, syntax.Insert(stmt.Start, "local "))
		o.like += "top"
		m.offer(o, m.before(f.body[0], "local "+strings.Join(targets, ", ")))
	}
	if len(targets) > 1 || value.isLiteral() || !stmt.children[0].isPath() {
		return
	}
	if value.operator() == "+" && value.children[0].text == name {
		value = value.children[1]
	}
	for i, way := range m.combinations(name, bracketed(value.text, syntax.Precedence("+"))) {
		if way != values[0].text {
			m.offer(offer{kind: wrongCombination, cost: common, at: stmt, like: fmt.Sprint(i)}, put(values[0], way))
		}
	}
}

// editLocal has a declaration assign to the variable that it hides, or else moves it out of its function.
func (m *mutator) editLocal(stmt *node) {
	names, values := stmt.sides()
	if len(values) == 1 {
		m.swapNames(stmt)
	}
	isGlobal := func(n *node) bool { return n.isTarget && n.text == names[0] && n.scope.Lookup(n.text) == nil }
	if len(values) > 0 && (stmt.scope.Lookup(names[0]) != nil || slices.ContainsFunc(m.nodes, isGlobal)) {
		o := offer{kind: wrongScope, cost: common, at: stmt, like: names[0]}
		m.offer(o, between(stmt.Start, stmt.Names[0].Start, ""))
	} else if len(values) > 0 && stmt.fn.parent != nil {
		m.offer(offer{kind: wrongScope, cost: rare, at: stmt}, put(stmt, ""), m.before(stmt.fn.stmt(), stmt.text))
	}
}

func (m *mutator) editIf(stmt *node) {
	test := stmt.children[0]
	if next := stmt.next(); len(stmt.children) == 1 && next != nil { // it was meant to skip what follows
		m.offer(offer{kind: wrongLogic, cost: likely, at: stmt},
			put(stmt, "if not "+bracketed(test.text, syntax.UnaryPrecedence)+" then"), m.after(next, "end"))
	}
	if len(stmt.body) == 0 {
		for _, result := range m.results(stmt.fn) {
			o := offer{kind: missingReturn, cost: common, at: stmt}
			m.offer(o, syntax.Insert(stmt.Blocks[0].Start, " "+returning(result)))
		}
		return
	}
	end := last(stmt.body)
	if other := last(stmt.children); other.isElseif() { // the order in which branches are tried
		body := syntax.Span{Start: test.Bracketed.Start, End: end.End}
		otherBody := syntax.Span{Start: other.children[0].Bracketed.Start, End: other.children[len(other.body)].End}
		m.offer(offer{kind: wrongOrder, cost: common, at: stmt, like: "branches" + shape(test)},
			syntax.Edit{Span: body, Text: m.source[otherBody.Start:otherBody.End]},
			syntax.Edit{Span: otherBody, Text: m.source[body.Start:body.End]})
	}
	if is[*ast.ReturnStmt](end) {
		return
	}
	for _, result := range m.results(stmt.fn) {
		m.add(offer{kind: missingReturn, cost: common, like: result + shape(end)}, end, returning(result))
	}
}

// editFunc offers what a function may lack: its last return, a call that starts it, the goal, or a move.
func (m *mutator) editFunc(f *function) {
	if len(f.body) == 0 {
		return
	}
	end := last(f.body)
	if f.parent != nil {
		m.swapNames(f.node)
	}
	if !is[*ast.ReturnStmt](end) {
		for _, result := range distinct(slices.Concat(m.totals(end), m.results(f))) {
			m.add(offer{kind: missingReturn, cost: common}, end, returning(result))
		}
	}
	for _, callee := range m.funcs[1:] {
		if f.parent == nil && callee.name != "" && len(f.callSites) == 0 {
			m.add(offer{kind: missingCall, cost: likely}, end, "return "+callee.name+"(maze.start())")
		}
	}
	m.testGoal(f, common)
	m.addMoves(f)
}

// addMoves moves the walker before each statement that ends a block.
func (m *mutator) addMoves(f *function) {
	if m.rules.WantsAnswer {
		return
	}
	var moves []string
	for _, cell := range m.cells(f) {
		moves = append(moves, "maze.visit("+cell+")")
	}
	if m.rules.MayExit {
		moves = append(moves, "maze.forward()")
	}
	for _, stmt := range f.own(func(n *node) bool { return n.isStmt() && n.next() == nil && !n.isElseif() }) {
		for _, move := range moves {
			o := offer{kind: missingVisit, cost: common, at: stmt, like: move + shape(stmt)}
			if stmt.holdsRecursion() {
				m.offer(o, m.before(stmt, move))
			} else {
				m.add(o, stmt, move)
			}
		}
	}
	for _, move := range moves {
		m.insert(missingVisit, common, f.firstRecursion(), move)
	}
}
