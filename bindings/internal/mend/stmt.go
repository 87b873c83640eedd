package mend

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// This file changes, moves and deletes the statements that are there.

func (m *mender) mendStmt(st *stmt) {
	switch node := st.Stmt.(type) {
	case *ast.FuncDefStmt:
		return
	case *ast.FuncCallStmt:
		if printed, ok := strings.CutPrefix(st.text, "print("); ok && st.next() == nil {
			m.offer(offer{kind: Printed, cost: 1.5}, put(st.span, "return "+strings.TrimSuffix(printed, ")")))
		}
		if m.called(st.call()) == "print" || m.called(st.call()) == "io.write" {
			return
		}
		m.useResult(st)
	case *ast.ReturnStmt:
		m.mendReturn(st, node)
	case *ast.AssignStmt:
		m.mendAssignment(st, node)
	case *ast.LocalAssignStmt:
		if syntax.IsOneFunction(node.Exprs) {
			return
		}
		m.mendLocal(st, node)
	case *ast.IfStmt:
		m.mendIf(st, node)
	case *ast.NumberForStmt:
		if m.text(node.Init) == "1" { // counting from 1, as Lua's own lists do
			m.offer(offer{kind: Offset, cost: 1.2, group: "from 0"}, put(m.exprOf[node.Init].span, "0"), put(at(m.exprOf[node.Limit].span.End), " - 1"))
		}
	}
	if _, declares := st.Stmt.(*ast.LocalAssignStmt); !declares && !st.isElseif() {
		m.delete(st)
	}
	if !st.isElseif() && !strings.Contains(st.text, "--") {
		m.move(st)
	}
}

func (m *mender) delete(st *stmt) {
	o := offer{kind: Extra, cost: 2.9, group: shapeOf(st.text)}
	if _, isReturn := st.Stmt.(*ast.ReturnStmt); isReturn && st.block.owner != nil {
		o.kind, o.cost, o.enablesOther = EarlyReturn, 2, true
	} else if m.holdsRecursion(st.span) {
		o.cost = 3.6
	} else if strings.HasPrefix(st.text, "maze.unmark") {
		o.cost = 2.3 // less than to turn it into a second mark, which does the same
	}
	m.offer(o, put(st.span, ""))
}

// move offers a statement at the other places in its block, and just outside it.
func (m *mender) move(st *stmt) {
	const reach = 6
	o := offer{kind: Order, line: m.lineAt(st.span.Start)}
	for _, other := range st.block.stmts {
		apart := other.index - st.index
		if o.cost = 2.4 + 0.05*float64(max(apart, -apart)) + 0.2*float64(strings.Count(st.text, "\n")); apart < 0 && -apart <= reach {
			o.group = fmt.Sprint(shapeOf(st.text), apart)
			m.offer(o, put(st.span, ""), m.before(other, st.text))
		} else if apart > 1 && apart <= reach {
			o.group = fmt.Sprint(shapeOf(st.text), apart)
			m.offer(o, put(st.span, ""), m.after(other, st.text))
		}
	}
	o.cost, o.group = 2.6, ""
	for owner := st.block.owner; owner != nil && !strings.Contains(st.text, "\n"); owner = owner.block.owner {
		if !owner.isElseif() {
			m.offer(o, put(st.span, ""), m.after(owner, st.text))
			m.offer(o, put(st.span, ""), m.before(owner, st.text))
		}
	}
}

// accumulators returns the variables in which a statement's function may be gathering a result.
func (m *mender) accumulators(st *stmt) (names []string) {
	for _, other := range m.stmts {
		assigned, _ := m.assignment(other.Stmt)
		ret, _ := other.Stmt.(*ast.ReturnStmt)
		if ret != nil && other.block.fn == st.block.fn {
			names = append(names, m.texts(ret.Exprs)...)
		} else if len(assigned) == 1 && other.block.fn == st.block.fn && m.holdsRecursion(other.span) {
			names = append(names, assigned[0])
		}
	}
	visible := m.variables(st.scope)
	return slices.DeleteFunc(distinct(names), func(name string) bool { return !slices.Contains(visible, name) })
}

// gatherings returns the ways to take a call's result into a variable.
func (m *mender) gatherings(name, call string) []string {
	ways := []string{call, name + " or " + call}
	if m.rules.WantsAnswer {
		ways = append(ways, name+" + "+call, "math.min("+name+", "+call+")", "math.min("+name+", 1 + "+call+")")
	}
	return ways
}

// passings returns the ways to hand on a call's success, and otherwise carry on.
func (m *mender) passings(st *stmt, call string) (ways []string) {
	for _, success := range m.results(st.block.fn, "true") {
		if success == "true" {
			ways = append(ways, "if "+call+" then return true end")
		} else if success != "false" && success != "" && !m.rules.WantsAnswer {
			ways = append(ways, "if "+call+" == "+success+" then return "+success+" end")
		}
	}
	return append(ways, "local found = "+call+m.separator(st)+"if found then return found end")
}

// useResult mends a call whose result is thrown away.
func (m *mender) useResult(st *stmt) {
	if m.callee(st.call()) == nil {
		return
	}
	o := offer{kind: DroppedResult, cost: 1.3, enablesOther: true}
	ways := m.passings(st, st.text)
	for _, name := range m.accumulators(st) {
		for _, way := range m.gatherings(name, st.text) {
			ways = append(ways, name+" = "+way)
		}
	}
	if !m.leadsTo(st.block.fn, st.block.fn) { // it is the whole search that may have failed
		ways = append(ways, "if not "+st.text+" then return "+map[bool]string{true: "nil", false: "false"}[m.rules.WantsAnswer]+" end")
	}
	if st.isLast() {
		ways = append([]string{"return " + st.text}, ways...)
	}
	for _, way := range ways {
		o.group = fmt.Sprint(m.recurses(st.call()), st.block.fn.node == nil, strings.Replace(way, st.text, "", 1))
		m.offer(o, put(st.span, way))
		if next := st.next(); next != nil && strings.HasPrefix(next.text, "return") {
			o.group += "instead"
			m.offer(o, put(st.span, way), put(next.span, ""))
		}
	}
	if next := st.next(); next != nil && strings.HasPrefix(next.text, "return") {
		m.offer(offer{kind: DroppedResult, cost: 1.4, group: "return"}, put(at(st.span.Start), "return "), put(next.span, ""))
	}
}

func (m *mender) mendReturn(st *stmt, node *ast.ReturnStmt) {
	f := st.block.fn
	value := strings.Join(m.texts(node.Exprs), ", ")
	for _, other := range slices.Concat(m.results(f, "true", "false"), m.accumulators(st)) {
		if other != "" && (value == "" || !m.holdsRecursion(st.span)) {
			m.offer(offer{kind: Constant, cost: 2.5, group: value + "\x00" + other}, put(st.span, "return "+other))
		}
	}
	if len(node.Exprs) != 1 || !m.holdsRecursion(st.span) || f.node == nil {
		return
	}
	ways := m.passings(st, value)
	if calls := slices.DeleteFunc(m.within(st.span), func(e *expr) bool { return !m.recurses(e.Expr) }); len(calls) == 1 && calls[0].text != value {
		// It builds on the result before it knows that there is one.
		way := "local rest = " + calls[0].text + m.separator(st) + "if rest then return " + strings.Replace(value, calls[0].text, "rest", 1) + " end"
		m.offer(offer{kind: EarlyReturn, cost: 1.4, group: "rest", enablesOther: true}, put(st.span, way))
	}
	for _, name := range m.accumulators(st) {
		for _, way := range m.gatherings(name, value) {
			ways = append(ways, name+" = "+way)
		}
	}
	for _, way := range append(ways, value) {
		m.offer(offer{kind: EarlyReturn, cost: 1.4, group: strings.Replace(way, value, "", 1), enablesOther: true}, put(st.span, way))
	}
}

func (m *mender) mendAssignment(st *stmt, node *ast.AssignStmt) {
	name, value := m.text(node.Lhs[0]), m.exprOf[node.Rhs[0]]
	if f := st.block.fn; f.node != nil && syntax.IsName(name) && !st.scope.IsLocal(name) {
		m.offer(offer{kind: Scope, cost: 1.3, group: f.name}, put(at(st.span.Start), "local "))
		m.offer(offer{kind: Scope, cost: 1.6, group: f.name + "top", line: m.lineAt(st.span.Start)},
			m.before(f.body.stmts[0], "local "+strings.Join(m.texts(node.Lhs), ", ")))
	}
	if len(node.Lhs) != 1 {
		return
	}
	if m.recurses(value.Expr) {
		for i, way := range m.gatherings(name, value.text) {
			m.offer(offer{kind: Operator, cost: 1.4, group: fmt.Sprint(i), enablesOther: true}, put(value.span, way))
		}
	}
	if sum, ok := value.Expr.(*ast.ArithmeticOpExpr); ok && m.text(sum.Lhs) == name {
		m.inline(st, name, value.text)
		if m.recurses(sum.Rhs) { // the call may have been given the total so far
			m.offer(offer{kind: Operator, cost: 1.6, group: "replace"}, put(value.span, m.text(sum.Rhs)))
		}
	} else if m.rules.WantsAnswer && syntax.IsName(name) {
		m.offer(offer{kind: Operator, cost: 2.2, group: "min"}, put(value.span, "math.min("+name+", "+value.text+")"))
		m.offer(offer{kind: Operator, cost: 2.4, group: "add"}, put(at(value.span.Start), name+" + "))
	}
	m.writeThrough(st, name, value.text)
	if target, ok := node.Lhs[0].(*ast.AttrGetExpr); ok {
		if inner, ok := target.Object.(*ast.AttrGetExpr); ok {
			m.swap(offer{kind: Swapped, cost: 1.8, group: m.text(inner.Object)}, m.exprOf[inner.Key].span, m.exprOf[target.Key].span)
		}
	}
}

// inline takes out "r = r + 1", and has the rest of its block read r + 1.
func (m *mender) inline(st *stmt, name, value string) {
	edits := []syntax.Edit{put(st.span, "")}
	rest := syntax.Span{Start: st.span.End, End: st.block.stmts[len(st.block.stmts)-1].span.End}
	for _, e := range m.within(rest) {
		if e.text == name {
			edits = append(edits, put(e.span, m.asOperand(e, value)))
		}
	}
	if m.holdsRecursion(rest) {
		m.offer(offer{kind: ChangedInPlace, cost: 1.5, group: "all", enablesOther: true}, edits...)
	}
}

// writeThrough mends an assignment to a variable that holds only a copy of a cell.
func (m *mender) writeThrough(st *stmt, name, value string) {
	for _, other := range m.stmts {
		names, values := m.assignment(other.Stmt)
		if len(names) != 1 || len(values) != 1 || names[0] != name || other == st {
			continue
		}
		o := offer{kind: Copy, cost: 1.2, group: name, enablesOther: true}
		if call, ok := values[0].(*ast.FuncCallExpr); ok && m.mazeCall(call) == "get" {
			m.offer(o, put(st.span, fmt.Sprintf("maze.mark(%s, %s)", strings.Join(m.texts(call.Args), ", "), value)))
		} else if _, ok := values[0].(*ast.AttrGetExpr); ok {
			m.offer(o, put(st.span, m.text(values[0])+" = "+value))
		}
	}
}

func (m *mender) mendLocal(st *stmt, node *ast.LocalAssignStmt) {
	place := m.Place(node)
	if len(node.Exprs) == 1 {
		m.swapNames(place.Names, 1.9)
	}
	if f := st.block.fn; len(node.Exprs) > 0 && (f.node != nil || st.block.owner != nil) {
		hides := st.scope.Lookup(node.Names[0]) != nil || slices.Contains(m.globals, node.Names[0])
		if hides {
			m.offer(offer{kind: Scope, cost: 1.3, group: node.Names[0]}, put(syntax.Span{Start: st.span.Start, End: place.Names[0].Start}, ""))
		} else if f.node != nil { // what each call makes afresh may be meant to last
			outer := slices.IndexFunc(m.funcs[0].body.stmts, func(top *stmt) bool { return top.span.End >= st.span.End })
			m.offer(offer{kind: Scope, cost: 1.9, line: m.lineAt(st.span.Start), enablesOther: true}, put(st.span, ""), m.before(m.funcs[0].body.stmts[outer], st.text))
		}
	}
}

func (m *mender) mendIf(st *stmt, node *ast.IfStmt) {
	test := m.exprOf[node.Condition]
	if st.isElseif() && m.holdsRecursion(st.span) {
		keyword := syntax.Span{Start: st.span.Start, End: st.span.Start + len("elseif")}
		m.offer(offer{kind: OneBranch, cost: 1.5, group: st.block.fn.name, enablesOther: true}, put(keyword, "end"+m.separator(st)+"if"))
	}
	if next := st.next(); len(node.Then)+len(node.Else) == 0 && next != nil { // it was meant to skip what follows
		m.offer(offer{kind: Logic, cost: 1.2, enablesOther: true}, put(st.span, "if not ("+test.text+") then"), m.after(next, "end"))
	}
	if len(node.Then) == 0 || len(node.Else) > 0 || m.holdsRecursion(st.span) && st.isLast() {
		return
	}
	last := m.stmts[slices.IndexFunc(m.stmts, func(s *stmt) bool { return s.Stmt == node.Then[len(node.Then)-1] })]
	if _, returns := last.Stmt.(*ast.ReturnStmt); !returns && st.block.fn.node != nil {
		for _, result := range m.results(st.block.fn, "true", "false") {
			m.offer(offer{kind: MissingReturn, cost: 2.3, group: result + shapeOf(last.text)}, m.after(last, strings.TrimSpace("return "+result)))
		}
	}
}

// results returns what a function returns that takes no work, and then some defaults.
func (m *mender) results(f *function, defaults ...string) (texts []string) {
	for _, st := range m.stmts {
		if node, ok := st.Stmt.(*ast.ReturnStmt); ok && st.block.fn == f {
			if text := strings.Join(m.texts(node.Exprs), ", "); !strings.ContainsAny(text, "( ") {
				texts = append(texts, text)
			}
		}
	}
	if m.rules.WantsAnswer && len(defaults) > 1 && !slices.Contains(texts, "true") && !slices.Contains(texts, "false") {
		defaults = []string{"0", "1"}
		if strings.Contains(m.Source, "math.min") || strings.Contains(m.Source, "math.huge") {
			defaults = append(defaults, "math.huge")
		}
	}
	return distinct(append(texts, defaults...))
}
