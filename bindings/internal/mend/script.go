package mend

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// A script is a parsed text, with what the edits need to know about it.
type script struct {
	*syntax.Tree
	exprs []*expr // those that are read, in the order of the source
	stmts []*stmt
	funcs []*function // with the main chunk as the first

	exprOf  map[ast.Expr]*expr
	funcOf  map[*ast.FunctionExpr]*function
	named   map[string]*function // by the last part of the name
	indexed map[string]bool      // the names that are used as tables
	sizes   map[string]bool      // the names that hold a result of maze.size
	globals []string             // those that the script sets
}

type expr struct {
	ast.Expr
	span        syntax.Span
	text        string
	scope       syntax.Scope
	parent      *expr
	isCondition bool // it is the whole test of an if or a loop
}

type stmt struct {
	ast.Stmt
	span  syntax.Span
	text  string
	scope syntax.Scope
	block *block
	index int // in its block
}

type block struct {
	stmts []*stmt
	owner *stmt // nil for the body of a function
	fn    *function
}

type function struct {
	node  *ast.FunctionExpr // nil for the main chunk
	name  string
	body  *block
	calls []*expr // of the script's own functions
}

func newScript(tree *syntax.Tree) *script {
	s := &script{
		Tree: tree, funcs: []*function{{}}, exprOf: map[ast.Expr]*expr{},
		named: map[string]*function{}, indexed: map[string]bool{}, sizes: map[string]bool{},
	}
	s.funcOf = map[*ast.FunctionExpr]*function{nil: s.funcs[0]}
	scopes := map[ast.Stmt]syntax.Scope{}
	syntax.Walk(tree.Stmts, syntax.Visitor{
		Expr:   s.addExpr,
		Target: s.addTarget,
		Stmt: func(node ast.Stmt, scope syntax.Scope) []ast.Stmt {
			scopes[node] = scope
			return []ast.Stmt{node}
		},
	})
	for _, f := range s.funcs {
		body := tree.Stmts
		if f.node != nil {
			body = f.node.Stmts
		}
		f.body = s.addBlock(body, nil, f, scopes)
	}
	for _, e := range s.exprs {
		if f := s.funcOf[e.scope.Function]; s.callee(e.Expr) != nil {
			f.calls = append(f.calls, e)
		}
	}
	slices.SortStableFunc(s.exprs, func(a, b *expr) int { return a.span.Start - b.span.Start })
	return s
}

func (s *script) addExpr(node ast.Expr, scope syntax.Scope) ast.Expr {
	e := s.note(node, scope)
	s.exprs = append(s.exprs, e)
	switch node := node.(type) {
	case *ast.FunctionExpr:
		s.funcOf[node] = &function{node: node}
		s.funcs = append(s.funcs, s.funcOf[node])
	case *ast.TableExpr:
		for _, field := range node.Fields {
			if key, ok := field.Key.(*ast.StringExpr); ok {
				s.name(key.Value, field.Value)
			}
		}
	}
	return node
}

func (s *script) addTarget(node ast.Expr, scope syntax.Scope) ast.Expr {
	s.note(node, scope)
	if name, ok := node.(*ast.IdentExpr); ok && scope.Lookup(name.Value) == nil && !slices.Contains(s.globals, name.Value) {
		s.globals = append(s.globals, name.Value)
	}
	return node
}

// note records an expression, whose children have been recorded already.
func (s *script) note(node ast.Expr, scope syntax.Scope) *expr {
	span := s.Place(node).Span
	e := &expr{Expr: node, span: span, text: s.Text(span), scope: scope}
	s.exprOf[node] = e
	var children []ast.Expr
	if left, right := syntax.Operands(node); left != nil {
		children = []ast.Expr{*left, *cmp.Or(right, left)}
	}
	switch node := node.(type) {
	case *ast.AttrGetExpr:
		s.indexed[s.text(node.Object)] = true
	case *ast.FuncCallExpr:
		children = append([]ast.Expr{node.Func}, node.Args...)
		if strings.HasPrefix(e.text, "table.") && len(node.Args) > 0 {
			s.indexed[s.text(node.Args[0])] = true
		}
	case *ast.TableExpr:
		for _, field := range node.Fields {
			children = append(children, field.Value)
		}
	}
	for _, child := range children {
		if c := s.exprOf[child]; c != nil {
			c.parent = e
		}
	}
	return e
}

func (s *script) addBlock(nodes []ast.Stmt, owner *stmt, f *function, scopes map[ast.Stmt]syntax.Scope) *block {
	b := &block{owner: owner, fn: f}
	for i, node := range nodes {
		span := s.Place(node).Span
		st := &stmt{Stmt: node, span: span, text: s.Text(span), scope: scopes[node], block: b, index: i}
		b.stmts, s.stmts = append(b.stmts, st), append(s.stmts, st)
		s.learnFrom(node)
		for _, inner := range blocksOf(node) {
			s.addBlock(inner, st, f, scopes)
		}
	}
	return b
}

func blocksOf(node ast.Stmt) [][]ast.Stmt {
	switch node := node.(type) {
	case *ast.IfStmt:
		return [][]ast.Stmt{node.Then, node.Else}
	case *ast.WhileStmt:
		return [][]ast.Stmt{node.Stmts}
	case *ast.RepeatStmt:
		return [][]ast.Stmt{node.Stmts}
	case *ast.NumberForStmt:
		return [][]ast.Stmt{node.Stmts}
	case *ast.GenericForStmt:
		return [][]ast.Stmt{node.Stmts}
	case *ast.DoBlockStmt:
		return [][]ast.Stmt{node.Stmts}
	}
	return nil
}

// learnFrom notes the tests, the functions and the sizes that a statement holds.
func (s *script) learnFrom(node ast.Stmt) {
	switch node := node.(type) {
	case *ast.IfStmt:
		s.exprOf[node.Condition].isCondition = true
	case *ast.WhileStmt:
		s.exprOf[node.Condition].isCondition = true
	case *ast.RepeatStmt:
		s.exprOf[node.Condition].isCondition = true
	case *ast.FuncDefStmt:
		if node.Name.Func != nil {
			s.name(lastName(node.Name.Func), node.Func)
		} else {
			s.name(node.Name.Method, node.Func)
		}
	}
	names, values := s.assignment(node)
	for i, name := range names {
		if i < len(values) {
			s.name(name[strings.LastIndexByte(name, '.')+1:], values[i])
		}
		if len(values) > 0 && s.text(values[len(values)-1]) == "maze.size()" && i >= len(values)-1 {
			s.sizes[name] = true
		}
	}
}

func (s *script) name(name string, value ast.Expr) {
	if node, ok := value.(*ast.FunctionExpr); ok {
		s.funcOf[node].name, s.named[name] = name, s.funcOf[node]
	}
}

// assignment returns the two sides of a statement that assigns or declares.
func (s *script) assignment(node ast.Stmt) (names []string, values []ast.Expr) {
	switch node := node.(type) {
	case *ast.LocalAssignStmt:
		return node.Names, node.Exprs
	case *ast.AssignStmt:
		return s.texts(node.Lhs), node.Rhs
	}
	return nil, nil
}

func lastName(node ast.Expr) string {
	switch node := node.(type) {
	case *ast.IdentExpr:
		return node.Value
	case *ast.AttrGetExpr:
		if key, ok := node.Key.(*ast.StringExpr); ok {
			return key.Value
		}
	}
	return ""
}

// callee returns the function of the script's own that an expression calls, or nil.
func (s *script) callee(node ast.Expr) *function {
	call, ok := node.(*ast.FuncCallExpr)
	if !ok || s.mazeCall(node) != "" {
		return nil
	}
	return s.named[cmp.Or(call.Method, lastName(call.Func))]
}

// mazeCall returns the name of the maze function that an expression calls, or "".
func (s *script) mazeCall(node ast.Expr) string {
	if call, ok := node.(*ast.FuncCallExpr); ok && call != nil && call.Func != nil && strings.HasPrefix(s.text(call.Func), "maze.") {
		return lastName(call.Func)
	}
	return ""
}

// leadsTo reports whether a call of from may lead to a call of to.
func (s *script) leadsTo(from, to *function) bool {
	reached := []*function{from}
	for i := 0; i < len(reached); i++ {
		for _, call := range reached[i].calls {
			if next := s.callee(call.Expr); next == to {
				return true
			} else if !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return false
}

// recurses reports whether an expression is a call of a recursive function.
func (s *script) recurses(node ast.Expr) bool {
	f := s.callee(node)
	return f != nil && s.leadsTo(f, f)
}

// within returns the expressions that lie in a span.
func (s *script) within(span syntax.Span) []*expr {
	first, _ := slices.BinarySearchFunc(s.exprs, span.Start, func(e *expr, start int) int { return e.span.Start - start })
	end, _ := slices.BinarySearchFunc(s.exprs, span.End, func(e *expr, start int) int { return e.span.Start - start })
	return slices.DeleteFunc(slices.Clone(s.exprs[first:end]), func(e *expr) bool { return e.span.End > span.End })
}

// holdsRecursion reports whether a span has a call of a recursive function in it.
func (s *script) holdsRecursion(span syntax.Span) bool {
	return slices.ContainsFunc(s.within(span), func(e *expr) bool { return s.recurses(e.Expr) })
}

// variables returns the names that are visible at a point and hold no function, the nearest first.
func (s *script) variables(scope syntax.Scope) (names []string) {
	for v := scope.Newest; v != nil; v = v.Newest {
		names = append(names, v.Name)
	}
	return slices.DeleteFunc(distinct(append(names, s.globals...)), func(name string) bool {
		return !syntax.IsName(name) || name == "_" || s.named[name] != nil
	})
}

func distinct(texts []string) (kept []string) {
	for _, text := range texts {
		if !slices.Contains(kept, text) {
			kept = append(kept, text)
		}
	}
	return kept
}

// text returns a node as it is written, with its brackets.
func (s *script) text(node ast.Expr) string { return s.Text(s.Place(node).Bracketed) }

func (s *script) texts(nodes []ast.Expr) (texts []string) {
	for _, node := range nodes {
		texts = append(texts, s.text(node))
	}
	return texts
}

func (s *script) lineAt(offset int) int { return 1 + strings.Count(s.Source[:offset], "\n") }

// indent returns a line break, and the indentation of the line that holds an offset.
func (s *script) indent(offset int) string {
	line := s.Source[strings.LastIndexAny(s.Source[:offset], "\n"+newLine)+1 : offset]
	return newLine + line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// separator returns what parts a new statement from one that is there: a line
// break if that has a line to itself, and otherwise a space.
func (s *script) separator(st *stmt) string {
	indent := s.indent(st.span.Start)
	if before := s.Source[:st.span.Start-len(indent)+1]; before != "" && !strings.ContainsAny(before[len(before)-1:], "\n"+newLine) {
		return " "
	}
	return indent
}

func put(span syntax.Span, text string) syntax.Edit { return syntax.Edit{Span: span, Text: text} }

func at(offset int) syntax.Span { return syntax.Span{Start: offset, End: offset} }

func (s *script) before(st *stmt, text string) syntax.Edit {
	return put(at(st.span.Start), text+s.separator(st))
}

func (s *script) after(st *stmt, text string) syntax.Edit {
	return put(at(st.span.End), s.separator(st)+text)
}

func (st *stmt) isLast() bool { return st.index == len(st.block.stmts)-1 }

// isElseif reports whether a statement is the rest of an if, and cannot stand alone.
func (st *stmt) isElseif() bool { return strings.HasPrefix(st.text, "elseif") }

// next returns the statement that follows in the same block, or nil.
func (st *stmt) next() *stmt {
	if st.isLast() {
		return nil
	}
	return st.block.stmts[st.index+1]
}

// call returns the call that a statement consists of, or nil.
func (st *stmt) call() *ast.FuncCallExpr {
	if node, ok := st.Stmt.(*ast.FuncCallStmt); ok {
		call, _ := node.Expr.(*ast.FuncCallExpr)
		return call
	}
	return nil
}
