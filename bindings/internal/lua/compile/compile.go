// Package compile turns source into bytecode for package vm. It uses gopher-lua's
// compiler, and fixes its faults by rewriting the tree before and the code after.
package compile

import (
	"cmp"
	"errors"
	"slices"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// A Chunk is compiled source. Any number of states may run it at once.
type Chunk struct {
	Main      *glua.FunctionProto
	Functions []*Function
	Slots     []Slot // if it is resolved

	// KeepsModules is set if it is resolved and cannot change a module, such as math.
	KeepsModules bool

	// These tell what a run must meter from its start.
	LongestString  int
	LengthensLists bool

	source    string
	firstLine int
}

// A Function describes a function in a chunk's source.
type Function struct {
	Name      string // what it was first assigned to, or "function"
	Params    []string
	Line      int
	Registers int // about how many it uses
	Proto     *glua.FunctionProto

	chunk *Chunk
}

// Script compiles a script. Messages that a script can catch begin with name.
func Script(name, source string) (*Chunk, *syntax.Error) {
	tree, err := syntax.ParseToCompile(source, 1)
	if err != nil {
		return nil, err
	}
	return newChunk(name, tree, 1)
}

// BySpan is like [Script], but in place of its line each instruction has
// the [syntax.Span.Number] of the expression or statement that it is for.
func BySpan(name, source string) (*Chunk, *syntax.Error) {
	tree, err := syntax.Parse(source)
	if err != nil {
		return nil, err
	}
	for c := range syntax.Nodes(tree.Stmts) {
		n := c.Node
		n.SetLine(tree.Place(n).Number())
		if n.LastLine() != 0 {
			n.SetLastLine(n.Line())
		}
	}
	return newChunk(name, tree, 1)
}

// Prompt compiles what was typed at a prompt, from some line on. An
// expression returns its values, and a top-level local becomes a global, so that it lasts.
func Prompt(name, source string, line int) (*Chunk, *syntax.Error) {
	tree, err := syntax.ParseToCompile("return "+source, line)
	if err != nil {
		unfinishedExpression := err.Incomplete
		if tree, err = syntax.ParseToCompile(source, line); err != nil {
			err.Incomplete = err.Incomplete || unfinishedExpression
			return nil, err
		}
	}
	for i, stmt := range tree.Stmts {
		if local, ok := stmt.(*ast.LocalAssignStmt); ok {
			tree.Stmts[i] = asAssignment(local)
		}
	}
	return newChunk(name, tree, line)
}

func asAssignment(local *ast.LocalAssignStmt) ast.Stmt {
	assign := syntax.OnLine(local.Line(), &ast.AssignStmt{Rhs: local.Exprs})
	for _, name := range local.Names {
		assign.Lhs = append(assign.Lhs, syntax.OnLine(local.Line(), &ast.IdentExpr{Value: name}))
	}
	if len(assign.Rhs) == 0 {
		assign.Rhs = []ast.Expr{syntax.OnLine(local.Line(), &ast.NilExpr{})}
	}
	return assign
}

// newChunk uses the tree up: parse again to compile again.
func newChunk(name string, tree *syntax.Tree, firstLine int) (c *Chunk, err *syntax.Error) {
	defer func() {
		if cause := recover(); cause != nil {
			c, err = nil, syntax.InterpreterFailed(cause)
		}
	}()
	rewrite(tree.Stmts)
	if len(tree.Source) > surelySmall {
		if err := checkSize(tree.Stmts); err != nil {
			return nil, err
		}
	}
	sites := stampSites(tree.Stmts)
	proto, failure := glua.Compile(tree.Stmts, name)
	if failure != nil {
		// The parser has refused every other thing that the library would.
		var line int
		if failure, ok := errors.AsType[*glua.CompileError](failure); ok {
			line = sites.at(failure.Line).line
		}
		return nil, syntax.TooBig(line,
			"this function passes the limit of %d instructions, or of %d variables and intermediate values",
			maxInstructions, maxRegisters)
	}
	proto.IsVarArg &^= glua.VarArgNeedsArg // or each run would make a table for a variable that a chunk lacks
	c = &Chunk{source: tree.Source, firstLine: firstLine, Main: proto}
	if err := c.add(proto, "main chunk", sites); err != nil {
		return nil, err
	}
	return c, nil
}

// add patches a function and those inside it, and describes each.
func (c *Chunk) add(proto *glua.FunctionProto, name string, sites *siteTable) *syntax.Error {
	placeCloses(proto)
	repairSetLists(proto.Code)
	sites.restore(proto)
	if len(proto.Code) > maxInstructions {
		return syntax.TooBig(proto.DbgSourcePositions[maxInstructions],
			"this passes the limit of %d instructions in one function", maxInstructions)
	}
	fn := &Function{Name: name, Line: proto.LineDefined, Registers: int(proto.NumUsedRegisters), chunk: c, Proto: proto}
	patch(proto)
	for _, local := range proto.DbgLocals[:proto.NumParameters] {
		fn.Params = append(fn.Params, local.Name)
	}
	c.Functions = append(c.Functions, fn)
	c.LengthensLists = c.LengthensLists || lengthensLists(proto)
	for _, constant := range proto.Constants {
		text, _ := constant.(glua.LString)
		c.LongestString = max(c.LongestString, len(text))
	}
	for pc, i := range Instructions(proto) {
		if i.Op() != glua.OP_CLOSURE {
			continue
		}
		name := destination(proto, pc+i.Width(proto), i.A())
		if err := c.add(proto.FunctionPrototypes[i.Bx()], name, sites); err != nil {
			return err
		}
	}
	return nil
}

// destination names what the value in a register is stored in, starting at pc.
func destination(proto *glua.FunctionProto, pc, register int) string {
	name := localIn(proto, pc, register)
	switch i := InstructionAt(proto, pc); {
	case name != "":
	case i.Op() == glua.OP_SETGLOBAL && i.A() == register:
		name = proto.Constants[i.Bx()].String()
	case i.Op() == glua.OP_SETUPVAL && i.A() == register:
		name = proto.DbgUpvalues[i.B()]
	case i.Op() == glua.OP_MOVE && i.B() == register:
		name = localIn(proto, pc, i.A())
	case (i.Op() == glua.OP_SETTABLEKS || i.Op() == glua.OP_SETTABLE) && i.C() == register:
		name, _ = constantString(proto, pc, i.B())
	}
	return cmp.Or(name, "function")
}

// lengthensLists reports whether a function returns some values and then all
// those of a call, so that a recursion could return more at each level.
func lengthensLists(proto *glua.FunctionProto) bool {
	for pc, i := range Instructions(proto) {
		if i.Op() == glua.OP_RETURN && i.B() == 0 && InstructionAt(proto, pc-1).A() != i.A() {
			return true
		}
	}
	return false
}

// Ordinal tells apart the functions of one name that begin on one line. It counts from 1, and is 0 for an only one.
func (fn *Function) Ordinal() int {
	namesakes := slices.DeleteFunc(slices.Clone(fn.chunk.Functions), func(other *Function) bool {
		return other.Line != fn.Line || other.Name != fn.Name
	})
	if len(namesakes) == 1 {
		return 0
	}
	return slices.Index(namesakes, fn) + 1
}

// Tree returns the tree of the whole chunk that holds the function, as it was written. It has no places.
func (fn *Function) Tree() *syntax.Tree {
	tree, _ := syntax.ParseToCompile(fn.chunk.source, fn.chunk.firstLine) // it has been parsed before
	return tree
}
