package mend

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// This file changes operators and constants.

func (m *mender) mendExpr(e *expr) {
	if e.isCondition {
		m.negate(e)
	}
	switch node := e.Expr.(type) {
	case *ast.RelationalOpExpr:
		m.mendComparison(e, node)
	case *ast.LogicalOpExpr:
		m.mendLogic(e, node)
	case *ast.UnaryNotOpExpr:
		m.offer(offer{kind: Logic, cost: 2, group: "not" + m.mazeCall(node.Expr)}, put(e.span, m.text(node.Expr)))
		if test, ok := node.Expr.(*ast.FuncCallExpr); ok && m.mazeCall(test) == "is_wall" {
			m.offer(offer{kind: MissingCase, cost: 2.2, group: "free", enablesOther: true}, put(e.span, "maze.is_free"+m.args(test)))
		}
	case *ast.ArithmeticOpExpr:
		m.mendArithmetic(e, node)
	case *ast.StringConcatOpExpr:
		if !strings.ContainsAny(e.text, `"'`) {
			m.offer(offer{kind: Key, cost: 1, group: "comma"}, put(m.Place(node).Operator, `.. "," ..`))
		}
	case *ast.NumberExpr:
		m.mendNumber(e)
	case *ast.UnaryMinusOpExpr:
		m.offer(offer{kind: Offset, cost: 2}, put(e.span, m.text(node.Expr)))
		m.offer(offer{kind: Constant, cost: 2.4, group: e.text}, put(e.span, "math.huge"))
	case *ast.TrueExpr, *ast.FalseExpr, *ast.NilExpr:
		m.replace(e, offer{kind: Constant, cost: 2}, "true", "false")
	case *ast.StringExpr:
		m.mendString(e)
	case *ast.IdentExpr:
		m.mendName(e)
	case *ast.AttrGetExpr:
		m.mendField(e, node)
	case *ast.FuncCallExpr:
		m.mendCall(e, node)
	}
}

// replace offers each of some texts in place of an expression, there alone and wherever it stands.
func (m *mender) replace(e *expr, o offer, texts ...string) {
	for _, text := range texts {
		if o.group = e.text + "\x00" + text; text != e.text {
			m.offer(o, put(e.span, text))
		}
	}
}

func (m *mender) negate(e *expr) {
	switch e.Expr.(type) {
	case *ast.RelationalOpExpr, *ast.UnaryNotOpExpr:
	case *ast.LogicalOpExpr:
		m.offer(offer{kind: Logic, cost: 3}, put(e.span, "not ("+e.text+")"))
	default:
		m.offer(offer{kind: Logic, cost: 2.2, group: "negate" + m.mazeCall(e.Expr)}, put(e.span, "not "+e.text))
		// To Lua, 0 and -1 are true.
		if m.callee(e.Expr) != nil {
			for _, test := range []string{" > 0", " >= 0"} {
				m.offer(offer{kind: Comparison, cost: 2.3, group: test}, put(at(e.span.End), test))
			}
		}
	}
}

// comparisons lists the others that each may have been meant for, the likeliest first.
var comparisons = map[string][]string{
	"<": {"<=", ">", ">="}, "<=": {"<", ">=", ">"}, ">": {">=", "<", "<="}, ">=": {">", "<=", "<"},
	"==": {"~=", ">=", "<="}, "~=": {"==", "<", ">"},
}

func (m *mender) mendComparison(e *expr, node *ast.RelationalOpExpr) {
	operator := m.Place(node).Operator
	_, isText := node.Rhs.(*ast.StringExpr)
	for i, other := range comparisons[node.Operator] {
		cost := 1 + 0.7*float64(i)
		if node.Operator == "==" || node.Operator == "~=" {
			cost++
		}
		if i == 0 || !isText {
			m.offer(offer{kind: Comparison, cost: cost, group: node.Operator + other + m.sortOf(node.Rhs)}, put(operator, other))
		}
	}
	// A row that is off the grid is nil.
	if item, ok := node.Lhs.(*ast.AttrGetExpr); ok && strings.Contains(m.text(item), "][") {
		m.widen(e, m.text(item.Object)+" and "+e.text)
		m.widen(e, "not "+m.text(item.Object)+" or "+e.text)
	}
	// A test for one mark may have to know the others.
	if isText && (node.Operator == "==" || node.Operator == "~=") {
		join := map[string]string{"==": "or", "~=": "and"}[node.Operator]
		for _, mark := range m.marks() {
			text := fmt.Sprintf("%s %s %s %s %s", e.text, join, m.text(node.Lhs), node.Operator, mark)
			if _, isPart := e.parentNode().(*ast.LogicalOpExpr); isPart {
				text = "(" + text + ")"
			}
			if mark != m.text(node.Rhs) {
				m.offer(offer{kind: MissingCase, cost: 2.3, group: node.Operator + m.text(node.Rhs) + mark, enablesOther: true}, put(e.span, text))
			}
		}
	}
}

// sortOf tells comparisons with a size from those with a number, since a slip is repeated in like ones.
func (m *mender) sortOf(node ast.Expr) string {
	if _, isNumber := node.(*ast.NumberExpr); isNumber {
		return m.text(node)
	}
	return ""
}

func (e *expr) parentNode() ast.Expr {
	if e.parent == nil {
		return nil
	}
	return e.parent.Expr
}

// outermost returns the whole chain of one operator that an expression is part of.
func (m *mender) outermost(e *expr) *expr {
	operator := func(e *expr) string { return m.Text(m.Place(e.Expr).Operator) }
	for e.parent != nil && operator(e.parent) == operator(e) {
		e = e.parent
	}
	return e
}

func (m *mender) mendLogic(e *expr, node *ast.LogicalOpExpr) {
	operator, chain := m.Place(node).Operator, fmt.Sprint(m.outermost(e).span)
	other := map[string]string{"and": "or", "or": "and"}[node.Operator]
	m.offer(offer{kind: Logic, cost: 1.5, group: chain}, put(operator, other))
	m.offer(offer{kind: Logic, cost: 2.2, group: other}, put(operator, other))
	if m.recurses(node.Rhs) && m.rules.WantsAnswer {
		m.offer(offer{kind: Operator, cost: 1.5, group: chain}, put(operator, "+"))
	}
	left, right := m.Place(node.Lhs).Bracketed, m.Place(node.Rhs).Bracketed
	for _, drop := range []syntax.Span{{Start: left.Start, End: right.Start}, {Start: left.End, End: right.End}} {
		m.offer(offer{kind: Logic, cost: 2.7, group: "drop" + shapeOf(m.Text(drop)), enablesOther: strings.Contains(m.Text(drop), "== 0")}, put(drop, ""))
	}
	if m.holdsRecursion(e.span) || strings.Contains(m.Text(left), "][") { // where the order of two tests matters
		m.offer(offer{kind: Order, cost: 2.8, group: "tests"}, put(left, m.Text(right)), put(right, m.Text(left)))
	}
	last := node.Lhs
	for chain, ok := last.(*ast.LogicalOpExpr); ok; chain, ok = last.(*ast.LogicalOpExpr) {
		last = chain.Lhs
	}
	if test, ok := last.(*ast.RelationalOpExpr); ok && !isTest(node.Rhs) {
		o := offer{kind: BareOr, cost: 0.8, group: "all", enablesOther: true}
		if _, isName := node.Rhs.(*ast.IdentExpr); isName { // which may be a flag
			o = offer{kind: BareOr, cost: 1.6, group: "names"}
		}
		m.offer(o, put(at(right.Start), m.text(test.Lhs)+" "+test.Operator+" "))
	}
}

// isTest reports whether an expression may well be true or false.
func isTest(node ast.Expr) bool {
	switch node.(type) {
	case *ast.StringExpr, *ast.NumberExpr, *ast.IdentExpr:
		return false
	}
	return true
}

// shapeOf returns a text without its numbers and signs, so that it is alike for the four directions.
func shapeOf(text string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("0123456789+- \t\n", r) {
			return -1
		}
		return r
	}, text)
}

func (m *mender) mendArithmetic(e *expr, node *ast.ArithmeticOpExpr) {
	operator := m.Place(node).Operator
	left, right := m.text(node.Lhs), m.text(node.Rhs)
	switch node.Operator {
	case "+", "-":
		other := map[string]string{"+": "-", "-": "+"}[node.Operator]
		m.offer(offer{kind: Offset, cost: 1.4, group: left + other}, put(operator, other))
		if right == "1" || left == "1" {
			rest := map[bool]string{true: left, false: right}[right == "1"]
			_, isCompared := e.parentNode().(*ast.RelationalOpExpr)
			m.offer(offer{kind: Offset, cost: 1.4, group: fmt.Sprint(node.Operator, isCompared, m.sizes[rest])}, put(e.span, rest))
		}
		if m.recurses(node.Rhs) && e == m.outermost(e) {
			m.offer(offer{kind: Offset, cost: 2}, put(at(e.span.Start), "1 + "))
		}
	default:
		m.offer(offer{kind: Operator, cost: 2, group: node.Operator}, put(operator, "+"))
	}
}

func (m *mender) mendNumber(e *expr) {
	n, err := strconv.Atoi(e.text)
	if err != nil {
		return
	}
	step := 1
	if n >= 90 && n%90 == 0 {
		step = 90
	}
	others := []string{strconv.Itoa(n - step), strconv.Itoa(n + step)}
	switch parent := e.parentNode().(type) {
	case *ast.ArithmeticOpExpr:
		if n == 1 && (parent.Operator == "+" || parent.Operator == "-") {
			return // the sum itself is changed
		}
		others = append(others, "1")
	case *ast.TableExpr:
		others = append(others, strconv.Itoa(-n))
	case *ast.RelationalOpExpr:
		if n > 20 && (step == 1 || n > 360) {
			m.replace(e, offer{kind: OwnLimit, cost: 1.2}, "math.huge")
		}
	}
	m.replace(e, offer{kind: Offset, cost: 1.7}, others...)
	if e.parent == nil || n > 20 && step == 1 {
		m.replace(e, offer{kind: Constant, cost: 2.3}, "math.huge")
	}
	if e.parent == nil && !m.rules.WantsAnswer {
		m.replace(e, offer{kind: Constant, cost: 2}, "false")
	}
}

func (m *mender) mendString(e *expr) {
	if m.isCellText(e) {
		m.replace(e, offer{kind: Constant, cost: 2.2}, distinct(append(m.marks(), `" "`, `"#"`, `"H"`))...)
	} else if e.text == `""` {
		m.replace(e, offer{kind: Constant, cost: 1.8}, `" "`)
	} else if _, isField := e.parentNode().(*ast.AttrGetExpr); !isField && len(e.text) <= 8 {
		var alike []string
		for _, other := range m.exprs {
			if _, ok := other.Expr.(*ast.StringExpr); ok && !m.isCellText(other) && strings.HasPrefix(other.text, `"`) && len(other.text) <= 8 {
				alike = append(alike, other.text)
			}
		}
		m.replace(e, offer{kind: Constant, cost: 2.8}, distinct(alike)...)
	}
}

// isCellText reports whether an expression is a string of one character, such as a cell may hold.
func (m *mender) isCellText(e *expr) bool {
	node, ok := e.Expr.(*ast.StringExpr)
	return ok && len([]rune(node.Value)) == 1 && node.Value != "," && e.text != node.Value
}

// marks returns, as they are written, the characters that the script may leave in a cell.
func (m *mender) marks() (texts []string) {
	for _, e := range m.exprs {
		if call, ok := e.Expr.(*ast.FuncCallExpr); ok && m.mazeCall(call) == "mark" && len(call.Args) == 2 {
			texts = append(texts, `"*"`)
		} else if m.isCellText(e) {
			texts = append(texts, e.text)
		}
	}
	return slices.DeleteFunc(distinct(append(texts, `"H"`, `"#"`)), func(text string) bool { return text == `" "` })
}

// args returns the arguments of a call, in their brackets.
func (m *mender) args(call *ast.FuncCallExpr) string {
	return "(" + strings.Join(m.texts(call.Args), ", ") + ")"
}
