package lua

import "github.com/yuin/gopher-lua/ast"

// A visitor says what walk does at each node. Any field may be nil. A node is
// visited after its children, with the scope in which it stands: that of a
// local statement does not yet hold the names that the statement declares.
type visitor struct {
	// stmt returns what takes the statement's place, which is not walked.
	stmt func(ast.Stmt, scope) []ast.Stmt
	// expr returns what takes the place of an expression that is read.
	expr func(ast.Expr, scope) ast.Expr
	// target does the same for a name or a field that is assigned to.
	target func(ast.Expr, scope) ast.Expr
	// end sees the scope at the end of each function's body, and of the chunk.
	end func(scope)
}

// walk visits every statement and expression of chunk in the order of the
// source. It changes the tree in place and returns its new top level.
func walk(chunk []ast.Stmt, v visitor) []ast.Stmt {
	return v.body(chunk, scope{})
}

func (v *visitor) body(stmts []ast.Stmt, s scope) []ast.Stmt {
	stmts, s = v.statements(stmts, s)
	if v.end != nil {
		v.end(s)
	}
	return stmts
}

func (v *visitor) block(stmts []ast.Stmt, s scope) []ast.Stmt {
	stmts, _ = v.statements(stmts, s.nested())
	return stmts
}

// statements walks stmts and returns the scope that holds after them.
func (v *visitor) statements(stmts []ast.Stmt, s scope) ([]ast.Stmt, scope) {
	out := make([]ast.Stmt, 0, len(stmts))
	for _, stmt := range stmts {
		next := v.insideStmt(stmt, s)
		if v.stmt == nil {
			out = append(out, stmt)
		} else {
			out = append(out, v.stmt(stmt, s)...)
		}
		s = next
	}
	return out, s
}

// insideStmt walks the children of stmt and returns the scope that follows it.
func (v *visitor) insideStmt(stmt ast.Stmt, s scope) scope {
	switch n := stmt.(type) {
	case *ast.LocalAssignStmt:
		next := s.declare(n, n.Names...)
		if isLocalFunction(n) {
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
		n.Stmts = v.block(n.Stmts, s)
	case *ast.IfStmt:
		v.read(&n.Condition, s)
		n.Then = v.block(n.Then, s)
		n.Else = v.block(n.Else, s)
	default:
		v.insideLoop(stmt, s)
	}
	return s
}

func (v *visitor) insideLoop(stmt ast.Stmt, s scope) {
	inner := s.nested()
	inner.loop, inner.loopDepth = stmt, inner.depth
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
		inner = inner.declare(n, "(for index)", "(for limit)", "(for step)", n.Name)
		n.Stmts, _ = v.statements(n.Stmts, inner)
	case *ast.GenericForStmt:
		v.readAll(n.Exprs, s)
		inner = inner.declare(n, "(for generator)", "(for state)", "(for control)")
		n.Stmts, _ = v.statements(n.Stmts, inner.declare(n, n.Names...))
	}
}

// definition walks "function name() end". A visitor may change the function
// there, but not replace it.
func (v *visitor) definition(n *ast.FuncDefStmt, s scope) {
	if n.Name.Func != nil {
		v.write(&n.Name.Func, s)
		v.function(n.Func, s)
	} else {
		v.read(&n.Name.Receiver, s)
		v.function(n.Func, s, "self")
	}
	if v.expr != nil {
		v.expr(n.Func, s)
	}
}

func (v *visitor) function(f *ast.FunctionExpr, s scope, implicit ...string) {
	s = s.nested()
	s.function, s.loop = f, nil
	s = s.declare(nil, implicit...).declare(nil, f.ParList.Names...)
	if f.ParList.HasVargs {
		s = s.declare(nil, "arg") // Lua 5.1 keeps this table from 5.0.
	}
	f.Stmts = v.body(f.Stmts, s)
}

func (v *visitor) write(at *ast.Expr, s scope) {
	v.insideExpr(*at, s)
	if v.target != nil {
		*at = v.target(*at, s)
	}
}

func (v *visitor) read(at *ast.Expr, s scope) {
	if *at == nil {
		return
	}
	v.insideExpr(*at, s)
	if v.expr != nil {
		*at = v.expr(*at, s)
	}
}

func (v *visitor) readAll(exprs []ast.Expr, s scope) {
	for i := range exprs {
		v.read(&exprs[i], s)
	}
}

func (v *visitor) insideExpr(expr ast.Expr, s scope) {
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
		if left, right := operands(expr); left != nil {
			v.read(left, s)
			if right != nil {
				v.read(right, s)
			}
		}
	}
}

// operands returns where an operator or an indexing keeps its operands. The
// second is nil for a unary operator, and both are for any other expression.
func operands(expr ast.Expr) (left, right *ast.Expr) {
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

// isLocalFunction tells "local function f", whose body sees f, from
// "local f = function", whose body does not. The tree has one node for both,
// and only the first has a last line.
func isLocalFunction(n *ast.LocalAssignStmt) bool { return n.LastLine() != 0 }

// onLine sets the line of a new node and returns the node.
func onLine[N ast.PositionHolder](line int, node N) N {
	node.SetLine(line)
	return node
}
