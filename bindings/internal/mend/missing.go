package mend

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// This file adds what a search has left out: base cases, marks, moves and undoing.

func (m *mender) mendFunction(f *function) {
	if len(f.body.stmts) == 0 {
		return
	}
	last := f.body.stmts[len(f.body.stmts)-1]
	_, returns := last.Stmt.(*ast.ReturnStmt)
	if f.node != nil {
		m.swapNames(m.Place(f.node).Names, 2.2)
		m.useParameters(f)
	} else if !returns {
		m.start(last)
		m.report(last)
	}
	for _, call := range f.calls {
		m.guard(call)
	}
	if !returns {
		for _, result := range slices.Concat(m.accumulators(last), m.results(f, "false", "true")) {
			m.insert(offer{kind: MissingReturn, cost: 2.1}, gap{last, true}, "return "+result)
		}
	}
	for _, cell := range m.cellsOf(f) {
		for i, g := range m.gapsOf(f) {
			m.fill(f, g, cell, 0.03*float64(i))
		}
	}
	for _, st := range m.stmts {
		if _, returns := st.Stmt.(*ast.ReturnStmt); returns && !m.rules.WantsAnswer && st.block.fn == f && st.block.owner != nil && st.text != "return false" {
			for _, cell := range m.cellsOf(f) { // it has seen the goal, and not stepped there
				m.insert(offer{kind: MissingVisit, cost: 2, enablesOther: true}, gap{stmt: st}, "maze.visit("+cell+")")
			}
		}
		if st.block.fn == f && (m.leadsTo(f, f) || m.holdsRecursion(st.block.stmts[len(st.block.stmts)-1].span)) {
			m.undo(st)
		}
	}
}

// start calls the search of a script that only defines it.
func (m *mender) start(last *stmt) {
	for _, f := range m.funcs[1:] {
		if f.name != "" && len(m.funcs[0].calls) == 0 {
			m.insert(offer{kind: MissingCall, cost: 1.5, enablesOther: true}, gap{last, true}, "return "+f.name+"(maze.start())")
		}
	}
}

// report has a search that returns nothing say whether it got there.
func (m *mender) report(last *stmt) {
	for _, st := range m.stmts {
		call := st.call()
		if m.mazeCall(call) != "visit" || m.rules.WantsAnswer || st.block.fn.node == nil {
			continue
		}
		test := "if maze.is_goal" + m.args(call) + " then arrived = true end"
		m.offer(offer{kind: MissingGoal, cost: 3, group: "report", line: m.lineAt(last.span.Start), enablesOther: true}, m.after(st, test))
		if group := m.groups[string(MissingGoal)+"report"]; len(group) == 1 {
			m.offer(offer{kind: MissingGoal, cost: 3, group: "report", line: m.lineAt(last.span.Start)}, m.after(last, "return arrived == true"))
		}
	}
}

// guard makes the test before a recursive call look at the cell that the call is for.
func (m *mender) guard(e *expr) {
	call := e.Expr.(*ast.FuncCallExpr)
	i := slices.IndexFunc(m.stmts, func(st *stmt) bool {
		node, isIf := st.Stmt.(*ast.IfStmt)
		return isIf && len(node.Then) > 0 && m.Place(node).Span.Start < e.span.Start && e.span.End <= m.Place(node).Blocks[0].End && st.block.fn.node == e.scope.Function
	})
	if i < 0 || !m.recurses(call) {
		return
	}
	test := m.exprOf[m.stmts[i].Stmt.(*ast.IfStmt).Condition]
	for _, cell := range m.cellsOf(m.callee(call))[:min(1, len(m.cellsOf(m.callee(call))))] {
		for n, refusal := range m.refusals(cell) {
			allowance, isNegative := strings.CutPrefix(m.asSeenFrom(call, refusal), "not ")
			if !isNegative {
				allowance = "not " + allowance
			}
			if !strings.Contains(test.text, " or ") {
				m.offer(offer{kind: MissingCase, cost: 2.6, group: fmt.Sprint("guard", n), enablesOther: n > 1}, put(at(test.span.Start), allowance+" and "))
			}
		}
	}
}

// asSeenFrom rewrites code of a function in terms of the arguments of a call of it.
func (m *mender) asSeenFrom(call *ast.FuncCallExpr, code string) string {
	params := m.callee(call).node.ParList.Names
	if call.Method != "" && len(params) > 0 && params[0] == "self" {
		params = params[1:]
	}
	var edits []syntax.Edit
	for token := range syntax.Tokens(code) {
		if i := slices.Index(params, token.Text); i >= 0 && i < len(call.Args) && !strings.HasSuffix(code[:token.Start], ".") {
			edits = append(edits, put(syntax.Span{Start: token.Start, End: token.End}, m.text(call.Args[i])))
		}
	}
	return syntax.Apply(code, edits...)
}

// cellsOf returns the ways in which a function names the cell that it is about,
// such as "r, c": the commonest among its calls of the maze, or else its parameters.
func (m *mender) cellsOf(f *function) []string {
	var cells []string
	for _, e := range m.exprs {
		call, ok := e.Expr.(*ast.FuncCallExpr)
		if ok && m.funcOf[e.scope.Function] == f && m.mazeCall(call) != "" && len(call.Args) >= 2 {
			cells = append(cells, m.text(call.Args[0])+", "+m.text(call.Args[1]))
		}
	}
	cells = slices.DeleteFunc(cells, func(cell string) bool { return strings.ContainsAny(cell, "+-") })
	if f.node != nil && cells == nil {
		if params := f.node.ParList.Names; len(params) >= 2 {
			cells = []string{params[0] + ", " + params[1], params[1] + ", " + params[0]}
		}
	}
	cells = distinct(cells)
	return cells[:min(len(cells), 2)]
}

// A gap is a place for a new statement, before or after one that is there.
type gap struct {
	*stmt
	isAfter bool
}

// gapsOf returns the places in a function where its work on a cell may lack a
// step: up to its first recursive call, and on the way into each block that has one.
func (m *mender) gapsOf(f *function) (gaps []gap) {
	const most = 9
	isSearch := m.leadsTo(f, f)
	for _, st := range m.stmts {
		if st.block.fn != f || st.isElseif() || !isSearch && st.scope.Loop == nil {
			continue
		}
		first := slices.IndexFunc(st.block.stmts, func(s *stmt) bool { return m.holdsRecursion(s.span) })
		if isSearch && st.index <= first || !isSearch && strings.Contains(st.text, "maze.") {
			gaps = append(gaps, gap{stmt: st})
		}
	}
	return gaps[:min(len(gaps), most)]
}

// insert offers a new statement. It reports the line above, unless that only closes a block.
func (m *mender) insert(o offer, g gap, text string) {
	o.line = m.lineAt(g.span.Start)
	if g.isAfter {
		o.line = m.lineAt(g.span.End)
	} else if g.index > 0 && !strings.Contains(g.block.stmts[g.index-1].text, "\n") {
		o.line = m.lineAt(g.block.stmts[g.index-1].span.Start)
	}
	m.offer(o, m.edit(g, text))
}

func (m *mender) edit(g gap, text string) syntax.Edit {
	if g.isAfter {
		return m.after(g.stmt, text)
	}
	return m.before(g.stmt, text)
}

// fill offers each of the steps of a search in a gap.
func (m *mender) fill(f *function, g gap, cell string, later float64) {
	guard := func(test, result string) string {
		return strings.ReplaceAll(fmt.Sprintf("if %s then return %s end", test, result), "return  end", "return end")
	}
	for _, mark := range m.markings(cell) {
		m.insert(offer{kind: MissingMark, cost: 2.5 - later, enablesOther: g.isBeforeRecursion(m)}, g, mark)
	}
	m.insert(offer{kind: MissingVisit, cost: 2.7 + later}, g, "maze.visit("+cell+")")
	if f.node == nil {
		return
	}
	for i, result := range m.results(f, "false", "true") {
		cost := 3.1 + later + 0.01*float64(i)
		if result != "false" && !m.rules.NoGoal {
			m.insert(offer{kind: MissingGoal, cost: cost - 0.6}, g, guard("maze.is_goal("+cell+")", result))
		}
		if result == "true" {
			continue
		}
		for _, test := range m.refusals(cell) {
			m.insert(offer{kind: MissingCase, cost: cost, enablesOther: g.index == 0 && g.block.owner == nil && i < 2}, g, guard(test, result))
		}
	}
}

func (g gap) isBeforeRecursion(m *mender) bool {
	return g.block.owner == nil && m.holdsRecursion(g.span)
}

// markings returns the ways to note that a cell has been reached: the script's own, or a plain mark.
func (m *mender) markings(cell string) (texts []string) {
	for _, st := range m.stmts {
		if item, _ := m.ownMark(st); item != "" || m.flag(st) != "" || m.mazeCall(st.call()) == "mark" && strings.Contains(st.text, cell) {
			texts = append(texts, st.text)
		}
	}
	for _, mark := range m.marks() {
		if mark != `"H"` && mark != `"#"` {
			texts = append(texts, fmt.Sprintf("maze.mark(%s, %s)", cell, mark))
		}
	}
	for _, e := range m.exprs { // a table that is looked in, and perhaps never written
		if _, isItem := e.Expr.(*ast.AttrGetExpr); isItem && strings.HasSuffix(e.text, "]") && e.isTested() {
			texts = append(texts, e.text+" = true", e.text+" = false")
		}
	}
	texts = distinct(append(texts, fmt.Sprintf(`maze.mark(%s, ".")`, cell)))
	return texts[:min(len(texts), 5)]
}

// isTested reports whether an expression is taken for true or false.
func (e *expr) isTested() bool {
	switch e.parentNode().(type) {
	case *ast.LogicalOpExpr, *ast.UnaryNotOpExpr:
		return true
	}
	return e.isCondition
}

// flag returns the item of a table that a statement sets to true, or "".
func (m *mender) flag(st *stmt) string {
	if names, values := m.assignment(st.Stmt); len(values) == 1 && strings.HasSuffix(names[0], "]") && m.text(values[0]) == "true" {
		return names[0]
	}
	return ""
}

// ownMark returns the two sides of a statement by which a search writes a constant into a grid of its own.
func (m *mender) ownMark(st *stmt) (item, value string) {
	names, values := m.assignment(st.Stmt)
	if len(values) != 1 || !strings.Contains(names[0], "][") || !m.leadsTo(st.block.fn, st.block.fn) || isTest(values[0]) {
		return "", ""
	}
	return names[0], m.text(values[0])
}

// refusals returns the tests by which a search may turn a cell away.
func (m *mender) refusals(cell string) []string {
	tests := []string{"maze.is_outside(" + cell + ")", "maze.is_wall(" + cell + ")", "not maze.is_free(" + cell + ")"}
	for _, st := range m.stmts {
		if flag := m.flag(st); flag != "" {
			tests = append(tests, flag)
		} else if item, value := m.ownMark(st); item != "" {
			tests = append(tests, "("+item+" == "+value+")")
		}
	}
	tests = distinct(tests)
	return tests[:min(len(tests), 5)]
}

// undo offers the opposite of a statement, on the way back out of its call.
func (m *mender) undo(st *stmt) {
	opposite := m.opposite(st)
	if opposite == "" {
		return
	}
	o := offer{kind: MissingUndo, cost: 1.8, enablesOther: true}
	for from := st; from != nil; from, o.cost = from.block.owner, o.cost+0.1 {
		stmts := from.block.stmts
		lastCall := -1
		for i, other := range stmts {
			if i >= from.index && m.holdsRecursion(other.span) {
				lastCall = i
			}
		}
		if o.group = fmt.Sprint(shapeOf(opposite), from.scope.Depth); lastCall < 0 || from.isElseif() {
			continue
		}
		switch call := stmts[lastCall]; {
		case strings.HasPrefix(call.text, "return "):
			m.offer(o, put(syntax.Span{Start: call.span.Start, End: call.span.Start + len("return")}, "local result ="),
				m.after(call, opposite+m.separator(call)+"return result"))
		case call.isLast():
			m.insert(o, gap{call, true}, opposite)
		default:
			m.insert(o, gap{stmt: call.next()}, opposite)
		}
	}
	// A return that comes before the calls may leave it undone too.
	for _, other := range m.stmts {
		if _, isReturn := other.Stmt.(*ast.ReturnStmt); isReturn && other.block.fn == st.block.fn && other.span.Start > st.span.End && other.block.owner != nil {
			m.offer(offer{kind: MissingUndo, cost: 2.2, group: "exits" + opposite}, m.before(other, opposite))
		}
	}
}

// opposite returns the statement that takes back what another does, or "".
func (m *mender) opposite(st *stmt) string {
	names, values := m.assignment(st.Stmt)
	switch call := st.call(); {
	case m.mazeCall(call) == "mark" && len(call.Args) >= 2 && m.rules.WantsAnswer:
		return "maze.unmark(" + m.text(call.Args[0]) + ", " + m.text(call.Args[1]) + ")"
	case m.mazeCall(call) == "mark" && len(call.Args) >= 2:
		return "maze.mark(" + m.text(call.Args[0]) + ", " + m.text(call.Args[1]) + `, ".")`
	case call != nil && m.called(call) == "table.insert" && len(call.Args) == 2:
		return "table.remove(" + m.text(call.Args[0]) + ")"
	case len(values) != 1 || strings.HasPrefix(st.text, "local"):
		return ""
	case strings.Contains(names[0], "[#"):
		return "table.remove(" + names[0][:strings.Index(names[0], "[#")] + ")"
	case m.flag(st) != "":
		return names[0] + " = false"
	case m.text(values[0]) == names[0]+" + 1":
		return names[0] + " = " + names[0] + " - 1"
	case m.text(values[0]) == names[0]+" - 1":
		return names[0] + " = " + names[0] + " + 1"
	case strings.HasSuffix(names[0], "]") && m.rules.WantsAnswer:
		return m.restoring(names[0])
	}
	return ""
}

// restoring returns an assignment of the value that stands for an open cell in a script's own grid.
func (m *mender) restoring(item string) string {
	for _, open := range []string{`" "`, `"."`, "0"} {
		if strings.Contains(m.Source, "= "+open) || strings.Contains(m.Source, "or "+open) {
			return item + " = " + open
		}
	}
	return item + " = nil"
}
