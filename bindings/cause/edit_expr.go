package cause

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// This file replaces operators and constants.

func (m *mutator) editExpr(n *node) {
	if m.isOnlyForShow(n.stmt()) {
		return
	}
	switch {
	case n.isLiteral():
		m.replaceLiteral(n)
	case n.isPath():
		m.replaceName(n)
	case n.isIndex():
		m.replaceKey(n)
	case is[*ast.RelationalOpExpr](n):
		m.replaceComparison(n)
	case is[*ast.LogicalOpExpr](n):
		m.replaceLogic(n)
	case is[*ast.ArithmeticOpExpr](n):
		m.replaceArithmetic(n)
	case is[*ast.FuncCallExpr](n):
		m.replaceCall(n)
	case is[*ast.TableExpr](n):
		m.completeList(n)
	case n.operator() == "not":
		m.replace(n, wrongLogic, common, n.children[0].text)
	case n.operator() == "-":
		m.replace(n, wrongOffset, common, n.children[0].text)
	}
	if isKey(n) {
		m.separateKey(n)
	}
	if n.isTarget || n.isLiteral() {
		return
	}
	m.shift(n)
	if n.isCondition() && n.operator() == "" && n.parent.operator() != "not" {
		m.replace(n, wrongLogic, common, "not "+n.text)
	}
	if n.isCondition() && n.has("number") {
		m.replace(n, numberAsTest, common, n.text+" ~= 0", n.text+" > 0", n.text+" >= 0", n.text+" == 1")
	}
	if n.called() == "maze.tile" || n.has("string") && (n.called() != "" || n.isIndex()) && !n.isCondition() {
		m.replace(n, textForNumber, rare, "tonumber("+n.text+")", "tonumber("+n.text+") or 0")
	}
}

// isOnlyForShow reports whether a statement prints, in a task that does not judge that.
func (m *mutator) isOnlyForShow(stmt *node) bool {
	return !m.rules.Prints && (stmt.called() == "print" || stmt.called() == "io.write")
}

// replace offers each of some texts in place of an expression, there alone and at all like sites.
func (m *mutator) replace(n *node, kind Kind, cost editCost, texts ...string) {
	for _, text := range distinct(texts) {
		like := strings.ReplaceAll(text, n.text, "\x00") + shape(n)
		if len(n.children) == 0 || n.isPath() || n.isLiteral() {
			like += n.text + shape(n.parent)
		} else if slices.Contains(textsOf(n.children), text) {
			like = fmt.Sprint(slices.Index(textsOf(n.children), text), shape(n))
		}
		if text != n.text && text != "" {
			m.offer(offer{kind: kind, cost: cost, at: n, like: like}, put(n, fitted(n, text)))
		}
	}
}

func setOperator(n *node, operator string) syntax.Edit {
	return syntax.Edit{Span: n.Place.Operator, Text: operator}
}

func (m *mutator) swap(o offer, a, b *node) {
	if a.text != b.text {
		m.offer(o, put(a, fitted(a, b.text)), put(b, fitted(b, a.text)))
	}
}

// comparisons lists the others that each may have been meant for, the likeliest first.
var comparisons = map[string][]string{
	"<": {"<=", ">", ">="}, "<=": {"<", ">=", ">"}, ">": {">=", "<", "<="}, ">=": {">", "<=", "<"},
	"==": {"~=", ">=", "<="}, "~=": {"==", "<", ">"},
}

func (m *mutator) replaceComparison(n *node) {
	operator := n.operator()
	left, right := n.children[0], n.children[1]
	if !n.isEquality() && is[*ast.RelationalOpExpr](left) { // as in 0 <= r < rows
		o := offer{kind: wrongComparison, cost: likely, at: n, like: "chain"}
		m.offer(o, syntax.Insert(left.End, " and "+left.children[1].text))
	}
	for i, other := range comparisons[operator] {
		o := offer{kind: wrongComparison, cost: likely + editCost(i), at: n, like: operator + other}
		if right.isLiteral() {
			o.like += right.text
		}
		if n.isEquality() {
			o.cost = min(o.cost+1, rare)
		}
		o.changesNothing = !alters(n, other, 0)
		if i == 0 || !n.isEquality() || left.has("number") {
			m.offer(o, setOperator(n, other))
		}
	}
	if !n.isEquality() || !right.isLiteral() && !m.isConstant(right) {
		return
	}
	// A test for one value may have to know another that it was seen to meet.
	join := map[string]string{"==": " or ", "~=": " and "}[operator]
	for _, value := range valuesSeen(m.similarReads(left)...) {
		if !slices.Contains(valuesSeen(right), value) && !m.varies(left) {
			test := fmt.Sprint(n.text, join, left.text, " ", operator, " ", value)
			o := offer{kind: wrongComparison, cost: common, at: n, like: operator + right.text + value}
			o.saw = fmt.Sprintf("%s is sometimes %s.", left.text, value)
			m.offer(o, put(n, fitted(n, test)))
			o.like += "instead"
			m.offer(o, put(right, value))
		}
	}
}

// similarReads returns the nodes that are read in the same way as one, but perhaps for another cell.
func (m *mutator) similarReads(n *node) []*node {
	root, _ := n.root()
	return filter(m.nodes, func(other *node) bool {
		otherRoot, _ := other.root()
		return shape(other) == shape(n) && (otherRoot.text == root.text || n.called() != "")
	})
}

// varies reports whether n is a number that is computed, and not one of a few that were stored.
func (m *mutator) varies(n *node) bool {
	return n.has("number") && !n.isIndex() && n.callee == nil
}

// isConstant reports whether n is a name that was seen to have only one value.
func (m *mutator) isConstant(n *node) bool { return n.isPath() && len(valuesSeen(n)) == 1 }

// alters reports whether a comparison would ever have come out otherwise, with
// another operator and with a number added to its right side.
func alters(n *node, operator string, added float64) bool {
	return !slices.Equal(n.outcomes(n.operator(), 0), n.outcomes(operator, added))
}

// plus returns an expression with a number added, into its own offset if it has one.
func plus(n *node, added int) string {
	if value, isNumber := n.value(); isNumber {
		return strconv.FormatFloat(value+float64(added), 'g', -1, 64)
	}
	if base, offset := split(n); offset+added > 0 && offset != 0 && base == n.children[1] {
		return fmt.Sprint(offset+added, " + ", base.text)
	} else if offset != 0 {
		return plusText(base.text, offset+added)
	}
	return plusText(bracketed(n.text, syntax.Precedence("+")), added)
}

// split returns an expression without the whole number that it adds, and that number.
func split(n *node) (*node, int) {
	if !is[*ast.ArithmeticOpExpr](n) {
		return n, 0
	}
	left, isLeft := n.children[0].value()
	right, isRight := n.children[1].value()
	switch {
	case isRight && n.operator() == "+":
		return n.children[0], int(right)
	case isRight && n.operator() == "-":
		return n.children[0], -int(right)
	case isLeft && n.operator() == "+":
		return n.children[1], int(left)
	}
	return n, 0
}

// shift offers one more and one less in place of a number that is not a plain term of a sum.
func (m *mutator) shift(n *node) {
	_, offset := split(n)
	_, isLiteral := n.value()
	isBound := is[*ast.NumberForStmt](n.parent)
	isNumber := isLiteral || isBound || n.has("number") || is[*ast.ArithmeticOpExpr](n)
	isTerm := n.parent.operator() == "+" || n.parent.operator() == "-"
	if !isNumber || offset == 0 && (isTerm || hasOffsetInside(n)) {
		return
	}
	for _, added := range []int{-1, 1} {
		o := offer{kind: wrongOffset, cost: rare, at: n, like: fmt.Sprint(added, offset, shape(n.parent))}
		switch side := slices.Index(n.parent.children, n); {
		case is[*ast.RelationalOpExpr](n.parent) && (side == 1 || offset != 0):
			o.cost = likely
			o.like = fmt.Sprint(added, offset, side, isLiteral, n.parent.operator())
			o.changesNothing = !alters(n.parent, n.parent.operator(), float64(added*(2*side-1)))
		case isLiteral || isBound || offset != 0 || is[*ast.ReturnStmt](n.parent) || n.parent.recurses():
			o.cost = common
		}
		m.offer(o, put(n, fitted(n, plus(n, added))))
	}
}

// hasOffsetInside reports whether a sum has a whole number among its earlier terms, which is the one to change.
func hasOffsetInside(sum *node) bool {
	if sum.operator() != "+" {
		return false
	}
	_, offset := split(sum.children[0])
	return offset != 0 || hasOffsetInside(sum.children[0])
}

func (m *mutator) replaceLogic(n *node) {
	operator := n.operator()
	left, right := n.children[0], n.children[1]
	chain := n
	for chain.parent.operator() == operator {
		chain = chain.parent
	}
	other := map[string]string{"and": "or", "or": "and"}[operator]
	m.offer(offer{kind: wrongLogic, cost: common, at: n, like: fmt.Sprint(chain.Span)}, setOperator(n, other))
	if right.recurses() && m.rules.WantsValue() {
		m.offer(offer{kind: wrongCombination, cost: likely, at: n, like: fmt.Sprint(chain.Span)}, setOperator(n, "+"))
	}
	m.offer(offer{kind: wrongLogic, cost: rare, at: n, like: "left" + shape(left)},
		between(left.Bracketed.Start, right.Bracketed.Start, ""))
	m.offer(offer{kind: wrongLogic, cost: rare, at: n, like: "right" + shape(right)},
		between(left.Bracketed.End, right.Bracketed.End, ""))
	order := offer{kind: wrongOrder, cost: rare, at: n, like: shape(n)}
	if right.recurses() && left.isPath() { // the call may have to be made in any case
		order.kind, order.cost = oneBranch, common
	}
	m.swap(order, left, right)
	for is[*ast.LogicalOpExpr](left) {
		left = left.children[0]
	}
	if is[*ast.RelationalOpExpr](left) && n.isCondition() && (right.isLiteral() || m.isConstant(right)) {
		m.offer(offer{kind: bareOr, cost: likely, at: n, like: "all"},
			syntax.Insert(right.Bracketed.Start, left.children[0].text+" "+left.operator()+" "))
	}
}

func (m *mutator) replaceArithmetic(n *node) {
	operator := n.operator()
	other := "+"
	if operator == "+" {
		other = "-"
	}
	m.offer(offer{kind: wrongOffset, cost: common, at: n, like: n.text}, setOperator(n, other))
	if operator == "/" {
		m.replace(n, wrongDivision, common, "math.floor("+n.text+")")
	}
}

// replaceKey swaps the two keys of a grid.
func (m *mutator) replaceKey(n *node) {
	if root, keys := n.root(); len(keys) == 2 && n.children[0].isIndex() {
		m.swap(offer{kind: swapped, cost: common, at: n, like: root.text}, keys[0], keys[1])
	}
}

func (m *mutator) replaceLiteral(n *node) {
	value, isNumber := n.value()
	if _, offset := split(n.parent); offset != 0 && offset%90 != 0 {
		return // the sum itself is changed
	}
	switch {
	case isNumber && int(value)%90 == 0 && (value != 0 || m.rules.MayExit):
		kind := wrongDirection
		if m.rules.MayExit || n.parent.called() == "maze.turn" {
			kind = wrongTurn
		}
		m.replace(n, kind, common, "0", "90", "-90", "180", "270")
	case isNumber && value > 20 && !is[*ast.ArithmeticOpExpr](n.parent):
		m.offer(offer{kind: ownLimit, cost: likely, at: n, like: n.text}, put(n, "math.huge"))
	case isNumber:
		m.shift(n)
		m.replace(n, wrongOffset, rare, strconv.FormatFloat(0-value, 'g', -1, 64))
	case !is[*ast.StringExpr](n):
		m.replace(n, wrongValue, common, "true", "false")
	}
	if isNumber && n.parent.isStmt() && m.rules.WantsValue() {
		m.replace(n, wrongValue, common, "math.huge", "0", "1")
	}
	if is[*ast.StringExpr](n) || isNumber && is[*ast.AssignStmt](n.parent) {
		m.replace(n, wrongValue, rare, m.comparedValues()...)
	}
}

// comparedValues returns the constants that the script tests a table or the maze for.
func (m *mutator) comparedValues() (texts []string) {
	for _, n := range m.nodes[1:] {
		if n.parent.isEquality() && n.isLiteral() && !m.varies(n.parent.children[0]) {
			texts = append(texts, n.text)
		}
	}
	return distinct(texts)
}

// isKey reports whether n joins two values into what may be the key of a cell.
func isKey(n *node) bool {
	isUsed := n.parent.isIndex() && n.parent.children[1] == n
	isPair := len(n.children) == 2 && !n.children[0].isLiteral() && !n.children[1].isLiteral()
	switch {
	case n.called() == "string.format":
		return len(n.args()) == 3
	case n.operator() == "..":
		return isPair && n.children[1].operator() != ".."
	case n.operator() == "+":
		return isPair && (isUsed || is[*ast.LocalAssignStmt](n.parent)) && n.children[1].isPath()
	}
	return isPair && is[*ast.TableExpr](n) && (isUsed || is[*ast.LocalAssignStmt](n.parent))
}

// separateKey offers a key that has a comma between its two parts.
func (m *mutator) separateKey(n *node) {
	parts := n.children[len(n.children)-2:]
	row := bracketed(parts[0].text, syntax.AtomPrecedence)
	col := bracketed(parts[1].text, syntax.AtomPrecedence)
	m.offer(offer{kind: wrongKey, cost: common, at: n, like: "key" + n.operator()}, put(n, row+` .. "," .. `+col))
}

// joinKeys makes a text of each key that is a table, and that has a name.
func (m *mutator) joinKeys(fact *fact) {
	for _, n := range m.nodes[1:] {
		if n.parent.isIndex() && n.parent.children[1] == n && n.isPath() && n.has("table") {
			o := offer{kind: fact.kind, cost: common, at: n, like: "concat"}
			m.offer(o, put(n, "table.concat("+n.text+`, ",")`))
		}
	}
}
