package debug

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
)

// This file turns a change to one of a script's tables into a definition.

// largestTable is the most bytes of a table that are worth writing into a script.
const largestTable = 16 << 10

// A TableChange is what an input did to a table that a script defines.
type TableChange struct {
	name          string
	before, after bindings.Data
}

// WatchTables notes the tables of a script that hold plain data. The function
// that it returns gives those that have changed since.
func (p *Prompt) WatchTables(ctx context.Context, s *bindings.Script) func() []TableChange {
	return p.watchTables(s, func(name string, limit int) (bindings.Data, error) { return p.Data(ctx, name, limit) })
}

func (p *Prompt) watchTables(s *bindings.Script, get func(string, int) (bindings.Data, error)) func() []TableChange {
	var watched []TableChange
	for _, st := range p.textOf(s).statements {
		for _, name := range st.Defines {
			if st.IsFunction || slices.ContainsFunc(watched, func(c TableChange) bool { return c.name == name }) {
				continue
			}
			if before, _ := get(name, largestTable); before.IsTable {
				watched = append(watched, TableChange{name: name, before: before})
			}
		}
	}
	return func() (changes []TableChange) {
		for _, c := range watched {
			c.after, _ = get(c.name, largestTable)
			if c.after.IsTable && c.after.Literal() != c.before.Literal() {
				changes = append(changes, c)
			}
		}
		return changes
	}
}

// isConstant reports whether a statement defines values that are no functions, and calls nothing to do so.
func (st statement) isConstant() bool {
	return !definesNothing(st) && !st.IsFunction && len(st.Calls) == 0
}

// AlterAll is like [Prompt.Alter], but also redefines the tables that the input has changed. That leaves out
// a table that the script computes or fills, and one that its own functions may have been working with.
func (p *Prompt) AlterAll(
	ctx context.Context, s *bindings.Script, input string, tables []TableChange,
) (*bindings.Script, []Change, error) {
	altered, changes, err := p.Alter(s, input)
	for _, c := range tables {
		if err != nil || constant(ctx, s, c.name).Literal() != c.before.Literal() || p.mayFill(s, input, c.name) {
			continue
		}
		now := constant(ctx, altered, c.name)
		if !now.IsTable || now.Literal() == c.after.Literal() { // the input's own definitions have seen to it
			continue
		}
		typed := slices.Clone(p.typed)
		next, more, err := p.Alter(altered, c.name+" = "+respelled(p.textOf(altered), c.name, now, c.after))
		if err != nil || constant(ctx, next, c.name).Literal() != c.after.Literal() {
			p.typed = typed
			continue
		}
		altered = next
		isKnown := func(c Change) bool { return slices.Contains(changes, c) }
		changes = append(changes, slices.DeleteFunc(more, isKnown)...)
	}
	return altered, changes, err
}

// constant returns the value that a name gets from the constant definitions of a script alone.
func constant(ctx context.Context, s *bindings.Script, name string) bindings.Data {
	scratch := bindings.NewPrompt(io.Discard, nil)
	defer scratch.Close()
	scratch.SetWalk(engine.NewWalk(engine.Plain(0, engine.Limits{})))
	for _, st := range parse(s.Source()).statements {
		if st.isConstant() {
			scratch.Eval(ctx, st.Text)
		} else if !definesNothing(st) {
			scratch.Eval(ctx, st.name()+" = nil")
		}
	}
	data, _ := scratch.Data(ctx, name, largestTable)
	return data
}

// mayFill reports whether an input can reach functions of a script that use a table and that store in tables,
// as a search does with its memo. It cannot be told from the values whether a change was theirs.
func (p *Prompt) mayFill(s *bindings.Script, input, name string) bool {
	script := p.textOf(s)
	var calls []string
	for _, st := range parse(asStatements(input)).statements {
		calls = append(calls, st.Uses...)
	}
	reached := dependencies(calls, slices.Concat(script.statements, p.typed.newest()))
	uses, stores := slices.Contains(calls, name), false
	for _, st := range script.statements {
		if !st.DefinesAny(reached) {
			continue
		}
		uses = uses || slices.Contains(st.Uses, name)
		stores = stores || st.storesInTables()
	}
	return uses && stores
}

// asStatements returns an input with "return" before it, if it is an expression.
func asStatements(input string) string {
	if parse(input).err != nil {
		return "return " + input
	}
	return input
}

// storesInTables reports whether a function in the statement sets an entry of any table.
func (st statement) storesInTables() bool {
	tree, _ := syntax.Parse(st.Text) // it was part of a script
	for c := range syntax.Nodes(tree.Stmts) {
		if _, isEntry := c.Node.(*ast.AttrGetExpr); isEntry && c.IsTarget && c.Function != nil {
			return true
		}
	}
	return st.UsesAny([]string{"table.insert", "table.remove", "table.sort", "rawset"})
}

// respelled returns the literal of a table's new value. An item that its definition
// has already is written as it is there, so that maze.UP does not become 90.
func respelled(script *text, name string, old, now bindings.Data) string {
	def, isDefined := script.lastDefinition([]string{name})
	if !isDefined {
		return now.Literal()
	}
	spellings := map[string]string{}
	if items := def.itemsOf(name); old.IsList() && len(items) == len(old.Items) {
		for i, item := range old.Items {
			spellings[item.Literal()] = items[i]
		}
	}
	return now.LiteralWith(func(item bindings.Data) string { return cmp.Or(spellings[item.Literal()], item.Literal()) })
}

// itemsOf returns the text of each item in the list that a definition gives to a name, if it spells one out.
func (st statement) itemsOf(name string) (items []string) {
	tree, _ := syntax.Parse(st.asGlobal()) // it was part of a script
	i := slices.Index(st.Defines, name)
	assignment, isAssignment := tree.Stmts[0].(*ast.AssignStmt)
	if !isAssignment || len(assignment.Rhs) != len(st.Defines) {
		return nil
	}
	table, _ := assignment.Rhs[i].(*ast.TableExpr)
	for _, field := range cmp.Or(table, &ast.TableExpr{}).Fields {
		if field.Key != nil {
			return nil
		}
		items = append(items, tree.Text(tree.Place(field.Value).Bracketed))
	}
	return items
}

// WithLastValue returns an input with the last value written out in its definitions,
// since a script that they went into would not have that variable.
func (p *Prompt) WithLastValue(ctx context.Context, input string) string {
	if !strings.Contains(input, bindings.LastValue) {
		return input
	}
	var edits []syntax.Edit
	for _, st := range parse(input).statements {
		if slices.Contains(st.Defines, bindings.LastValue) {
			break
		}
		if definesNothing(st) || st.IsFunction || !slices.Contains(st.Uses, bindings.LastValue) {
			continue
		}
		last, err := p.Data(ctx, bindings.LastValue, largestTable)
		if err != nil {
			break
		}
		tree, _ := syntax.Parse(st.Text) // it was part of the input
		for c := range syntax.Nodes(tree.Stmts) {
			if c.Expr == nil || c.IsTarget || syntax.TopLevelPath(*c.Expr, c.Scope) != bindings.LastValue {
				continue
			}
			span, literal := tree.Place(c.Node).Span, last.Literal()
			if !strings.HasSuffix(st.Text[:span.Start], "= ") || span.End < len(st.Text) {
				literal = "(" + literal + ")"
			}
			span.Start, span.End = span.Start+st.Start, span.End+st.Start
			edits = append(edits, syntax.Edit{Span: span, Text: literal})
		}
	}
	return syntax.Apply(input, edits...)
}
