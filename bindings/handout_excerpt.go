package bindings

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// An excerpt is a task's verify, with as little of its file as it can run with.
type excerpt struct {
	statements      string // to stand above the table
	value           string // of the key; "" if the task has no verify
	names, searches []string
}

func (t *taskFile) excerptVerify() (e excerpt, err error) {
	if !t.Has("verify") {
		return e, nil
	}
	file := takeApart(t.script.source)
	verify, answer := file.keys["verify"], file.keys[t.answerKey()]
	if verify == nil || answer == nil && t.Has(t.answerKey()) {
		return e, t.mistake("verify",
			"for a handout, the file must end with its table, as in: return { format = %d, verify = ... }", taskFormat)
	}
	e.value = strings.TrimPrefix(verify.text, "return ")
	model := file.needs(answer)
	for _, p := range append(file.needs(verify), verify) {
		searches := p.isInvolved || file.recurses(p)
		isAnswer := answer != nil &&
			(answer.text == "return "+p.name || strings.Contains(answer.text, "return "+p.name+"("))
		if slices.Contains(model, p) && (searches || isAnswer) {
			return e, t.mistake("verify",
				"verify uses %s, as answer does, so a handout would give students the model. "+
					"Take what answer returned as a second parameter instead: "+
					"verify = function(answer, want) ... end", p.name)
		}
		if p != verify {
			e.statements += p.text + "\n\n"
		}
		if p.name != "" && !slices.Contains(e.names, p.name) {
			e.names = append(e.names, p.name)
		}
		if p.name != "" && searches {
			e.searches = append(e.searches, p.name)
		}
	}
	return e, nil
}

// verifySource returns the statement that defines verify, or "" if that cannot be told.
func (t *taskFile) verifySource() string {
	if !t.Has("verify") {
		return ""
	}
	file := takeApart(t.script.source)
	verify := file.keys["verify"]
	if verify == nil {
		return ""
	}
	for _, p := range slices.Backward(file.needs(verify)) {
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
	sets       []string // as the file is run
	setsLater  []string // in its functions
	runs       []string // what it calls as the file is run
	isFunction bool
	isInvolved bool // it has a while, a repeat, one loop inside another, or a named function inside it
}

// A pieces is a task file, without its comments.
type pieces struct {
	list   []*piece
	keys   map[string]*piece // verify and answer, each as a return statement
	locals map[string]int    // how many have had each name so far
}

func takeApart(source string) *pieces {
	file := &pieces{keys: map[string]*piece{}, locals: map[string]int{}}
	tree, _ := syntax.Parse(withoutCommentLines(source)) // the file has been run
	for _, stmt := range tree.Stmts {
		if last, ok := stmt.(*ast.ReturnStmt); ok && len(last.Exprs) > 0 {
			file.readKeys(tree, last.Exprs[0])
			continue
		}
		for _, text := range split(tree, stmt) {
			file.list = append(file.list, file.read(text))
		}
	}
	return file
}

func (file *pieces) readKeys(tree *syntax.Tree, returned ast.Expr) {
	for _, key := range []string{"verify", "answer", "want"} {
		value := ""
		if path := syntax.TopLevelPath(returned, syntax.Scope{}); path != "" {
			value = path + "." + key
		} else if fields := namedFields(returned); fields[key] != nil {
			value = textOf(tree, fields[key])
		}
		if value != "" {
			file.keys[key] = file.read("return " + value)
			file.keys[key].name = key
		}
	}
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
func (file *pieces) read(text string) *piece {
	outline, _ := syntax.Outline(text) // it was part of the file
	tree, _ := syntax.Parse(text)
	st := outline[0]
	p := &piece{text: text, name: strings.Join(st.Defines, ", "), isFunction: st.IsFunction, runs: st.Calls}
	syntax.Walk(tree.Stmts, syntax.Visitor{Expr: p.noteRead, Target: p.noteTarget, Stmt: p.noteStatement})
	if p.name == "" && p.isInvolved {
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
	p.uses, p.runs, p.setsLater = numbered(p.uses, before), numbered(p.runs, before), numbered(p.setsLater, before)
	p.sets = numbered(append(p.sets, st.Defines...), file.locals)
	return p
}

func numbered(paths []string, locals map[string]int) (all []string) {
	for _, path := range paths {
		name, _, _ := strings.Cut(path, ".")
		all = append(all, fmt.Sprint(name, "#", locals[name], path[len(name):]))
	}
	return all
}

// noteRead keeps only the longest path: to read M.f is not to use all of M.
func (p *piece) noteRead(expr ast.Expr, s syntax.Scope) ast.Expr {
	if path := p.takePath(expr, s); path != "" {
		p.uses = append(p.uses, path)
	} else if call, ok := expr.(*ast.FuncCallExpr); ok && len(call.Args) > 0 &&
		slices.Contains(mutators, syntax.TopLevelPath(call.Func, s)) {
		p.noteSet(call.Args[0], s)
	}
	return expr
}

func (p *piece) noteTarget(expr ast.Expr, s syntax.Scope) ast.Expr {
	p.takePath(expr, s)
	p.noteSet(expr, s)
	return expr
}

// takePath returns the path of an expression, and forgets the shorter one that it goes on from.
func (p *piece) takePath(expr ast.Expr, s syntax.Scope) string {
	path := syntax.TopLevelPath(expr, s)
	if strings.Contains(path, ".") {
		p.uses = p.uses[:len(p.uses)-1]
	}
	return path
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

func (p *piece) noteStatement(stmt ast.Stmt, s syntax.Scope) []ast.Stmt {
	involved := false
	switch n := stmt.(type) {
	case *ast.WhileStmt, *ast.RepeatStmt:
		involved = s.Function != nil
	case *ast.NumberForStmt, *ast.GenericForStmt:
		involved = s.Function != nil && s.Loop != nil
	case *ast.FuncDefStmt:
		involved = s.Depth > 0
	case *ast.LocalAssignStmt:
		involved = s.Depth > 0 && syntax.IsOneFunction(n.Exprs)
	case *ast.AssignStmt:
		involved = s.Depth > 0 && syntax.IsOneFunction(n.Rhs)
	}
	p.isInvolved = p.isInvolved || involved
	return []ast.Stmt{stmt}
}

func (file *pieces) recurses(p *piece) bool {
	functions := pieces{list: slices.DeleteFunc(slices.Clone(file.list), func(p *piece) bool { return !p.isFunction })}
	return slices.Contains(functions.needs(p), p)
}

// needs returns the pieces that one cannot do without, in order.
func (file *pieces) needs(root *piece) []*piece {
	needed := map[*piece]bool{}
	var follow func(*piece)
	follow = func(user *piece) {
		for _, p := range file.list {
			if !needed[p] && overlap(user.uses, file.effects(p)) {
				needed[p] = true
				follow(p)
			}
		}
	}
	if root != nil {
		follow(root)
	}
	return slices.DeleteFunc(slices.Clone(file.list), func(p *piece) bool { return !needed[p] })
}

// effects returns what running a piece sets, by itself or in the functions that it calls.
func (file *pieces) effects(p *piece) []string {
	sets := p.sets
	for _, callee := range file.list {
		if callee.isFunction && overlap(p.runs, callee.sets) {
			sets = slices.Concat(sets, callee.setsLater)
		}
	}
	return sets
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
