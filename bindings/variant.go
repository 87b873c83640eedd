package bindings

import (
	"fmt"
	"sync"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
)

// WithoutRecursion returns a strategy that runs the script with one of its functions, as
// a trace describes it, unable to recurse. A call of it that is made
// while another is open returns the Lua expressions of result at once.
func (s *Script) WithoutRecursion(fn *engine.Func, result string) engine.Strategy {
	tree, err := syntax.Parse(s.source)
	if err != nil {
		return s
	}
	guard := fmt.Sprintf("if __reentered() == %q then return %s end", fn.Name, result)
	var edits []syntax.Edit
	syntax.Walk(tree.Stmts, syntax.Visitor{Expr: func(expr ast.Expr, _ syntax.Scope) ast.Expr {
		if function, ok := expr.(*ast.FunctionExpr); ok && function.Line() == fn.Line {
			edits = append(edits, prologue(tree, function, guard))
		}
		return expr
	}})
	variant := s.withSource(syntax.Apply(s.source, edits...))
	variant.probes = probes()
	return variant
}

// prologue makes a statement the first of a function, and moves no line.
func prologue(tree *syntax.Tree, function *ast.FunctionExpr, statement string) syntax.Edit {
	return syntax.Insert(tree.Place(function).Blocks[0].Start, " "+statement+"; ")
}

// probes are the globals that only a variant of a script has.
var probes = sync.OnceValue(func() *lua.Module {
	return lua.NewModule("", lua.Quick(lua.Define("__reentered()", func(c *lua.Call) {
		if fn := c.Reentered(); fn != nil {
			c.Return(lua.String(fn.Name))
		}
	})))
})
