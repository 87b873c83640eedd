package compile

import (
	"math"
	"strconv"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// rewriteExpr fixes an expression whose operands are fixed already.
func rewriteExpr(expr ast.Expr) ast.Expr {
	switch n := expr.(type) {
	case *ast.TableExpr:
		// A call in the last keyed field would be stored as an item too.
		if last := len(n.Fields) - 1; last >= 0 && n.Fields[last].Key != nil {
			syntax.OneValue(n.Fields[last].Value)
		}
	case *ast.LogicalOpExpr:
		return foldLogical(n)
	case *ast.UnaryNotOpExpr:
		if !isConstant(n.Expr) {
			return n
		}
		if isTruthy(n.Expr) {
			return syntax.OnLine(n.Line(), &ast.FalseExpr{})
		}
		return syntax.OnLine(n.Line(), &ast.TrueExpr{})
	case *ast.UnaryMinusOpExpr:
		if x, ok := constantNumber(n.Expr); ok {
			return foldedNumber(n.Line(), -x)
		}
	case *ast.ArithmeticOpExpr:
		x, xok := constantNumber(n.Lhs)
		y, yok := constantNumber(n.Rhs)
		if xok && yok {
			return foldedNumber(n.Line(), Arithmetic(opcodes[n.Operator], x, y))
		}
	}
	return expr
}

var opcodes = map[string]int{
	"+": glua.OP_ADD, "-": glua.OP_SUB, "*": glua.OP_MUL, "/": glua.OP_DIV, "%": glua.OP_MOD, "^": glua.OP_POW,
}

// foldLogical decides "and" or "or" after a constant, which the library would
// compile to a bare jump. See padBody.
func foldLogical(n *ast.LogicalOpExpr) ast.Expr {
	switch {
	case !isConstant(n.Lhs):
		return n
	case isTruthy(n.Lhs) == (n.Operator == "or"):
		return n.Lhs
	}
	return syntax.OneValue(n.Rhs)
}

// foldedNumber returns an expression for the result of arithmetic on
// constants. The library keeps 0 and -0 as one constant, whichever came first,
// so -0 is left to be computed, from a string that it cannot fold. So is NaN,
// which equals no constant and would lengthen the list each time.
func foldedNumber(line int, value float64) ast.Expr {
	zero := func() ast.Expr { return syntax.OnLine(line, &ast.StringExpr{Value: "0"}) }
	switch {
	case value == 0 && math.Signbit(value):
		return syntax.OnLine(line, &ast.UnaryMinusOpExpr{Expr: zero()})
	case math.IsNaN(value):
		return syntax.OnLine(line, &ast.ArithmeticOpExpr{Operator: "/", Lhs: zero(), Rhs: zero()})
	}
	return syntax.NumberExpr(line, value)
}

func constantNumber(expr ast.Expr) (float64, bool) {
	n, ok := expr.(*ast.NumberExpr)
	if !ok {
		return 0, false
	}
	value, err := strconv.ParseFloat(n.Value, 64)
	return value, err == nil
}

func isConstant(expr ast.Expr) bool {
	_, ok := expr.(ast.ConstExpr)
	return ok
}

func isTruthy(constant ast.Expr) bool {
	switch constant.(type) {
	case *ast.NilExpr, *ast.FalseExpr:
		return false
	}
	return true
}

func isMultiValued(expr ast.Expr) bool {
	switch n := expr.(type) {
	case *ast.FuncCallExpr:
		return !n.AdjustRet
	case *ast.Comma3Expr:
		return !n.AdjustRet
	}
	return false
}
