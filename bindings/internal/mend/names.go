package mend

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// This file changes which variable, field or function is used, and the arguments of calls.

func (m *mender) mendName(e *expr) {
	call, _ := e.parentNode().(*ast.FuncCallExpr)
	if call != nil && call.Func == e.Expr {
		m.mendCallee(e, call)
		return
	}
	variables := m.variables(e.scope)
	if f := m.named[e.text]; f != nil {
		m.callInstead(e, f)
		return
	}
	isKnown := slices.Contains(variables, e.text)
	if !isKnown && m.indexed[e.text] && slices.Contains([]string{"maze", "math", "table", "string", "io", "os"}, e.text) {
		return
	}
	for i, other := range variables {
		cost := 2.6 + 0.02*float64(i)
		switch {
		case !isKnown:
			cost -= 1.2
		case m.indexed[other] != m.indexed[e.text]:
			continue
		case m.sizes[other] && m.sizes[e.text]:
			m.offer(offer{kind: Swapped, cost: 1.2, group: fmt.Sprint("sizes", e.parent != nil)}, put(e.span, other))
			m.offer(offer{kind: Swapped, cost: 1.8, group: "last"}, put(e.span, m.asOperand(e, other+" - 1")))
		}
		m.replace(e, offer{kind: WrongName, cost: cost}, other)
	}
	m.shift(e)
	if m.indexed[e.text] && (call != nil && (m.recurses(call) || len(call.Args) == 2 && call.Args[1] == e.Expr) || e.parent == nil) {
		m.offer(offer{kind: Copy, cost: 2.4, group: e.text}, put(e.span, "{ unpack("+e.text+") }"))
	}
}

// shift offers one more and one less in place of a variable.
func (m *mender) shift(e *expr) {
	o := offer{kind: Offset, cost: 2.5, group: e.text}
	switch parent := e.parentNode().(type) {
	case *ast.ArithmeticOpExpr, *ast.LogicalOpExpr, *ast.UnaryNotOpExpr:
		return
	case *ast.FuncCallExpr:
		if m.recurses(parent) {
			o.cost, o.group = 1.9, fmt.Sprint("argument", slices.Index(parent.Args, e.Expr))
		}
	}
	if m.sizes[e.text] {
		o.cost, o.group = 1.3, fmt.Sprint("sizes", e.parent != nil)
	}
	for _, sign := range []string{" - 1", " + 1"} {
		if !m.indexed[e.text] && !e.isCondition {
			m.offer(offer{kind: o.kind, cost: o.cost, group: o.group + sign}, put(e.span, m.asOperand(e, e.text+sign)))
		}
	}
}

// asOperand brackets a sum that is to take the place of an expression, if it needs that.
func (m *mender) asOperand(e *expr, sum string) string {
	switch parent := e.parentNode().(type) {
	case *ast.ArithmeticOpExpr:
		if parent.Operator == "+" || parent.Operator == "-" && parent.Lhs == e.Expr {
			return sum
		}
	case *ast.UnaryMinusOpExpr, *ast.UnaryLenOpExpr, *ast.UnaryNotOpExpr:
	default:
		return sum
	}
	return "(" + sum + ")"
}

func (m *mender) mendCallee(e *expr, call *ast.FuncCallExpr) {
	f := m.named[e.text]
	if f == nil && slices.Contains([]string{"print", "ipairs", "pairs", "tostring", "unpack", "type", "select"}, e.text) {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(m.named)) {
		if len(m.named[name].node.ParList.Names) == len(call.Args) || f == nil {
			m.replace(e, offer{kind: WrongName, cost: 2.1}, name)
		}
	}
}

// callInstead calls a function that is only named.
func (m *mender) callInstead(e *expr, f *function) {
	arguments := []string{""}
	if len(f.node.ParList.Names) > 0 {
		arguments = m.cellsOf(m.funcOf[e.scope.Function])
	}
	for _, args := range arguments {
		m.offer(offer{kind: MissingCall, cost: 1.5, group: e.text}, put(at(e.span.End), "("+args+")"))
	}
}

// kin lists the library's names that are taken for one another.
var kin = [][]string{
	{"maze.is_free", "maze.is_wall", "maze.is_outside", "maze.is_goal"},
	{"maze.UP", "maze.DOWN", "maze.LEFT", "maze.RIGHT"},
	{"maze.start", "maze.position", "maze.goal"},
	{"maze.mark", "maze.unmark", "maze.visit"},
	{"maze.face", "maze.turn"},
	{"math.min", "math.max"},
}

func (m *mender) mendField(e *expr, node *ast.AttrGetExpr) {
	if inner, ok := node.Object.(*ast.AttrGetExpr); ok && strings.HasSuffix(e.text, "]") && strings.HasSuffix(m.text(inner), "]") {
		m.swap(offer{kind: Swapped, cost: 1.8, group: m.text(inner.Object)}, m.exprOf[inner.Key].span, m.exprOf[node.Key].span)
	}
	if !strings.HasPrefix(e.text, "maze.") && !strings.HasPrefix(e.text, "math.") {
		m.mendOwnField(e, node)
		return
	}
	if call, ok := e.parentNode().(*ast.FuncCallExpr); strings.HasPrefix(e.text, "maze.is_") && (!ok || call.Func != node) {
		for _, cell := range m.cellsOf(m.funcOf[e.scope.Function]) {
			m.offer(offer{kind: MissingCall, cost: 1, group: cell}, put(at(e.span.End), "("+cell+")"))
		}
	}
	for _, names := range kin {
		if slices.Contains(names, e.text) {
			m.replace(e, offer{kind: WrongName, cost: 2.4}, names...)
		}
		for _, name := range names {
			if strings.EqualFold(strings.ReplaceAll(name, "_", ""), strings.ReplaceAll(e.text, "_", "")) {
				m.replace(e, offer{kind: WrongName, cost: 1}, name)
			}
		}
	}
	m.replace(e, offer{kind: Constant, cost: 2.6}, map[string][]string{"math.huge": {"0"}}[e.text]...)
}

// mendOwnField offers the other fields that the script reads from the same table.
func (m *mender) mendOwnField(e *expr, node *ast.AttrGetExpr) {
	if lastName(node) == "" || strings.HasPrefix(e.text, "table.") {
		return
	}
	var others []string
	for _, other := range m.exprs {
		if field, ok := other.Expr.(*ast.AttrGetExpr); ok && lastName(field) != "" &&
			(m.text(field.Object) == m.text(node.Object) || lastName(field) == lastName(node)) {
			others = append(others, other.text)
		}
	}
	m.replace(e, offer{kind: WrongName, cost: 2.6}, distinct(others)...)
	if _, isCallee := e.parentNode().(*ast.FuncCallExpr); !isCallee || m.named[lastName(node)] == nil {
		m.shift(e)
	}
}

func (m *mender) mendCall(e *expr, call *ast.FuncCallExpr) {
	name := m.mazeCall(call)
	if name == "" && m.callee(call) == nil {
		if m.called(call) == "table.insert" && len(call.Args) >= 2 { // at the other end of the list
			first, item := m.Place(call.Args[0]).Bracketed, m.Place(call.Args[len(call.Args)-1]).Bracketed
			m.offer(offer{kind: Order, cost: 2, group: "insert"}, put(syntax.Span{Start: first.End, End: item.Start}, []string{", 1, ", ", "}[min(len(call.Args)-2, 1)]))
		}
		return
	}
	for i := 1; i < len(call.Args) && (name == "" || i == 1); i++ {
		group := fmt.Sprint(m.called(call), i, e.scope.Function == nil)
		m.swap(offer{kind: Swapped, cost: 1.6, group: group}, m.exprOf[call.Args[i-1]].span, m.exprOf[call.Args[i]].span)
	}
	m.otherCell(e, call)
	switch {
	case name == "is_wall":
		m.widen(e, "not maze.is_free"+m.args(call))
		m.widen(e, "maze.is_outside"+m.args(call)+" or "+e.text)
	case name == "is_outside":
		m.widen(e, e.text+" or maze.is_wall"+m.args(call))
	case name == "tile":
		m.offer(offer{kind: TextForNumber, cost: 1.5, group: "tile"}, put(e.span, "(tonumber("+e.text+") or 0)"))
	case m.recurses(call) && m.rules.WantsAnswer && e.scope.Function != nil:
		m.offer(offer{kind: Offset, cost: 2.1, group: "more"}, put(e.span, m.asOperand(e, "1 + "+e.text)))
	case m.callee(call) != nil && m.rules.WantsAnswer:
		m.offer(offer{kind: Offset, cost: 2.9}, put(e.span, m.asOperand(e, e.text+" - 1")))
		m.offer(offer{kind: Offset, cost: 2.9}, put(e.span, m.asOperand(e, e.text+" + 1")))
	}
}

// otherCell offers, for the cell that a call is given, each other that its function speaks of.
func (m *mender) otherCell(e *expr, call *ast.FuncCallExpr) {
	if len(call.Args) < 2 || m.mazeCall(call) == "neighbor" {
		return
	}
	pair := syntax.Span{Start: m.Place(call.Args[0]).Bracketed.Start, End: m.Place(call.Args[1]).Bracketed.End}
	var cells []string
	for _, other := range m.exprs {
		node, ok := other.Expr.(*ast.FuncCallExpr)
		switch {
		case !ok || other.scope.Function != e.scope.Function || len(node.Args) < 2:
		case m.mazeCall(node) == "neighbor" && len(call.Args) == 2:
			cells = append(cells, other.text)
		case m.mazeCall(node) != "" || m.recurses(node):
			cells = append(cells, m.text(node.Args[0])+", "+m.text(node.Args[1]))
		}
	}
	for _, cell := range distinct(cells) {
		if !step().MatchString(cell) {
			m.offer(offer{kind: WrongName, cost: 2, group: m.Text(pair) + cell}, put(pair, cell))
		}
	}
}

// called returns what a call calls, as it is written.
func (m *mender) called(call *ast.FuncCallExpr) string {
	if call.Func == nil {
		return call.Method
	}
	return m.text(call.Func)
}

// widen offers a test that turns more cells away.
func (m *mender) widen(e *expr, test string) {
	if parent, ok := e.parentNode().(*ast.LogicalOpExpr); e.parent != nil && (!ok || parent.Operator == "and" && strings.Contains(test, " or ")) {
		test = "(" + test + ")"
	}
	m.offer(offer{kind: MissingCase, cost: 2.4, group: shapeOf(strings.ReplaceAll(test, e.text, "")), enablesOther: strings.Contains(test, "is_free")}, put(e.span, test))
}

func (m *mender) swap(o offer, a, b syntax.Span) {
	m.offer(o, put(a, m.Text(b)), put(b, m.Text(a)))
}

// swapNames offers each two names that are declared side by side the other way round.
func (m *mender) swapNames(names []syntax.Span, cost float64) {
	for i := 1; i < len(names); i++ {
		m.swap(offer{kind: Swapped, cost: cost}, names[i-1], names[i])
	}
}

// useParameters mends a function that ignores two of its parameters, and reads
// two outer variables in their place.
func (m *mender) useParameters(f *function) {
	place := m.Place(f.node)
	var outer []string
	read := map[string]bool{}
	for _, e := range m.within(place.Span) {
		if _, ok := e.Expr.(*ast.IdentExpr); ok {
			read[e.text] = true
		}
	}
	for _, cell := range m.cellsOf(f) {
		if row, col, _ := strings.Cut(cell, ", "); syntax.IsName(row) && syntax.IsName(col) && outer == nil {
			outer = []string{row, col}
		}
	}
	for i, params := 1, f.node.ParList.Names; i < len(params) && i < len(place.Names) && outer != nil; i++ {
		if !read[params[i-1]] && !read[params[i]] {
			m.offer(offer{kind: WrongName, cost: 1, enablesOther: true},
				put(place.Names[i-1], outer[0]), put(place.Names[i], outer[1]))
		}
	}
}
