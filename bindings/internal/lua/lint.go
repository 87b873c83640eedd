package lua

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// A Warning is a line that is legal Lua, but seldom what its writer meant.
type Warning struct {
	Line    int
	Message string
}

// An Environment is what a script finds when it starts.
type Environment struct {
	Globals   map[string][]string // with the fields of each
	Functions []string            // the dotted paths of those that a test has no reason to leave uncalled
	Pairs     []string            // the dotted paths of functions that return a row and a column
	// Mistaken holds what to say of a call whose one argument is a name, by how it is written: "f(M.x)".
	Mistaken map[string]string
}

// Lint returns the mistakes in a tree that raise no error where they are made:
// reading a global that nothing sets, testing a function without calling it,
// cutting short a call that returns a pair, the habits of Python that are legal
// Lua, and any call that env knows for a mistake.
func Lint(tree *syntax.Tree, env Environment) []Warning {
	l := linter{Environment: env, tree: tree, known: slices.Sorted(maps.Keys(env.Globals))}
	for c := range syntax.Nodes(tree.Stmts) {
		l.noteName(c)
		if !c.IsTarget {
			l.check(c.Node, c.Scope)
		}
	}
	var warned []string
	for _, use := range l.reads {
		if !slices.Contains(l.known, use.Value) && !slices.Contains(warned, use.Value) && len(warned) < maxUnsetNames {
			warned = append(warned, use.Value)
			l.warn(use, "%s", l.unset(use.Value))
		}
	}
	slices.SortStableFunc(l.warnings, func(a, b Warning) int { return cmp.Compare(a.Line, b.Line) })
	return l.warnings
}

const maxUnsetNames = 5

type linter struct {
	Environment
	tree     *syntax.Tree
	known    []string // the globals that something sets
	locals   []string
	reads    []*ast.IdentExpr // of globals
	warnings []Warning
}

func (l *linter) warn(n syntax.Node, format string, args ...any) {
	l.warnings = append(l.warnings, Warning{n.Line(), fmt.Sprintf(format, args...)})
}

func (l *linter) noteName(c *syntax.Cursor) {
	switch name, ok := c.Node.(*ast.IdentExpr); {
	case !ok:
	case c.Global() == "":
		if !c.IsTarget && !slices.Contains(l.locals, name.Value) {
			l.locals = append(l.locals, name.Value)
		}
	case !c.IsTarget:
		l.reads = append(l.reads, name)
	case !slices.Contains(l.known, name.Value):
		l.known = append(l.known, name.Value)
	}
}

func (l *linter) check(node syntax.Node, s syntax.Scope) {
	switch n := node.(type) {
	case *ast.IfStmt:
		l.checkCalled(s, n.Condition)
	case *ast.WhileStmt:
		l.checkCalled(s, n.Condition)
	case *ast.RepeatStmt:
		l.checkCalled(s, n.Condition)
	case *ast.UnaryNotOpExpr:
		l.checkCalled(s, n.Expr)
	case *ast.RelationalOpExpr:
		l.checkCalled(s, n.Lhs, n.Rhs)
		if left, isChain := n.Lhs.(*ast.RelationalOpExpr); isChain && n.Operator != "==" && n.Operator != "~=" {
			l.warn(n, "Lua cannot chain comparisons: %s is true or false, and that is then compared with %s.",
				l.text(left), l.text(n.Rhs))
		}
	case *ast.AttrGetExpr:
		if _, isNew := n.Key.(*ast.TableExpr); isNew {
			l.warn(n, "each {...} is a new table, so as a key it never finds "+
				`what was stored under another. Make a text for a key, as in: row .. "," .. col`)
		}
	case *ast.StringExpr:
		l.checkNotList(n, s)
	case *ast.FuncCallExpr:
		callee := syntax.CalleePath(n.Func, n.Receiver, n.Method, s)
		for _, arg := range n.Args[:max(0, len(n.Args)-1)] {
			l.checkTruncated(arg, callee, s)
		}
		if len(n.Args) == 1 {
			if message, ok := l.Mistaken[callee+"("+syntax.TopLevelPath(n.Args[0], s)+")"]; ok {
				l.warn(n, "%s", message)
			}
		}
	}
}

// checkCalled warns of operands of a test that are functions of the environment.
func (l *linter) checkCalled(s syntax.Scope, operands ...ast.Expr) {
	for _, operand := range operands {
		if either, ok := operand.(*ast.LogicalOpExpr); ok {
			l.checkCalled(s, either.Lhs, either.Rhs)
			l.checkBareOr(either)
		}
		if path := syntax.TopLevelPath(operand, s); slices.Contains(l.Functions, path) {
			l.warn(operand, "%s is tested but not called, so the test always goes the same way. Write: %[1]s(...)",
				path)
		}
	}
}

// checkBareOr warns of a test such as x == "a" or "b".
func (l *linter) checkBareOr(n *ast.LogicalOpExpr) {
	_, isText := n.Rhs.(*ast.StringExpr)
	_, isNumber := n.Rhs.(*ast.NumberExpr)
	if left, isTest := n.Lhs.(*ast.RelationalOpExpr); isTest && (isText || isNumber) {
		l.warn(n.Rhs, "%s stands alone after %s, where it is always true. It is not compared with %s.",
			l.text(n.Rhs), n.Operator, l.text(left.Lhs))
	}
}

// checkNotList warns of a string in double brackets that begins with a variable and a comma, as a list would.
func (l *linter) checkNotList(n *ast.StringExpr, s syntax.Scope) {
	first, _, hasComma := strings.Cut(n.Value, ",")
	if hasComma && s.Lookup(strings.TrimSpace(first)) != nil && strings.HasPrefix(l.text(n), "[[") {
		l.warn(n, "in Lua, %s is a string, and no list. A list of lists is written {{%s}}.", l.text(n), n.Value)
	}
}

func (l *linter) text(n ast.Expr) string { return l.tree.Text(l.tree.Place(n).Span) }

// checkTruncated warns of an argument that returns a pair, and has another after it.
func (l *linter) checkTruncated(arg ast.Expr, callee string, s syntax.Scope) {
	call, ok := arg.(*ast.FuncCallExpr)
	if !ok || call.AdjustRet || callee == "print" {
		return
	}
	if path := syntax.TopLevelPath(call.Func, s); slices.Contains(l.Pairs, path) {
		l.warn(call, "%s(...) gives a row and a column, but Lua keeps only the row when another argument follows. "+
			"Store both first: local r, c = %[1]s(...)", path)
	}
}

func (l *linter) unset(name string) string {
	if advice := foreignNameHint(name); advice != "" {
		return advice
	}
	message := name + " is never given a value, so it is nil."
	if slices.Contains(l.locals, name) {
		return message + " The local of that name exists only below its declaration, and inside its own block."
	}
	if near := plaintext.Nearest(name, slices.Concat(l.locals, l.known)); near != "" {
		return message + " Did you mean " + near + "?"
	}
	return message
}
