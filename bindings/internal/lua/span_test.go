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
		for c := range syntax.Nodes(tree.Stmts) {
			text := tree.Text(tree.Place(c.Node).Span)
			switch n := c.Node.(type) {
			case *ast.FunctionExpr, *ast.StringExpr: // which may hold a name, or be one
			case ast.Expr:
				alone, err := syntax.Parse("return " + text)
				if err != nil || reflect.TypeOf(alone.Stmts[0].(*ast.ReturnStmt).Exprs[0]) != reflect.TypeOf(n) {
					t.Errorf("seed %d: %q is no %T (%v)", seed, text, n, err)
				}
			case ast.Stmt:
				if rest, ok := strings.CutPrefix(text, "elseif"); ok {
					text = "if" + rest + " end"
				}
				alone, err := syntax.Parse("while x do " + text + " end")
				if err != nil || reflect.TypeOf(alone.Stmts[0].(*ast.WhileStmt).Stmts[0]) != reflect.TypeOf(n) {
					t.Errorf("seed %d: %q is no %T (%v)", seed, text, n, err)
				}
			}
		}
	}
}
