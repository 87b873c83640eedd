package compile

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// assignment fixes an assignment. The library computes each value straight
// into its target if that is a local, reads a local only when it stores it,
// and loses count of its registers among targets of different kinds.
func (r *rewriter) assignment(n *ast.AssignStmt, s syntax.Scope) ast.Stmt {
	for _, value := range n.Rhs[:len(n.Rhs)-1] {
		syntax.OneValue(value) // as it is anyway, but storesCorrectly must see that
	}
	if r.assignsCorrectly(n, s) {
		return n
	}
	t := temporaries{line: n.Line()}
	for _, target := range n.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			if _, isName := field.Object.(*ast.IdentExpr); !isName || !isStable(field.Object, n.Lhs, s) {
				field.Object = t.hold(1, field.Object)[0]
			}
			if !isStable(field.Key, n.Lhs, s) {
				field.Key = t.hold(1, field.Key)[0]
			}
		}
	}
	var stores []ast.Stmt
	targets, values := n.Lhs, n.Rhs
	last := len(targets) - 1
	if last > 0 && len(values) == len(targets) && storesCorrectly(targets[last], values[last], s) {
		// The last value needs no temporary, since it is stored first.
		stores = append(stores, store(targets[last], values[last]))
		targets, values = targets[:last], values[:last]
	}
	for i, value := range slices.Backward(t.hold(len(targets), values...)) {
		stores = append(stores, store(targets[i], value))
	}
	return t.around(stores...)
}

func store(target, value ast.Expr) ast.Stmt {
	return syntax.OnLine(target.Line(), &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{value}})
}

// isStable reports whether an operand of a target may be read late: it is a
// constant, or a local that is not itself one of the targets.
func isStable(operand ast.Expr, targets []ast.Expr, s syntax.Scope) bool {
	return isConstant(operand) || isLocal(operand, s) && avoids(operand, targets)
}

func (r *rewriter) assignsCorrectly(n *ast.AssignStmt, s syntax.Scope) bool {
	switch {
	case len(n.Lhs) == 1 && len(n.Rhs) == 1:
		return storesCorrectly(n.Lhs[0], n.Rhs[0], s)
	case len(n.Rhs) == 1 && isMultiValued(n.Rhs[0]):
		return !slices.ContainsFunc(n.Lhs, isField)
	case len(n.Lhs) != len(n.Rhs):
		return false
	}
	for i, target := range n.Lhs {
		if !storesCorrectly(target, n.Rhs[i], s) || !r.keepsOrder(n, i, s) {
			return false
		}
	}
	return true
}

// keepsOrder reports whether the i-th pair of n is unaffected by the order in
// which the library reads and stores.
func (r *rewriter) keepsOrder(n *ast.AssignStmt, i int, s syntax.Scope) bool {
	target, later := n.Lhs[i], n.Rhs[i+1:]
	switch {
	case isField(target) != isField(n.Lhs[0]):
		return false
	case isField(target): // A local value is read after the later values.
		name, isName := n.Rhs[i].(*ast.IdentExpr)
		return !isName || !r.outer[name.Value]
	case !isLocal(target, s) || len(later) == 0:
		return !slices.ContainsFunc(n.Lhs[:i], sameName(target))
	}
	// A local target is stored before the later values are computed.
	return !r.outer[target.(*ast.IdentExpr).Value] && !slices.ContainsFunc(n.Lhs[:i], sameName(target)) &&
		!slices.ContainsFunc(later, func(value ast.Expr) bool { return !avoids(value, n.Lhs[i:i+1]) })
}

// storesCorrectly reports whether the library can compile "target = value".
func storesCorrectly(target, value ast.Expr, s syntax.Scope) bool {
	if field, ok := target.(*ast.AttrGetExpr); ok {
		return !isConstant(field.Object) // A constant is taken for a register.
	}
	if !isLocal(target, s) {
		return true
	}
	switch n := value.(type) {
	case *ast.FuncCallExpr:
		return !n.AdjustRet // It would be called in the last parameter's register.
	case *ast.Comma3Expr:
		return !n.AdjustRet // It would wipe the registers above the target.
	case *ast.LogicalOpExpr:
		return isPlainChoice(n)
	}
	return true
}

// isPlainChoice reports whether n has the form "a or b and c or d". Into a
// local, the library does not store a false left side of a final "and", and
// stores too early the left side of an "or" that an "and" goes on to test.
func isPlainChoice(n *ast.LogicalOpExpr) bool {
	rest, isLogical := n.Rhs.(*ast.LogicalOpExpr)
	return n.Operator == "or" && !hasOrUnderAnd(n.Lhs, false) && (!isLogical || isPlainChoice(rest))
}

func hasOrUnderAnd(expr ast.Expr, underAnd bool) bool {
	n, ok := expr.(*ast.LogicalOpExpr)
	if !ok {
		return false
	}
	isAnd := n.Operator == "and"
	return underAnd && !isAnd || hasOrUnderAnd(n.Lhs, isAnd) || hasOrUnderAnd(n.Rhs, isAnd)
}

// avoids reports whether expr surely spells none of the names among targets.
func avoids(expr ast.Expr, targets []ast.Expr) bool {
	if left, right := syntax.Operands(expr); left != nil {
		return avoids(*left, targets) && (right == nil || avoids(*right, targets))
	}
	_, isName := expr.(*ast.IdentExpr)
	return isConstant(expr) || isName && !slices.ContainsFunc(targets, sameName(expr))
}

// sameName returns a test for the name that expr is.
func sameName(expr ast.Expr) func(ast.Expr) bool {
	name := expr.(*ast.IdentExpr).Value
	return func(other ast.Expr) bool {
		n, ok := other.(*ast.IdentExpr)
		return ok && n.Value == name
	}
}

func isField(expr ast.Expr) bool {
	_, ok := expr.(*ast.AttrGetExpr)
	return ok
}

func isLocal(expr ast.Expr, s syntax.Scope) bool {
	n, ok := expr.(*ast.IdentExpr)
	return ok && s.IsLocal(n.Value)
}
