package syntax

import (
	"iter"

	"github.com/yuin/gopher-lua/ast"
)

// A Cursor is at a node of a tree, and moves on with the walk.
type Cursor struct {
	Node     Node
	IsTarget bool // the node is a name or a field that is assigned to
	Scope         // in which it stands

	// End is the scope after a statement, or at the end of a function's body. Other nodes have none.
	End Scope

	// One of these points to where the tree holds the node. What is stored there takes its place,
	// and is not walked. Only the function of "function name() end" cannot be replaced.
	Stmt *ast.Stmt
	Expr *ast.Expr
}

// Global returns the name of the global that the node is, or "".
func (c *Cursor) Global() string {
	if n, ok := c.Node.(*ast.IdentExpr); ok && c.Lookup(n.Value) == nil {
		return n.Value
	}
	return ""
}

// Nodes yields a cursor at each statement and expression of a chunk, in the order
// of the source and after the node's children. It is the same cursor each time.
func Nodes(chunk []ast.Stmt) iter.Seq[*Cursor] {
	return func(yield func(*Cursor) bool) {
		w := walker{yield: yield}
		w.statements(chunk, Scope{})
	}
}

type walker struct {
	Cursor
	yield   func(*Cursor) bool
	stopped bool
}

func (w *walker) visitStmt(at *ast.Stmt, s Scope) {
	w.Node, w.Stmt, w.Expr, w.IsTarget, w.Scope = *at, at, nil, false, s
	w.stopped = w.stopped || !w.yield(&w.Cursor)
}

func (w *walker) visitExpr(at *ast.Expr, isTarget bool, s Scope) {
	w.Node, w.Stmt, w.Expr, w.IsTarget, w.Scope = *at, nil, at, isTarget, s
	w.stopped = w.stopped || !w.yield(&w.Cursor)
}

// statements walks stmts and returns the scope that holds after them.
func (w *walker) statements(stmts []ast.Stmt, s Scope) Scope {
	for i, stmt := range stmts {
		w.End = w.insideStmt(stmt, s)
		w.visitStmt(&stmts[i], s)
		s = w.End
	}
	return s
}

// insideStmt walks the children of stmt and returns the scope that follows it.
func (w *walker) insideStmt(stmt ast.Stmt, s Scope) Scope {
	switch n := stmt.(type) {
	case *ast.LocalAssignStmt:
		next := s.declare(n.Names...)
		if IsLocalFunction(n) {
			s = next
		}
		w.readAll(n.Exprs, s)
		return next
	case *ast.AssignStmt:
		for i := range n.Lhs {
			w.write(&n.Lhs[i], s)
		}
		w.readAll(n.Rhs, s)
	case *ast.FuncDefStmt:
		w.definition(n, s)
	case *ast.FuncCallStmt:
		w.read(&n.Expr, s)
	case *ast.ReturnStmt:
		w.readAll(n.Exprs, s)
	case *ast.DoBlockStmt:
		w.statements(n.Stmts, s.nested())
	case *ast.IfStmt:
		w.read(&n.Condition, s)
		w.statements(n.Then, s.nested())
		w.statements(n.Else, s.nested())
	default:
		w.insideLoop(stmt, s)
	}
	return s
}

func (w *walker) insideLoop(stmt ast.Stmt, s Scope) {
	inner := s.nested()
	inner.Loop, inner.LoopDepth = stmt, inner.Depth
	switch n := stmt.(type) {
	case *ast.WhileStmt:
		w.read(&n.Condition, s)
		w.statements(n.Stmts, inner)
	case *ast.RepeatStmt:
		w.read(&n.Condition, w.statements(n.Stmts, inner))
	case *ast.NumberForStmt:
		w.read(&n.Init, s)
		w.read(&n.Limit, s)
		w.read(&n.Step, s)
		w.statements(n.Stmts, inner.declare("(for index)", "(for limit)", "(for step)", n.Name))
	case *ast.GenericForStmt:
		w.readAll(n.Exprs, s)
		inner = inner.declare("(for generator)", "(for state)", "(for control)")
		w.statements(n.Stmts, inner.declare(n.Names...))
	}
}

// definition walks "function name() end".
func (w *walker) definition(n *ast.FuncDefStmt, s Scope) {
	if n.Name.Func != nil {
		w.write(&n.Name.Func, s)
		w.function(n.Func, s)
	} else {
		w.read(&n.Name.Receiver, s)
		w.function(n.Func, s, "self")
	}
	w.visitExpr(new(ast.Expr(n.Func)), false, s)
}

func (w *walker) function(f *ast.FunctionExpr, s Scope, implicit ...string) {
	s = s.nested()
	s.Function, s.Loop = f, nil
	s = s.declare(implicit...).declare(f.ParList.Names...)
	if f.ParList.HasVargs {
		s = s.declare("arg") // Lua 5.1 keeps this table from 5.0.
	}
	w.End = w.statements(f.Stmts, s)
}

func (w *walker) write(at *ast.Expr, s Scope) {
	w.insideExpr(*at, s)
	w.visitExpr(at, true, s)
}

func (w *walker) read(at *ast.Expr, s Scope) {
	if *at != nil {
		w.insideExpr(*at, s)
		w.visitExpr(at, false, s)
	}
}

func (w *walker) readAll(exprs []ast.Expr, s Scope) {
	for i := range exprs {
		w.read(&exprs[i], s)
	}
}

func (w *walker) insideExpr(expr ast.Expr, s Scope) {
	switch n := expr.(type) {
	case *ast.FunctionExpr:
		w.function(n, s)
	case *ast.FuncCallExpr:
		w.read(&n.Func, s)
		w.read(&n.Receiver, s)
		w.readAll(n.Args, s)
	case *ast.TableExpr:
		for _, field := range n.Fields {
			w.read(&field.Key, s)
			w.read(&field.Value, s)
		}
	default:
		left, right := Operands(expr)
		if left != nil {
			w.read(left, s)
		}
		if right != nil {
			w.read(right, s)
		}
	}
}

// Operands returns where an operator or an indexing keeps its operands. The
// second is nil for a unary operator, and both are for any other expression.
func Operands(expr ast.Expr) (left, right *ast.Expr) {
	switch n := expr.(type) {
	case *ast.AttrGetExpr:
		return &n.Object, &n.Key
	case *ast.LogicalOpExpr:
		return &n.Lhs, &n.Rhs
	case *ast.RelationalOpExpr:
		return &n.Lhs, &n.Rhs
	case *ast.StringConcatOpExpr:
		return &n.Lhs, &n.Rhs
	case *ast.ArithmeticOpExpr:
		return &n.Lhs, &n.Rhs
	case *ast.UnaryMinusOpExpr:
		return &n.Expr, nil
	case *ast.UnaryNotOpExpr:
		return &n.Expr, nil
	case *ast.UnaryLenOpExpr:
		return &n.Expr, nil
	}
	return nil, nil
}

// IsLocalFunction tells "local function f", whose body sees f, from
// "local f = function", whose body does not. The tree has one node for both,
// and only the first has a last line.
func IsLocalFunction(n *ast.LocalAssignStmt) bool { return n.LastLine() != 0 }

// OnLine sets the line of a new node and returns the node.
func OnLine[N ast.PositionHolder](line int, node N) N {
	node.SetLine(line)
	return node
}
