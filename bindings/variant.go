package bindings

import (
	"context"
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

// Returns reports whether the script ends by returning something.
func (s *Script) Returns() bool {
	statements := s.outline()
	return len(statements) > 0 && statements[len(statements)-1].IsReturn
}

// LinesRun returns the lines that the script reaches on a setup.
func (s *Script) LinesRun(ctx context.Context, setup engine.Setup) map[int]bool {
	lines := map[int]bool{}
	engine.Run(ctx, lineCounter{s, lines}, setup)
	return lines
}

type lineCounter struct {
	*Script
	lines map[int]bool
}

func (c lineCounter) Search(ctx context.Context, w *engine.Walk) (engine.Value, error) {
	return c.search(ctx, w, func(state *lua.State) {
		if state.StartsLine() {
			c.lines[state.Line()] = true
		}
	})
}

// probes are the globals that only a variant of a script has.
var probes = sync.OnceValue(func() *lua.Module {
	return lua.NewModule("", lua.Quick(lua.Define("__reentered()", func(c *lua.Call) {
		if fn := c.Reentered(); fn != nil {
			c.Return(lua.String(fn.Name))
		}
	})))
})
