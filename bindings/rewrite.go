package bindings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// This file rewrites a script for a quiz, and moves no line: to run as a beginner may think that it does, or on
// other inputs. The recursive functions are given by the lines on which they are defined.

// hidden is the variable that a rewritten script adds.
const hidden = "mazelab_hidden"

// WithNothingAfterCalls returns the script as if a recursive function ran no further
// statement once it had made a recursive call.
func (s *Script) WithNothingAfterCalls(recursive []int) *Script {
	count := fmt.Sprintf("%s = %[1]s + 1 local %[1]s_then = %[1]s", hidden)
	check := fmt.Sprintf(" if %s ~= %[1]s_then then return end ", hidden)
	return s.edited(func(tree *syntax.Tree) []syntax.Edit {
		edits := []syntax.Edit{declareHidden(tree, "0")}
		var checks []syntax.Edit
		for c := range syntax.Nodes(tree.Stmts) {
			span := tree.Place(c.Node).Span
			if f, _ := c.Node.(*ast.FunctionExpr); isAmong(f, recursive) {
				edits = append(edits, prologue(tree, f, count))
			}
			if c.Stmt != nil && isAmong(c.Function, recursive) && !strings.HasPrefix(tree.Text(span), "elseif") {
				checks = append(checks, syntax.Insert(span.Start, check))
			}
		}
		return append(edits, checks...)
	})
}

// WithOneFrame returns the script as if all the calls of a recursive function shared its parameters and locals.
func (s *Script) WithOneFrame(recursive []int) *Script {
	return s.edited(func(tree *syntax.Tree) []syntax.Edit {
		edits := []syntax.Edit{declareHidden(tree, "{}")}
		field := func(f *ast.FunctionExpr, name string) string {
			return fmt.Sprintf("%s.%s_%d", hidden, name, tree.Place(f).Start)
		}
		share := func(f *ast.FunctionExpr, at int, names ...string) {
			for _, name := range names {
				if isAmong(f, recursive) {
					edits = append(edits, syntax.Insert(at, fmt.Sprintf(" %s = %s ", field(f, name), name)))
				}
			}
		}
		for c := range syntax.Nodes(tree.Stmts) {
			place := tree.Place(c.Node)
			switch n := c.Node.(type) {
			case *ast.IdentExpr:
				v := c.Lookup(n.Value)
				if v != nil && isAmong(v.Function, recursive) && v.Name != "self" && v.Name != "arg" {
					edits = append(edits, syntax.Edit{Span: place.Span, Text: field(v.Function, v.Name)})
				}
			case *ast.LocalAssignStmt:
				share(c.Function, place.End, n.Names...)
			case *ast.NumberForStmt:
				share(c.Function, place.Blocks[0].Start, n.Name)
			case *ast.GenericForStmt:
				share(c.Function, place.Blocks[0].Start, n.Names...)
			case *ast.FunctionExpr:
				share(n, place.Blocks[0].Start, n.ParList.Names...)
			}
		}
		return edits
	})
}

func isAmong(f *ast.FunctionExpr, lines []int) bool {
	return f != nil && slices.Contains(lines, f.Line())
}

// declareHidden gives the hidden variable a value, before the first statement.
func declareHidden(tree *syntax.Tree, value string) syntax.Edit {
	return syntax.Insert(tree.Place(tree.Stmts[0]).Start, fmt.Sprintf("local %s = %s; ", hidden, value))
}

// WithInputs returns the script with each of its inputs as change gives it. Those are the
// whole numbers from 2 up that are written outside any function or table, such as the 5 of fib(5).
func (s *Script) WithInputs(change func(int) int) *Script {
	return s.edited(func(tree *syntax.Tree) (edits []syntax.Edit) {
		var inputs []syntax.Span
		for c := range syntax.Nodes(tree.Stmts) {
			span := tree.Place(c.Node).Span
			switch c.Node.(type) {
			case *ast.NumberExpr:
				if c.Function == nil {
					inputs = append(inputs, span)
				}
			case *ast.TableExpr:
				inputs = slices.DeleteFunc(inputs, func(input syntax.Span) bool { return input.Start > span.Start })
			}
		}
		for _, span := range inputs {
			if n, err := strconv.Atoi(tree.Text(span)); err == nil && n >= 2 {
				edits = append(edits, syntax.Edit{Span: span, Text: strconv.Itoa(change(n))})
			}
		}
		return edits
	})
}

// edited returns the script with some edits made. One that does not parse, or has no statement, stays as it is.
func (s *Script) edited(edits func(*syntax.Tree) []syntax.Edit) *Script {
	tree, err := syntax.Parse(s.source)
	if err != nil || len(tree.Stmts) == 0 {
		return s
	}
	return s.withSource(syntax.Apply(s.source, edits(tree)...))
}
