package compile

import (
	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

const (
	// maxRegisters is the library's limit for one function.
	maxRegisters = 200
	// maxInstructions is the longest jump, which the library does not always check.
	maxInstructions = 1<<17 - 1
	// maxBranches keeps a function's labels, up to four a branch, within what
	// a jump can hold while it is compiled.
	maxBranches = 30_000
	// maxConstantSearch bounds the steps that the library takes to find
	// constants, for it searches a function's list from the start each time.
	maxConstantSearch = 60_000_000
	// surelySmall is a length of source that has too few tokens to pass either of the last two.
	surelySmall = 7000
)

// checkSize refuses a tree that the library would compile wrongly or slowly
// for its size alone.
func checkSize(chunk []ast.Stmt) *syntax.Error {
	branches := map[*ast.FunctionExpr]int{}
	lists := map[*ast.FunctionExpr]constantList{}
	search := 0
	for c := range syntax.Nodes(chunk) {
		if isBranch(c.Node) {
			branches[c.Function]++
		} else if constant := constantOf(c); constant != nil {
			if lists[c.Function] == nil {
				lists[c.Function] = constantList{}
			}
			search += lists[c.Function].find(constant)
		}
		switch {
		case branches[c.Function] > maxBranches:
			return syntax.TooBig(c.Node.Line(),
				"this passes the limit of %d conditions and loops in one function", maxBranches)
		case search > maxConstantSearch:
			return syntax.TooBig(c.Node.Line(),
				"this passes the limit on different names, numbers and strings, with %d in one function",
				len(lists[c.Function]))
		}
	}
	return nil
}

func isBranch(n syntax.Node) bool {
	switch n.(type) {
	case *ast.IfStmt, *ast.WhileStmt, *ast.RepeatStmt, *ast.NumberForStmt, *ast.GenericForStmt,
		*ast.LogicalOpExpr, *ast.RelationalOpExpr:
		return true
	}
	return false
}

// constantOf returns the constant that a node needs, or nil.
func constantOf(c *syntax.Cursor) glua.LValue {
	switch n := c.Node.(type) {
	case *ast.NumberExpr:
		value, _ := constantNumber(n)
		return glua.LNumber(value)
	case *ast.StringExpr:
		return glua.LString(n.Value)
	case *ast.FuncCallExpr:
		if n.Receiver != nil {
			return glua.LString(n.Method)
		}
	}
	if name := c.Global(); name != "" {
		return glua.LString(name)
	}
	return nil
}

// A constantList holds the place of each constant of a function.
type constantList map[glua.LValue]int

// find returns the place of a constant, which it adds if that is new.
func (list constantList) find(constant glua.LValue) int {
	if _, known := list[constant]; !known {
		list[constant] = len(list)
	}
	return list[constant]
}
