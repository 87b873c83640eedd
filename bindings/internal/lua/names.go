package lua

import (
	"cmp"
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// foreignNameHint returns advice on a name from Java or Python, or "". A field's
// name begins with a dot.
func foreignNameHint(name string) string {
	switch name {
	case "True", "False", "TRUE", "FALSE":
		return "Lua writes true and false in small letters. " +
			name + " is only a variable that was never set, so it is nil."
	case "None", "null", "NULL", "Nil", "undefined":
		return "Lua calls it nil, not " + name + "."
	case "len", ".length", ".size":
		return "The length of a list or a string is #name."
	case "range":
		return "To count, write: for i = 1, 10 do"
	case "str", ".toString":
		return "tostring(x) makes a string."
	case "int":
		return "math.floor(x) rounds down, and tonumber(text) reads a number."
	case "Math":
		return "Lua writes math in small letters."
	case "System", "console", "println", "printf":
		return "To print, write: print(x)"
	case "this":
		return "Lua calls it self, and only in a function declared with a colon."
	case ".append", ".push", ".add", ".insert":
		return "To add to a list, write: table.insert(list, item)"
	case ".pop", ".remove":
		return "To take the last item from a list, write: table.remove(list)"
	}
	return ""
}

// A nameInfo is what a chunk's source says about a name that was read as a global.
type nameInfo struct {
	Declared   int      // the nearest line that declares a local of that name, or 0
	IsFunction bool     // that local is declared as a function
	Assigned   int      // the first line that sets the global, or 0
	Visible    []string // the locals in scope where it was read
}

// findName looks for a name that was read as a global on the given line.
func findName(tree *syntax.Tree, name string, line int) (found nameInfo) {
	for c := range syntax.Nodes(tree.Stmts) {
		switch at := c.Node.Line(); {
		case slices.Contains(declaredBy(c.Node), name) && (found.Declared == 0 || at <= line):
			local, ok := c.Node.(*ast.LocalAssignStmt)
			found.Declared = at
			found.IsFunction = ok && syntax.IsOneFunction(local.Exprs)
		case c.Global() != name:
		case c.IsTarget:
			found.Assigned = cmp.Or(found.Assigned, at)
		case at == line && found.Visible == nil:
			for v := c.Newest; v != nil; v = v.Newest {
				if syntax.IsName(v.Name) {
					found.Visible = append(found.Visible, v.Name)
				}
			}
		}
	}
	return found
}

func declaredBy(node syntax.Node) []string {
	switch n := node.(type) {
	case *ast.LocalAssignStmt:
		return n.Names
	case *ast.GenericForStmt:
		return n.Names
	case *ast.NumberForStmt:
		return []string{n.Name}
	}
	return nil
}
