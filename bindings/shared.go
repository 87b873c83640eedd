package bindings

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
)

// A shared variable is a name that a function sets and then reads without declaring
// it, so that all its calls share one variable.
type shared struct {
	function *ast.FunctionExpr
	name     string
	line     int // of the first assignment
}

// SharedVariables returns the names that some function sets and then reads without
// declaring them, each with the line that first sets it. A name that a function
// reads first, such as a counter, is shared on purpose and does not count.
// With [Script.WithLocals] it lets package judge find a forgotten "local".
func (s *Script) SharedVariables() map[string]int {
	tree, err := syntax.Parse(s.source)
	if err != nil {
		return nil
	}
	lines := map[string]int{}
	for _, v := range slices.Backward(sharedVariables(tree.Stmts)) {
		lines[v.name] = v.line
	}
	return lines
}

// WithLocals returns a strategy that runs the script as if those functions
// declared some of the [Script.SharedVariables] local.
func (s *Script) WithLocals(names []string) engine.Strategy {
	tree, err := syntax.Parse(s.source)
	if err != nil {
		return s
	}
	var edits []syntax.Edit
	for _, v := range sharedVariables(tree.Stmts) {
		if slices.Contains(names, v.name) {
			edits = append(edits, prologue(tree, v.function, "local "+v.name))
		}
	}
	return s.withSource(syntax.Apply(s.source, edits...))
}

// sharedVariables returns those of a chunk, in the order in which they are first set.
func sharedVariables(tree []ast.Stmt) []shared {
	var assigned, pending []shared
	set, read, readFirst := map[shared]bool{}, map[shared]bool{}, map[shared]bool{}
	outer := func(expr ast.Expr, s syntax.Scope) (shared, bool) {
		name, ok := expr.(*ast.IdentExpr)
		if !ok || s.Function == nil || s.IsLocal(name.Value) {
			return shared{}, false
		}
		return shared{function: s.Function, name: name.Value}, true
	}
	syntax.Walk(tree, syntax.Visitor{
		Target: func(expr ast.Expr, s syntax.Scope) ast.Expr {
			if v, ok := outer(expr, s); ok {
				pending = append(pending, v)
			}
			return expr
		},
		Expr: func(expr ast.Expr, s syntax.Scope) ast.Expr {
			if v, ok := outer(expr, s); ok {
				read[v], readFirst[v] = true, readFirst[v] || !set[v]
			}
			return expr
		},
		// An assignment takes effect only after its right side has been read.
		Stmt: func(stmt ast.Stmt, _ syntax.Scope) []ast.Stmt {
			for _, v := range pending {
				if !set[v] {
					set[v] = true
					assigned = append(assigned, shared{v.function, v.name, stmt.Line()})
				}
			}
			pending = pending[:0]
			return []ast.Stmt{stmt}
		},
	})
	return slices.DeleteFunc(assigned, func(v shared) bool {
		v.line = 0
		return !read[v] || readFirst[v]
	})
}

// prologue makes a statement the first of a function, and moves no line.
func prologue(tree *syntax.Tree, function *ast.FunctionExpr, statement string) syntax.Edit {
	return syntax.Insert(tree.Place(function).Blocks[0].Start, " "+statement+"; ")
}
