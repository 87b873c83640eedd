package lua_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// TestEachSpanIsItsNode checks that an edit of a span has whole nodes to work
// on: the text of each expression and statement parses alone, to one of its kind.
func TestEachSpanIsItsNode(t *testing.T) {
	g := readGrammar(t)
	for seed := range uint64(20) {
		tree, _ := syntax.Parse(g.program(seed).String())
		expr := func(n ast.Expr, _ syntax.Scope) ast.Expr {
			text := tree.Text(tree.Place(n).Span)
			switch n.(type) {
			case *ast.FunctionExpr, *ast.StringExpr: // which may hold a name, or be one
				return n
			}
			alone, err := syntax.Parse("return " + text)
			if err != nil || reflect.TypeOf(alone.Stmts[0].(*ast.ReturnStmt).Exprs[0]) != reflect.TypeOf(n) {
				t.Errorf("seed %d: %q is no %T (%v)", seed, text, n, err)
			}
			return n
		}
		stmt := func(n ast.Stmt, _ syntax.Scope) []ast.Stmt {
			text := tree.Text(tree.Place(n).Span)
			if rest, ok := strings.CutPrefix(text, "elseif"); ok {
				text = "if" + rest + " end"
			}
			alone, err := syntax.Parse("while x do " + text + " end")
			if err != nil || reflect.TypeOf(alone.Stmts[0].(*ast.WhileStmt).Stmts[0]) != reflect.TypeOf(n) {
				t.Errorf("seed %d: %q is no %T (%v)", seed, text, n, err)
			}
			return nil
		}
		syntax.Walk(tree.Stmts, syntax.Visitor{Expr: expr, Target: expr, Stmt: stmt})
	}
}
