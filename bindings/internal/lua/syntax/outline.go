package syntax

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// A Statement describes one top-level statement of a script. A field of a
// table goes by its dotted path, such as "M.f", also where it is written M:f.
type Statement struct {
	Span     // without the comments around it or a semicolon after it
	Line int // of its first byte, from 1
	Text string

	// Defines holds the names and fields that it declares or assigns, at the
	// top level and not inside a block.
	Defines []string
	// Changes is the table whose items it sets, inserts, removes or sorts, or "".
	Changes string

	Local      bool // it starts with "local"
	IsFunction bool // it defines one name, as a function that it spells out
	IsReturn   bool

	// Bare is the offset at which it goes on after any "local".
	Bare int
	// IsEmpty is set for a local statement that gives no values.
	IsEmpty bool
	// NamesItself is set for a function whose name follows "function", so that its body can see it.
	NamesItself bool

	// Uses holds the globals and top-level locals that it reads at any depth,
	// each once. Reading M.f uses both "M" and "M.f".
	Uses []string
	// Calls holds those of Uses that it calls outside any function's body.
	Calls []string
}

// DefinesAny reports whether the statement defines any of some names.
func (st Statement) DefinesAny(names []string) bool { return Overlap(st.Defines, names) }

// UsesAny reports whether the statement reads any of some names.
func (st Statement) UsesAny(names []string) bool { return Overlap(st.Uses, names) }

// Overlap reports whether two lists have a name in common.
func Overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(name string) bool { return slices.Contains(b, name) })
}

// Outline returns the top-level statements of source, in order.
func Outline(source string) ([]Statement, *Error) {
	tree, err := Parse(source)
	if err != nil {
		return nil, err
	}
	var outline []Statement
	var uses, calls []string
	for c := range Nodes(tree.Stmts) {
		switch call, isCall := c.Node.(*ast.FuncCallExpr); {
		case isCall:
			callee := CalleePath(call.Func, call.Receiver, call.Method, c.Scope)
			uses = append(uses, callee)
			if c.Function == nil {
				calls = append(calls, callee)
			}
		case c.Expr != nil && !c.IsTarget:
			uses = append(uses, TopLevelPath(*c.Expr, c.Scope))
		case c.Stmt != nil && c.Depth == 0:
			st := describeStatement(tree, *c.Stmt, c.Scope)
			st.Uses, st.Calls = distinct(uses), distinct(calls)
			outline = append(outline, st)
			uses, calls = nil, nil
		}
	}
	return outline, nil
}

// Preparation returns the statements of an outline that prepare a script's work.
// The work is whatever leads to one of some functions with effects, to printing or
// to recursion, and whatever needs its results.
func Preparation(outline []Statement, effects []string) []Statement {
	work := append([]string{"print", "io.write"}, effects...)
	for before := 0; before < len(work); {
		before = len(work)
		for _, st := range outline {
			if !st.DefinesAny(work) && (st.UsesAny(work) || st.IsFunction && st.UsesAny(st.Defines)) {
				work = append(work, st.Defines...)
			}
		}
	}
	indirect := []string{"pcall", "xpcall", "coroutine.wrap", "coroutine.create"} // these call their argument
	var missing []string
	return slices.DeleteFunc(slices.Clone(outline), func(st Statement) bool {
		works := Overlap(st.Calls, work) || Overlap(st.Calls, indirect) && st.UsesAny(work)
		skip := works || st.IsReturn || !st.IsFunction && st.UsesAny(missing)
		if skip {
			missing = append(missing, st.Defines...)
		}
		return skip
	})
}

func describeStatement(tree *Tree, stmt ast.Stmt, s Scope) Statement {
	place := tree.Place(stmt)
	st := Statement{Span: place.Span, Line: stmt.Line(), Text: tree.Text(place.Span), Bare: place.Start}
	switch n := stmt.(type) {
	case *ast.LocalAssignStmt:
		st.Defines = n.Names
		st.Bare = place.Names[0].Start
		st.IsEmpty = len(n.Exprs) == 0
		st.NamesItself = IsLocalFunction(n)
		if st.NamesItself {
			st.Bare = tree.Place(n.Exprs[0]).Start
		}
		st.Local = true
		st.IsFunction = len(n.Names) == 1 && IsOneFunction(n.Exprs)
	case *ast.AssignStmt:
		for _, target := range n.Lhs {
			st.Defines = append(st.Defines, TopLevelPath(target, s))
			if item, ok := target.(*ast.AttrGetExpr); ok && TopLevelPath(item, s) == "" {
				st.Changes = tablePath(item, s)
			}
		}
		st.Defines = distinct(st.Defines)
		st.IsFunction = len(n.Lhs) == 1 && len(st.Defines) == 1 && IsOneFunction(n.Rhs)
	case *ast.FuncDefStmt:
		st.Defines = distinct([]string{CalleePath(n.Name.Func, n.Name.Receiver, n.Name.Method, s)})
		st.IsFunction, st.NamesItself = true, true
	case *ast.FuncCallStmt:
		if call, ok := n.Expr.(*ast.FuncCallExpr); ok && len(call.Args) > 0 {
			switch TopLevelPath(call.Func, s) {
			case "table.insert", "table.remove", "table.sort":
				st.Changes = tablePath(call.Args[0], s)
			}
		}
	case *ast.ReturnStmt:
		st.IsReturn = true
	}
	return st
}

// IsOneFunction reports whether a list is one function that is written as a literal.
func IsOneFunction(exprs []ast.Expr) bool {
	if len(exprs) != 1 {
		return false
	}
	_, ok := exprs[0].(*ast.FunctionExpr)
	return ok
}

// TopLevelPath returns the dotted path that expr spells if it starts at a
// global or a top-level local, and otherwise "".
func TopLevelPath(expr ast.Expr, s Scope) string {
	switch n := expr.(type) {
	case *ast.IdentExpr:
		if v := s.Lookup(n.Value); v == nil || v.Depth == 0 {
			return n.Value
		}
	case *ast.AttrGetExpr:
		if key, ok := n.Key.(*ast.StringExpr); ok {
			return fieldPath(n.Object, key.Value, s)
		}
	}
	return ""
}

// tablePath is TopLevelPath for what expr indexes: that of a.b[1][2] is "a.b".
func tablePath(expr ast.Expr, s Scope) string {
	if item, ok := expr.(*ast.AttrGetExpr); ok && TopLevelPath(item, s) == "" {
		return tablePath(item.Object, s)
	}
	return TopLevelPath(expr, s)
}

// CalleePath is TopLevelPath for a function, or else for a receiver's method.
func CalleePath(function, receiver ast.Expr, method string, s Scope) string {
	if function != nil {
		return TopLevelPath(function, s)
	}
	return fieldPath(receiver, method, s)
}

func fieldPath(object ast.Expr, field string, s Scope) string {
	if path := TopLevelPath(object, s); path != "" {
		return path + "." + field
	}
	return ""
}

// distinct returns the first of each path, leaving out "".
func distinct(paths []string) (kept []string) {
	seen := map[string]bool{"": true}
	for _, path := range paths {
		if !seen[path] {
			seen[path] = true
			kept = append(kept, path)
		}
	}
	return kept
}
