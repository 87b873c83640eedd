package lua

import (
	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// compileTree compiles chunk, which it uses up: parse again to compile again.
func compileTree(name string, chunk []ast.Stmt) (*glua.FunctionProto, *SyntaxError) {
	proto, err := glua.Compile(chunk, name)
	if e, ok := err.(*glua.CompileError); ok {
		return nil, &SyntaxError{Message: e.Message, Line: max(e.Line, 1)}
	}
	return proto, nil
}

// localsAt returns the names of the variables that hold a value when the
// instruction at pc is about to run, indexed by register. A name that starts
// with "(" is the compiler's own.
func localsAt(proto *glua.FunctionProto, pc int) []string {
	var names []string
	for _, local := range proto.DbgLocals {
		if local.StartPc <= pc && pc < local.EndPc {
			names = append(names, local.Name)
		}
	}
	return names
}
