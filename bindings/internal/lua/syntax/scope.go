package syntax

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// A Scope is a point in a program and the local variables that are visible
// there. It is a value that never changes, so a visitor may keep it.
type Scope struct {
	Function  *ast.FunctionExpr // the innermost function; nil outside all
	Loop      ast.Stmt          // the innermost loop in that function, or nil
	LoopDepth int               // the depth of that loop's body
	Depth     int               // blocks and functions around; 0 at the top level
	Newest    *Variable         // the variable declared last, or nil
}

// A Variable is one declaration of a local variable or a parameter.
type Variable struct {
	Name  string
	Scope // where it was declared; Newest is the variable before it
}

// Lookup returns the variable that name means here, or nil for a global.
func (s Scope) Lookup(name string) *Variable {
	v := s.Newest
	for v != nil && v.Name != name {
		v = v.Newest
	}
	return v
}

// IsLocal reports whether name is a variable of the innermost function, and not an upvalue or a global.
func (s Scope) IsLocal(name string) bool {
	v := s.Lookup(name)
	return v != nil && v.Function == s.Function
}

func (s Scope) nested() Scope {
	s.Depth++
	return s
}

func (s Scope) declare(names ...string) Scope {
	for _, name := range names {
		s.Newest = &Variable{Name: name, Scope: s}
	}
	return s
}

// Registers returns the variables of the innermost function, oldest first.
func (s Scope) Registers() []*Variable {
	var variables []*Variable
	for v := s.Newest; v != nil && v.Function == s.Function; v = v.Newest {
		variables = append(variables, v)
	}
	slices.Reverse(variables)
	return variables
}
