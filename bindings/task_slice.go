package bindings

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// This file slices a task file: it finds the statements that the value of a key depends on.

// A verifySlice is a task's verify, with as little of its file as it can run with.
type verifySlice struct {
	statements      string // to stand above the table
	value           string // of the key; "" if the task has no verify
	names, searches []string
}

func (t *taskFile) sliceVerify() (kept verifySlice, err error) {
	if !t.Has("verify") {
		return kept, nil
	}
	file := newSlicer(t.script.source)
	verify, answer := file.field("verify"), file.field(t.answerKey())
	if verify.text == "" || answer.text == "" && t.Has(t.answerKey()) {
		return kept, t.mistake("verify",
			"for a handout, the file must end with its table, as in: return { format = %d, verify = ... }", taskFormat)
	}
	kept.value = strings.TrimPrefix(verify.text, "return ")
	model := answer.needs(file.pieces)
	for _, p := range append(verify.needs(file.pieces), verify) {
		searches := p.isComplex || file.recurses(p)
		isAnswer := answer.text == "return "+p.name || strings.Contains(answer.text, "return "+p.name+"(")
		if slices.Contains(model, p) && (searches || isAnswer) {
			return kept, t.mistake("verify",
				"verify uses %s, as answer does, so a handout would give students the model. "+
					"Take what answer returned as a second parameter instead: "+
					"verify = function(answer, want) ... end", p.name)
		}
		if p != verify {
			kept.statements += p.text + "\n\n"
		}
		if p.name != "" && !slices.Contains(kept.names, p.name) {
			kept.names = append(kept.names, p.name)
		}
		if p.name != "" && searches {
			kept.searches = append(kept.searches, p.name)
		}
	}
	return kept, nil
}

// verifySource returns the statement that defines verify, or "" if that cannot be told.
func (t *taskFile) verifySource() string {
	if !t.Has("verify") {
		return ""
	}
	file := newSlicer(t.script.source)
	verify := file.field("verify")
	for _, p := range slices.Backward(verify.needs(file.pieces)) {
		if verify.text == "return "+p.name {
			return p.text
		}
	}
	return verify.text
}

// A piece is a top-level statement that gives no more than one thing a value,
// where that can be arranged. Its paths, such as "M#1.f", tell apart top-level
// locals of one name by counting them.
type piece struct {
	text, name string
	uses       []string
	sets       []string // as the file is run, by itself or in the functions that it calls
	setsLater  []string // in its functions
	isFunction bool
	isComplex  bool // some node in it is, and so it may be a search
}

// A slicer holds a task file in pieces, without its comments.
type slicer struct {
	tree   *syntax.Tree
	pieces []*piece
	result ast.Expr       // what the last statement returns, or nil
	locals map[string]int // how many have had each name so far
}

func newSlicer(source string) *slicer {
	tree, _ := syntax.Parse(withoutCommentLines(source)) // the file has been run
	file := &slicer{tree: tree, locals: map[string]int{}}
	for _, stmt := range tree.Stmts {
		if last, ok := stmt.(*ast.ReturnStmt); ok && len(last.Exprs) > 0 {
			file.result = last.Exprs[0]
			break
		}
		for _, text := range split(tree, stmt) {
			file.pieces = append(file.pieces, file.read(text))
		}
	}
	return file
}

// field returns a statement that returns the value of a key in the file's table. It has no text if that cannot be told.
func (file *slicer) field(key string) *piece {
	p := &piece{}
	if path := syntax.TopLevelPath(file.result, syntax.Scope{}); path != "" {
		p = file.read("return " + path + "." + key)
	} else if value := namedFields(file.result)[key]; value != nil {
		p = file.read("return " + textOf(file.tree, value))
	}
	p.name = key
	return p
}

func textOf(tree *syntax.Tree, n syntax.Node) string { return tree.Text(tree.Place(n).Bracketed) }

// namedFields returns the fields of a table that is spelt out, if all have names.
func namedFields(expr ast.Expr) map[string]ast.Expr {
	table, ok := expr.(*ast.TableExpr)
	if !ok {
		return nil
	}
	fields := map[string]ast.Expr{}
	for _, f := range table.Fields {
		key, ok := f.Key.(*ast.StringExpr)
		if !ok || !syntax.IsName(key.Value) {
			return nil
		}
		fields[key.Value] = f.Value
	}
	return fields
}

// split returns a statement as several, one for each name and each field that it sets.
func split(tree *syntax.Tree, stmt ast.Stmt) (texts []string) {
	switch n := stmt.(type) {
	case *ast.LocalAssignStmt:
		if len(n.Names) == len(n.Exprs) && !syntax.IsLocalFunction(n) {
			for i, name := range n.Names {
				texts = append(texts, assignments(tree, "local ", name, n.Exprs[i])...)
			}
		}
	case *ast.AssignStmt:
		for i := 0; len(n.Lhs) == len(n.Rhs) && i < len(n.Lhs); i++ {
			texts = append(texts, assignments(tree, "", textOf(tree, n.Lhs[i]), n.Rhs[i])...)
		}
	}
	if texts == nil {
		return []string{textOf(tree, stmt)}
	}
	return texts
}

func assignments(tree *syntax.Tree, local, name string, value ast.Expr) []string {
	fields := namedFields(value)
	if len(fields) == 0 {
		return []string{local + name + " = " + textOf(tree, value)}
	}
	texts := []string{local + name + " = {}"}
	byPlace := func(a, b string) int { return tree.Place(fields[a]).Start - tree.Place(fields[b]).Start }
	for _, key := range slices.SortedFunc(maps.Keys(fields), byPlace) {
		texts = append(texts, assignments(tree, "", name+"."+key, fields[key])...)
	}
	return texts
}

// read describes the next piece.
func (file *slicer) read(text string) *piece {
	outline, _ := syntax.Outline(text) // it was part of the file
	tree, _ := syntax.Parse(text)
	st := outline[0]
	p := &piece{text: text, name: strings.Join(st.Defines, ", "), isFunction: st.IsFunction}
	for c := range syntax.Nodes(tree.Stmts) {
		if c.Expr != nil {
			p.noteExpr(c)
		}
		p.isComplex = p.isComplex || isComplex(c)
	}
	if p.name == "" && p.isComplex {
		p.name = "the block that sets " + strings.Join(p.sets, ", ")
	}
	before := maps.Clone(file.locals)
	if st.Local {
		for _, name := range st.Defines {
			file.locals[name]++
		}
	}
	if st.NamesItself {
		before = file.locals
	}
	p.uses, p.setsLater = numbered(p.uses, before), numbered(p.setsLater, before)
	p.sets = numbered(append(p.sets, st.Defines...), file.locals)
	calls := numbered(st.Calls, before)
	for _, callee := range file.pieces {
		if callee.isFunction && overlap(calls, callee.sets) {
			p.sets = append(p.sets, callee.setsLater...)
		}
	}
	return p
}

func numbered(paths []string, locals map[string]int) (all []string) {
	for _, path := range paths {
		name, _, _ := strings.Cut(path, ".")
		all = append(all, fmt.Sprint(name, "#", locals[name], path[len(name):]))
	}
	return all
}

// noteExpr notes what an expression reads or sets.
func (p *piece) noteExpr(c *syntax.Cursor) {
	path := syntax.TopLevelPath(*c.Expr, c.Scope)
	if strings.Contains(path, ".") { // to read M.f is not to use all of M, which has just been noted
		p.uses = p.uses[:len(p.uses)-1]
	}
	switch call, isCall := c.Node.(*ast.FuncCallExpr); {
	case c.IsTarget:
		p.noteSet(*c.Expr, c.Scope)
	case path != "":
		p.uses = append(p.uses, path)
	case isCall && len(call.Args) > 0 && slices.Contains(mutators, syntax.TopLevelPath(call.Func, c.Scope)):
		p.noteSet(call.Args[0], c.Scope)
	}
}

func (p *piece) noteSet(expr ast.Expr, s syntax.Scope) {
	path := syntax.TopLevelPath(expr, s)
	switch item, isItem := expr.(*ast.AttrGetExpr); {
	case path == "" && isItem:
		p.noteSet(item.Object, s)
	case path == "":
	case s.Function == nil:
		p.sets = append(p.sets, path)
	default:
		p.setsLater = append(p.setsLater, path)
	}
}

// isComplex reports whether a node is an inner named function or, in a function, a while, a repeat or an inner loop.
func isComplex(c *syntax.Cursor) bool {
	switch n := c.Node.(type) {
	case *ast.WhileStmt, *ast.RepeatStmt:
		return c.Function != nil
	case *ast.NumberForStmt, *ast.GenericForStmt:
		return c.Function != nil && c.Loop != nil
	case *ast.FuncDefStmt:
		return c.Depth > 0
	case *ast.LocalAssignStmt:
		return c.Depth > 0 && syntax.IsOneFunction(n.Exprs)
	case *ast.AssignStmt:
		return c.Depth > 0 && syntax.IsOneFunction(n.Rhs)
	}
	return false
}

func (file *slicer) recurses(p *piece) bool {
	functions := slices.DeleteFunc(slices.Clone(file.pieces), func(p *piece) bool { return !p.isFunction })
	return slices.Contains(p.needs(functions), p)
}

// needs returns those of some pieces that p cannot do without, in order.
func (p *piece) needs(pieces []*piece) []*piece {
	needed := map[*piece]bool{}
	for queue := []*piece{p}; len(queue) > 0; queue = queue[1:] {
		for _, other := range pieces {
			if !needed[other] && overlap(queue[0].uses, other.sets) {
				needed[other] = true
				queue = append(queue, other)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(pieces), func(other *piece) bool { return !needed[other] })
}

// overlap reports whether a path of one list is, or lies within, a path of the other.
func overlap(some, others []string) bool {
	return slices.ContainsFunc(some, func(a string) bool {
		return slices.ContainsFunc(others, func(b string) bool {
			return strings.HasPrefix(a+".", b+".") || strings.HasPrefix(b+".", a+".")
		})
	})
}

// withoutCommentLines drops comments, and the lines that held nothing else.
func withoutCommentLines(source string) string {
	lines := strings.Split(source, "\n")
	var kept []string
	for i, code := range strings.Split(WithoutComments(source), "\n") {
		if code != "" || lines[i] == "" {
			kept = append(kept, code)
		}
	}
	return strings.Join(kept, "\n")
}

// mutators change the table that they are given.
var mutators = []string{"table.insert", "table.remove", "table.sort", "setmetatable"}
