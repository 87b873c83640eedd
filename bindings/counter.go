package bindings

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// Counter finds a running total that the script keeps outside its calls: a
// variable that a function works out from itself, as in n = n + 1, but neither
// owns nor ever sets afresh. It returns the first, or "" if there is none.
func (s *Script) Counter() (name string, line int) {
	tree, err := syntax.Parse(s.source)
	if err != nil {
		return "", 0
	}
	type place struct {
		fn   *ast.FunctionExpr
		name string
	}
	var counted []place
	lines, fresh := map[place]int{}, map[place]bool{}
	syntax.Walk(tree.Stmts, syntax.Visitor{Stmt: func(stmt ast.Stmt, scope syntax.Scope) []ast.Stmt {
		n, ok := stmt.(*ast.AssignStmt)
		for i := 0; ok && scope.Function != nil && i < min(len(n.Lhs), len(n.Rhs)); i++ {
			p := place{scope.Function, tree.Text(tree.Place(n.Lhs[i]).Span)}
			if root, _, _ := strings.Cut(p.name, "."); scope.IsLocal(root) || strings.Contains(p.name, "[") {
				continue
			}
			if !isWorkedOutFrom(tree, n.Rhs[i], p.name) {
				fresh[p] = true
			} else if lines[p] == 0 {
				counted, lines[p] = append(counted, p), n.Line()
			}
		}
		return []ast.Stmt{stmt}
	}})
	if i := slices.IndexFunc(counted, func(p place) bool { return !fresh[p] }); i >= 0 {
		return counted[i].name, lines[counted[i]]
	}
	return "", 0
}

// isWorkedOutFrom reports whether a name is among the operands of an expression.
func isWorkedOutFrom(tree *syntax.Tree, expr ast.Expr, name string) bool {
	left, right := syntax.Operands(expr)
	if _, isField := expr.(*ast.AttrGetExpr); left == nil || isField {
		return tree.Text(tree.Place(expr).Span) == name
	}
	return isWorkedOutFrom(tree, *left, name) || right != nil && isWorkedOutFrom(tree, *right, name)
}
