package bindings

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
)

// An outerName is one that a function uses without declaring it, so that it is one variable for all the calls.
type outerName struct {
	function *ast.FunctionExpr
	name     string
}

// A shared variable is an outerName that its function sets and then reads.
type shared struct {
	outerName
	line int // of the first assignment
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
	return s.edited(func(tree *syntax.Tree) (edits []syntax.Edit) {
		for _, v := range sharedVariables(tree.Stmts) {
			if slices.Contains(names, v.name) {
				edits = append(edits, prologue(tree, v.function, "local "+v.name))
			}
		}
		return edits
	})
}

// sharedVariables returns those of a chunk, in the order in which they are first set.
func sharedVariables(chunk []ast.Stmt) []shared {
	var setFirst []shared
	var pending []outerName
	isUsed, isRead := map[outerName]bool{}, map[outerName]bool{}
	for c := range syntax.Nodes(chunk) {
		switch name, isName := c.Node.(*ast.IdentExpr); {
		case c.Stmt != nil: // an assignment takes effect only after its right side has been read
			for _, v := range pending {
				if !isUsed[v] {
					isUsed[v] = true
					setFirst = append(setFirst, shared{v, c.Node.Line()})
				}
			}
			pending = nil
		case !isName || c.Function == nil || c.IsLocal(name.Value):
		case c.IsTarget:
			pending = append(pending, outerName{c.Function, name.Value})
		default:
			v := outerName{c.Function, name.Value}
			isUsed[v], isRead[v] = true, true
		}
	}
	return slices.DeleteFunc(setFirst, func(v shared) bool { return !isRead[v.outerName] })
}

// prologue makes a statement the first of a function, and moves no line.
func prologue(tree *syntax.Tree, function *ast.FunctionExpr, statement string) syntax.Edit {
	return syntax.Insert(tree.Place(function).Blocks[0].Start, " "+statement+"; ")
}
