package compile

import (
	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// closeMarker is the name by which placeCloses finds a closeUpvalues statement.
const closeMarker = "(close)"

// closeUpvalues returns a statement of one instruction, which closes the
// upvalues of every block that has ended. It is harmless anywhere.
func closeUpvalues(line int) ast.Stmt {
	return block(line, syntax.OnLine(line, &ast.LocalAssignStmt{Names: []string{closeMarker}}))
}

// noteBreak notes a break that leaves a block within the loop's body, where
// the library would not close that block's upvalues.
func (r *rewriter) noteBreak(s syntax.Scope) {
	for v := s.Newest; v != nil && v.Loop == s.Loop; v = v.Newest {
		if r.outer[v.Name] && v.Depth > s.LoopDepth {
			r.needsClose[s.Loop] = true
		}
	}
}

func (r *rewriter) loop(loop ast.Stmt) ast.Stmt {
	fixed := loop
	switch n := loop.(type) {
	case *ast.WhileStmt:
		if isConstant(n.Condition) {
			n.Stmts = padBody(n.Line(), n.Stmts)
		}
	case *ast.RepeatStmt:
		n.Stmts = padBody(n.Line(), n.Stmts)
	case *ast.GenericForStmt:
		n.Stmts = padBody(n.Line(), n.Stmts)
		fixed = holdIterator(n)
	}
	if r.needsClose[loop] {
		return block(loop.Line(), fixed, closeUpvalues(loop.LastLine()))
	}
	return fixed
}

// padBody keeps a loop from jumping back to a jump. The library follows such
// a jump after it has patched it, and takes its distance for a label.
func padBody(line int, body []ast.Stmt) []ast.Stmt {
	if !mayOpenWithJump(body) {
		return body
	}
	return append([]ast.Stmt{closeUpvalues(line)}, body...)
}

// mayOpenWithJump relies on rewriteExpr, after which only a constant condition
// is compiled to a bare jump or to nothing.
func mayOpenWithJump(stmts []ast.Stmt) bool {
	if len(stmts) == 0 {
		return true
	}
	switch n := stmts[0].(type) {
	case *ast.BreakStmt:
		return true
	case *ast.DoBlockStmt:
		return mayOpenWithJump(n.Stmts)
	case *ast.IfStmt:
		return isConstant(n.Condition)
	case *ast.WhileStmt:
		return isConstant(n.Condition) && !isTruthy(n.Condition)
	}
	return false
}

// holdIterator evaluates what follows "in" ahead of the loop, unless it is one
// plain call. The library fits the values to the number of the loop's
// variables instead of to three, and miscounts a call that is called in turn.
func holdIterator(n *ast.GenericForStmt) ast.Stmt {
	if call, ok := n.Exprs[0].(*ast.FuncCallExpr); ok && len(n.Exprs) == 1 && !call.AdjustRet &&
		(isPath(call.Func) || isPath(call.Receiver)) {
		return n
	}
	t := temporaries{line: n.Line()}
	n.Exprs = t.hold(syntax.LoopRegisters, n.Exprs...)
	return t.around(n)
}

// isPath reports whether expr is a name or a constant, or a field of a path.
func isPath(expr ast.Expr) bool {
	if n, ok := expr.(*ast.AttrGetExpr); ok {
		return isPath(n.Object)
	}
	_, isName := expr.(*ast.IdentExpr)
	return isName || isConstant(expr)
}
