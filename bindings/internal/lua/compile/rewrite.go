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

func rewrite(chunk []ast.Stmt) []ast.Stmt {
	r := rewriter{outer: map[string]bool{}, needsClose: map[ast.Stmt]bool{}}
	syntax.Walk(chunk, syntax.Visitor{Expr: r.noteOuter, Target: r.noteOuter})
	return syntax.Walk(chunk, syntax.Visitor{Stmt: r.stmt, Expr: rewriteExpr})
}

func (r *rewriter) noteOuter(expr ast.Expr, s syntax.Scope) ast.Expr {
	if n, ok := expr.(*ast.IdentExpr); ok && s.Function != nil && !s.IsLocal(n.Value) {
		r.outer[n.Value] = true
	}
	return expr
}

func (r *rewriter) stmt(stmt ast.Stmt, s syntax.Scope) []ast.Stmt {
	switch n := stmt.(type) {
	case *ast.AssignStmt:
		stmt = r.assignment(n, s)
	case *ast.LocalAssignStmt:
		r.localAssignment(n)
	case *ast.BreakStmt:
		r.noteBreak(s)
	case *ast.WhileStmt, *ast.RepeatStmt, *ast.NumberForStmt, *ast.GenericForStmt:
		return r.loop(stmt)
	}
	return []ast.Stmt{stmt}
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
	return syntax.OnLine(t.line, &ast.DoBlockStmt{Stmts: append(t.stmts, stmts...)})
}
