package syntax

import "github.com/yuin/gopher-lua/ast"

// A Visitor says what [Walk] does at each node. Any field may be nil. A node is
// visited after its children, with the scope in which it stands: that of a
// local statement does not yet hold the names that the statement declares.
type Visitor struct {
	// Stmt returns what takes the statement's place, which is not walked.
	Stmt func(ast.Stmt, Scope) []ast.Stmt
	// Expr returns what takes the place of an expression that is read.
	Expr func(ast.Expr, Scope) ast.Expr
	// Target does the same for a name or a field that is assigned to.
	Target func(ast.Expr, Scope) ast.Expr
	// End sees the scope at the end of each function's body, and of the chunk.
	End func(Scope)
}

// Walk visits every statement and expression of chunk in the order of the
// source. It changes the tree in place and returns its new top level.
func Walk(chunk []ast.Stmt, v Visitor) []ast.Stmt {
	return v.body(chunk, Scope{})
}

func (v *Visitor) body(stmts []ast.Stmt, s Scope) []ast.Stmt {
	stmts, s = v.statements(stmts, s)
	if v.End != nil {
		v.End(s)
	}
	return stmts
}

// statements walks stmts and returns the scope that holds after them.
func (v *Visitor) statements(stmts []ast.Stmt, s Scope) ([]ast.Stmt, Scope) {
	out := make([]ast.Stmt, 0, len(stmts))
	for _, stmt := range stmts {
		next := v.insideStmt(stmt, s)
		if v.Stmt == nil {
			out = append(out, stmt)
		} else {
			out = append(out, v.Stmt(stmt, s)...)
		}
		s = next
	}
	return out, s
}

// insideStmt walks the children of stmt and returns the scope that follows it.
func (v *Visitor) insideStmt(stmt ast.Stmt, s Scope) Scope {
	switch n := stmt.(type) {
	case *ast.LocalAssignStmt:
		next := s.declare(n.Names...)
		if IsLocalFunction(n) {
			s = next
		}
		v.readAll(n.Exprs, s)
		return next
	case *ast.AssignStmt:
		for i := range n.Lhs {
			v.write(&n.Lhs[i], s)
		}
		v.readAll(n.Rhs, s)
	case *ast.FuncDefStmt:
		v.definition(n, s)
	case *ast.FuncCallStmt:
		v.read(&n.Expr, s)
	case *ast.ReturnStmt:
		v.readAll(n.Exprs, s)
	case *ast.DoBlockStmt:
		n.Stmts, _ = v.statements(n.Stmts, s.nested())
	case *ast.IfStmt:
		v.read(&n.Condition, s)
		n.Then, _ = v.statements(n.Then, s.nested())
		n.Else, _ = v.statements(n.Else, s.nested())
	default:
		v.insideLoop(stmt, s)
	}
	return s
}

func (v *Visitor) insideLoop(stmt ast.Stmt, s Scope) {
	inner := s.nested()
	inner.Loop, inner.LoopDepth = stmt, inner.Depth
	switch n := stmt.(type) {
	case *ast.WhileStmt:
		v.read(&n.Condition, s)
		n.Stmts, _ = v.statements(n.Stmts, inner)
	case *ast.RepeatStmt:
		n.Stmts, inner = v.statements(n.Stmts, inner)
		v.read(&n.Condition, inner)
	case *ast.NumberForStmt:
		v.read(&n.Init, s)
		v.read(&n.Limit, s)
		v.read(&n.Step, s)
		inner = inner.declare("(for index)", "(for limit)", "(for step)", n.Name)
		n.Stmts, _ = v.statements(n.Stmts, inner)
	case *ast.GenericForStmt:
		v.readAll(n.Exprs, s)
		inner = inner.declare("(for generator)", "(for state)", "(for control)")
		n.Stmts, _ = v.statements(n.Stmts, inner.declare(n.Names...))
	}
}

// definition walks "function name() end". A visitor may change the function
// there, but not replace it.
func (v *Visitor) definition(n *ast.FuncDefStmt, s Scope) {
	if n.Name.Func != nil {
		v.write(&n.Name.Func, s)
		v.function(n.Func, s)
	} else {
		v.read(&n.Name.Receiver, s)
		v.function(n.Func, s, "self")
	}
	if v.Expr != nil {
		v.Expr(n.Func, s)
	}
}

func (v *Visitor) function(f *ast.FunctionExpr, s Scope, implicit ...string) {
	s = s.nested()
	s.Function, s.Loop = f, nil
	s = s.declare(implicit...).declare(f.ParList.Names...)
	if f.ParList.HasVargs {
		s = s.declare("arg") // Lua 5.1 keeps this table from 5.0.
	}
	f.Stmts = v.body(f.Stmts, s)
}

func (v *Visitor) write(at *ast.Expr, s Scope) {
	v.insideExpr(*at, s)
	if v.Target != nil {
		*at = v.Target(*at, s)
	}
}

func (v *Visitor) read(at *ast.Expr, s Scope) {
	if *at == nil {
		return
	}
	v.insideExpr(*at, s)
	if v.Expr != nil {
		*at = v.Expr(*at, s)
	}
}

func (v *Visitor) readAll(exprs []ast.Expr, s Scope) {
	for i := range exprs {
		v.read(&exprs[i], s)
	}
}

func (v *Visitor) insideExpr(expr ast.Expr, s Scope) {
	switch n := expr.(type) {
	case *ast.FunctionExpr:
		v.function(n, s)
	case *ast.FuncCallExpr:
		v.read(&n.Func, s)
		v.read(&n.Receiver, s)
		v.readAll(n.Args, s)
	case *ast.TableExpr:
		for _, field := range n.Fields {
			v.read(&field.Key, s)
			v.read(&field.Value, s)
		}
	default:
		if left, right := Operands(expr); left != nil {
			v.read(left, s)
			if right != nil {
				v.read(right, s)
			}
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
