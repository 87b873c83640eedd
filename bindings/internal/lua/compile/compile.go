// Package compile turns source into bytecode for package lua. It uses gopher-lua's
// compiler, and cures its faults by rewriting the tree before and the code after.
package compile

import (
	"errors"
	"slices"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// compileTree compiles chunk, curing the faults of gopher-lua's compiler. It
// uses the tree up: parse again to compile again.
func compileTree(name string, chunk []ast.Stmt) (*glua.FunctionProto, *syntax.Error) {
	chunk = rewrite(chunk)
	if err := checkWork(chunk); err != nil {
		return nil, err
	}
	sites := stampSites(chunk)
	proto, err := glua.Compile(chunk, name)
	if err != nil {
		// The parser has refused every other thing that the library would.
		var line int
		if failure := (*glua.CompileError)(nil); errors.As(err, &failure) {
			line = sites.at(failure.Line).line
		}
		return nil, syntax.TooBig(line, "this function passes the limit of %d instructions, or of %d variables and intermediate values",
			maxInstructions, maxRegisters)
	}
	if err := repairProto(proto, sites); err != nil {
		return nil, err
	}
	return proto, nil
}

// repairProto mends what the tree could not, in proto and the functions in it.
func repairProto(proto *glua.FunctionProto, sites *siteTable) *syntax.Error {
	placeCloses(proto)
	repairSetLists(proto.Code)
	sites.restore(proto)
	if len(proto.Code) > maxInstructions {
		return syntax.TooBig(proto.DbgSourcePositions[maxInstructions], "this passes the limit of %d instructions in one function", maxInstructions)
	}
	for _, inner := range proto.FunctionPrototypes {
		if err := repairProto(inner, sites); err != nil {
			return err
		}
	}
	return nil
}

// LocalsAt returns the names of the variables that hold a value when the
// instruction at pc is about to run, indexed by register. A name that starts
// with "(" is the compiler's own.
func LocalsAt(proto *glua.FunctionProto, pc int) []string {
	var names []string
	for _, local := range proto.DbgLocals {
		if local.StartPc <= pc && pc < local.EndPc {
			names = append(names, local.Name)
		}
	}
	return names
}

// LocalsAround is [LocalsAt] for the place where outer spells out inner. It
// reports false if outer does not.
func LocalsAround(outer, inner *glua.FunctionProto) ([]string, bool) {
	if !slices.Contains(outer.FunctionPrototypes, inner) {
		return nil, false
	}
	for pc, i := range Instructions(outer) {
		if i.Op() == glua.OP_CLOSURE && outer.FunctionPrototypes[i.Bx()] == inner {
			return LocalsAt(outer, pc), true
		}
	}
	return nil, false
}
