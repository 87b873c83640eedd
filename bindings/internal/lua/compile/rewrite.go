package compile

import (
	"fmt"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// A rewriter replaces what gopher-lua would compile wrongly with code that
// means the same and that it compiles correctly. It leaves all else alone, so
// that ordinary code costs no more instructions than before.
type rewriter struct {
	// outer holds each name that some function uses and does not declare.
	// A local variable of any other name is surely no closure's upvalue.
	outer map[string]bool
	// needsClose holds the loops in which a break leaves upvalues open.
	needsClose map[ast.Stmt]bool
}

func rewrite(chunk []ast.Stmt) {
	r := rewriter{outer: map[string]bool{}, needsClose: map[ast.Stmt]bool{}}
	for c := range syntax.Nodes(chunk) {
		if n, ok := c.Node.(*ast.IdentExpr); ok && c.Function != nil && !c.IsLocal(n.Value) {
			r.outer[n.Value] = true
		}
	}
	for c := range syntax.Nodes(chunk) {
		switch n := c.Node.(type) {
		case *ast.AssignStmt:
			*c.Stmt = r.assignment(n, c.Scope)
		case *ast.LocalAssignStmt:
			r.localAssignment(n)
		case *ast.BreakStmt:
			r.noteBreak(c.Scope)
		case *ast.WhileStmt, *ast.RepeatStmt, *ast.NumberForStmt, *ast.GenericForStmt:
			*c.Stmt = r.loop(*c.Stmt)
		}
		if c.Expr != nil {
			*c.Expr = rewriteExpr(*c.Expr)
		}
	}
}

// localAssignment keeps "local f = function" from being compiled as
// "local function f", by adding a surplus value.
func (r *rewriter) localAssignment(n *ast.LocalAssignStmt) {
	if len(n.Names) == 1 && syntax.IsOneFunction(n.Exprs) && !syntax.IsLocalFunction(n) && r.outer[n.Names[0]] {
		n.Exprs = append(n.Exprs, syntax.OnLine(n.Line(), &ast.NilExpr{}))
	}
}

// temporaries is a block that keeps values in hidden variables for one statement.
type temporaries struct {
	line  int
	count int
	stmts []ast.Stmt
}

// hold evaluates exprs to n values, as a local statement does, and returns
// expressions that read them.
func (t *temporaries) hold(n int, exprs ...ast.Expr) []ast.Expr {
	local := syntax.OnLine(t.line, &ast.LocalAssignStmt{Exprs: exprs})
	var held []ast.Expr
	for range n {
		t.count++
		name := fmt.Sprintf("(temporary %d)", t.count)
		local.Names = append(local.Names, name)
		held = append(held, syntax.OnLine(t.line, &ast.IdentExpr{Value: name}))
	}
	t.stmts = append(t.stmts, local)
	return held
}

// around returns the block, ending in stmts.
func (t *temporaries) around(stmts ...ast.Stmt) ast.Stmt {
	return block(t.line, append(t.stmts, stmts...)...)
}

func block(line int, stmts ...ast.Stmt) ast.Stmt {
	return syntax.OnLine(line, &ast.DoBlockStmt{Stmts: stmts})
}
