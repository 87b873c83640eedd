package cause

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// A node is an expression or a statement, with what the runs did there.
type node struct {
	ast syntax.Node // nil for the main chunk
	syntax.Place
	text     string
	line     int
	scope    syntax.Scope
	parent   *node
	children []*node   // in the order of the source
	all      []*node   // itself and everything in it, likewise
	body     []*node   // the statements of its first block
	orElse   []*node   // of an if: those of its second
	block    []*node   // of a statement: all the statements of its block
	fn       *function // in which it stands
	callee   *function // of a call of one of the script's own functions
	isTarget bool      // whether it is assigned to

	ran    bool
	made   []*flow.Value // the values that came about here
	values []*flow.Value // those that it gave to its parent
	calls  []*flow.Call  // those that it made

	script *observedScript
}

// index makes the nodes of a tree.
func (s *observedScript) index(tree *syntax.Tree) {
	var open []*node // that have no parent yet
	for c := range syntax.Nodes(tree.Stmts) {
		n := &node{ast: c.Node, Place: tree.Place(c.Node), scope: c.Scope, isTarget: c.IsTarget, script: s}
		n.text, n.line = tree.Text(n.Span), s.lineAt(n.Start)
		first := len(open)
		for first > 0 && open[first-1].Start >= n.Start {
			first--
		}
		n.adopt(open[first:])
		open = append(open[:first], n)
		if s.bySpan[n.Number()] == nil { // a call comes before the statement that it is
			s.bySpan[n.Number()] = n
		}
	}
	root := &node{text: s.source, line: 1, script: s}
	root.End = len(s.source)
	root.adopt(open)
	s.nodes = root.all
}

func (n *node) adopt(children []*node) {
	n.children, n.all = slices.Clone(children), []*node{n}
	for _, child := range children {
		child.parent = n
		n.all = append(n.all, child.all...)
	}
	n.body = filter(children, (*node).isStmt)
	if branch, isIf := n.ast.(*ast.IfStmt); isIf {
		n.body, n.orElse = n.body[:len(branch.Then)], n.body[len(branch.Then):]
	}
	for _, block := range [][]*node{n.body, n.orElse} {
		for _, stmt := range block {
			stmt.block = block
		}
	}
}

// is reports whether a node is of some type. A nil node is of none.
func is[T syntax.Node](n *node) bool {
	if n == nil {
		return false
	}
	_, is := n.ast.(T)
	return is
}

// find returns n and the nodes in it for which a test holds.
func (n *node) find(test func(*node) bool) []*node { return filter(n.all, test) }

// contains reports whether a test holds for n or for a node in it.
func (n *node) contains(test func(*node) bool) bool { return slices.ContainsFunc(n.all, test) }

// holds reports whether another node is n or is in it.
func (n *node) holds(other *node) bool { return n.Start <= other.Start && other.End <= n.End }

// isStmt reports whether n is a statement.
func (n *node) isStmt() bool { return is[ast.Stmt](n) }

// stmt returns the innermost statement that n is part of.
func (n *node) stmt() *node {
	for n != nil && !n.isStmt() {
		n = n.parent
	}
	return n
}

// index returns the place of a statement in its block.
func (n *node) index() int { return slices.Index(n.block, n) }

// next returns the statement after n in its block, or nil.
func (n *node) next() *node {
	if next := n.index() + 1; next < len(n.block) {
		return n.block[next]
	}
	return nil
}

// enclosing returns the statement that holds a statement's block. It is nil at the top of a function.
func (n *node) enclosing() *node {
	if n.parent.isStmt() {
		return n.parent
	}
	return nil
}

// isElseif reports whether n is the rest of an if, and cannot stand alone.
func (n *node) isElseif() bool { return len(n.parent.Blocks) == 1 && n == last(n.parent.orElse) }

// operator returns that of an expression, such as "+", "<=" or "and", or else "".
func (n *node) operator() string {
	if n.isStmt() {
		return ""
	}
	return n.script.source[n.Place.Operator.Start:n.Place.Operator.End]
}

// isEquality reports whether n compares with == or ~=.
func (n *node) isEquality() bool { return n.operator() == "==" || n.operator() == "~=" }

// isCondition reports whether only the truth of n matters.
func (n *node) isCondition() bool {
	switch parent := n.parent; parent.ast.(type) {
	case *ast.IfStmt, *ast.WhileStmt, *ast.RepeatStmt, *ast.UnaryNotOpExpr:
		return !n.isStmt()
	case *ast.LogicalOpExpr:
		return parent.isCondition() || parent.operator() == "and" && parent.children[0] == n
	}
	return false
}

// isLiteral reports whether n is a number, a string, true, false or nil. The name of a field is none.
func (n *node) isLiteral() bool {
	if is[*ast.UnaryMinusOpExpr](n) {
		return is[*ast.NumberExpr](n.children[0])
	}
	isName := is[*ast.StringExpr](n) && n.ast.(*ast.StringExpr).Value == n.text
	return is[ast.ConstExpr](n) && !isName && !is[*ast.UnaryMinusOpExpr](n.parent)
}

// value returns that of a literal number.
func (n *node) value() (float64, bool) {
	if !n.isLiteral() {
		return 0, false
	}
	return syntax.ReadNumber(n.text)
}

// isPath reports whether n is a name, or names with dots between them.
func (n *node) isPath() bool {
	return is[*ast.IdentExpr](n) || is[*ast.AttrGetExpr](n) && !n.isIndex() && n.children[0].isPath()
}

// isIndex reports whether n is of the form a[b].
func (n *node) isIndex() bool { return is[*ast.AttrGetExpr](n) && n.children[1].End < n.End }

// root returns what a chain of indexes and fields begins with, and the keys in brackets.
func (n *node) root() (root *node, keys []*node) {
	if n.isPath() || !is[*ast.AttrGetExpr](n) {
		return n, nil
	}
	root, keys = n.children[0].root()
	if n.isIndex() {
		keys = append(keys, n.children[1])
	}
	return root, keys
}

// library returns the full name that a path stands for, such as "maze.mark", whatever the script calls it.
func (n *node) library() string {
	switch {
	case !n.isPath():
		return ""
	case is[*ast.AttrGetExpr](n):
		return n.children[0].library() + "." + n.children[1].text
	case n.script.aliases[n.text] != "":
		return n.script.aliases[n.text]
	}
	return n.text
}

// called returns the [node.library] name of what n calls, if it is a call or a statement that is one.
func (n *node) called() string {
	switch node := n.ast.(type) {
	case *ast.FuncCallStmt:
		return n.children[0].called()
	case *ast.FuncCallExpr:
		if node.Method == "" {
			return n.children[0].library()
		}
		return ":" + node.Method
	}
	return ""
}

// args returns the arguments of a call, as they are written.
func (n *node) args() []*node { return n.children[1:] }

// sides returns the names or targets of a statement that assigns or declares, and its values.
func (n *node) sides() (targets []string, values []*node) {
	switch node := n.ast.(type) {
	case *ast.LocalAssignStmt:
		return node.Names, n.children
	case *ast.AssignStmt:
		return textsOf(n.children[:len(node.Lhs)]), n.children[len(node.Lhs):]
	}
	return nil, nil
}

// textsOf returns the text of each node.
func textsOf(nodes []*node) (texts []string) {
	for _, n := range nodes {
		texts = append(texts, n.text)
	}
	return texts
}

// sees reports whether every name in an expression means something where n stands.
func (n *node) sees(expr *node) bool {
	return !expr.contains(func(name *node) bool {
		return is[*ast.IdentExpr](name) && name.scope.Lookup(name.text) != nil && n.scope.Lookup(name.text) == nil
	})
}
