package syntax

import "github.com/yuin/gopher-lua/ast"

// A Visitor says what [Walk] does at each node. Any field may be nil, and their results are ignored.
type Visitor struct {
	Stmt   func(ast.Stmt, Scope) []ast.Stmt
	Expr   func(ast.Expr, Scope) ast.Expr // for one that is read
	Target func(ast.Expr, Scope) ast.Expr
	End    func(Scope) // for the end of a function's body
}

// Walk shows a visitor the [Nodes] of a chunk.
func Walk(chunk []ast.Stmt, v Visitor) {
	for c := range Nodes(chunk) {
		if _, ok := c.Node.(*ast.FunctionExpr); ok && v.End != nil {
			v.End(c.End)
		}
		switch {
		case c.Stmt != nil && v.Stmt != nil:
			v.Stmt(*c.Stmt, c.Scope)
		case c.IsTarget && v.Target != nil:
			v.Target(*c.Expr, c.Scope)
		case c.Expr != nil && !c.IsTarget && v.Expr != nil:
			v.Expr(*c.Expr, c.Scope)
		}
	}
}
