package cause

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file finds where a value came from that the script could not use.

func (s *observedScript) explainError(run *flow.Flow) {
	failed := s.at(run.Error.Line)
	if failed == nil {
		return
	}
	for i, operand := range run.Error.Operands {
		switch {
		case operand.Is == lua.Nil:
			s.explainNil(operand, failed)
			return
		case i == 0 && is[*ast.AttrGetExpr](failed) && lua.TypeName(operand.Is) != "table":
			s.explainNoTable(operand, failed)
			return
		case isFraction(operand):
			s.explainFraction(operand, failed)
		}
	}
}

func (s *observedScript) explainNil(v *flow.Value, failed *node) {
	source := v.Source()
	n := s.at(source.Line)
	switch {
	case n == nil:
	case source.Kind == flow.Result && s.at(source.Call.End) != nil:
		s.explainNoResult(source.Call, failed)
	case source.Kind == flow.Constant && is[*ast.ReturnStmt](n.parent):
		s.sure(wrongValue, n, "%s returns nil here, and line %d cannot use that.", source.Call, failed.line)
	case source.Kind == flow.Read && source.Place.Storage == flow.Entry && n.isIndex():
		s.explainMissingEntry(source, n, failed)
	case source.Kind == flow.Read && source.Place.Storage == flow.Global && len(source.Operands) == 0:
		s.sure(wrongName, n, "Nothing has given %s a value by this line, so it is nil.", source.Place.Name)
	case source.Kind == flow.Argument && s.at(source.Call.Line) != nil:
		site := s.at(source.Call.Line)
		name := source.Call.Func.Params[slices.Index(source.Call.Args, source)]
		s.sure(wrongName, site, "This call gives %s no value for %s, so that is nil on line %d.",
			source.Call.Func.Name, name, failed.line)
	}
}

// explainNoTable tells where a value was made that is indexed, and is no table.
func (s *observedScript) explainNoTable(v *flow.Value, failed *node) {
	from := v
	for from.Kind != flow.Write && from.Source() != from {
		from = from.Operands[0]
	}
	if n := s.at(from.Line); n != nil && n.line != failed.line {
		s.sure(wrongValue, n, "%sLine %d needs %s to be a table, and it is %s. That value comes from here.",
			s.where(v.Call), failed.line, failed.children[0].brief(), lua.Summary(v.Is))
	}
}

func (s *observedScript) explainNoResult(c *flow.Call, failed *node) {
	end := s.at(c.End)
	if is[*ast.ReturnStmt](end) {
		s.sure(wrongValue, end, "%s returns no value here, and line %d needs one.", c, failed.line)
	} else if f := s.funcOf(c); f != nil && len(f.body) > 0 {
		s.note(missingReturn, last(f.body),
			"%s comes to its end without a return, so line %d gets nil from it.", c, failed.line)
	}
}

// explainMissingEntry tells of a read that found nothing. If the key was compared with a bound, that let it through.
func (s *observedScript) explainMissingEntry(read *flow.Value, n, failed *node) {
	table, key := n.children[0].brief(), read.Via[1]
	if isFraction(key) {
		s.explainFraction(key, n)
		return
	}
	text := fmt.Sprintf("%sLine %d reads %s[%s], and %s has nothing under that key.",
		s.where(read.Call), n.line, table, lua.Summary(key.Is), table)
	switch list := s.at(read.Via[0].Source().Line); {
	case key.Is == lua.Number(0) && is[*ast.TableExpr](list) && len(list.children) > 0:
		s.sure(missingEntry, n, "%s The items of a list in { } count from 1.", text)
	case n.children[1].text == "-1":
		s.sure(missingEntry, n, "%s In Lua, -1 does not count from the end.", text)
	default:
		s.note(missingEntry, n, "%s", text)
	}
}

func isFraction(v *flow.Value) bool {
	n, isNumber := v.Is.(lua.Number)
	return isNumber && float64(n) != math.Trunc(float64(n))
}

func (s *observedScript) explainFraction(v *flow.Value, failed *node) {
	flow.Walk([]*flow.Value{v}, func(from *flow.Value) []*flow.Value {
		if !isFraction(from) {
			return nil
		}
		if n := s.at(from.Line); from.Name == "/" && n != nil {
			const text = "%s%s is %s, and line %d needs a whole number. In Lua, / does not round, and math.floor does."
			s.sure(wrongDivision, n, text, s.where(from.Call), n.brief(), lua.Summary(from.Is), failed.line)
		}
		return from.Operands
	})
}

// examineTest finds a test that cannot tell apart the values that it is given.
func (s *observedScript) examineTest(n *node) {
	switch {
	case n.parent == nil || n.isLiteral():
	case n.isCondition() && n.onlyType() == "number" && !n.isParam():
		if seen := valuesSeen(n); slices.Contains(seen, "0") || slices.Contains(seen, "-1") {
			const text = "%s was %s here. To Lua every number is true, even 0."
			s.note(numberAsTest, n, text, n.brief(), plaintext.List(seen, "or"))
		}
	case n.isEquality() && !slices.Contains(n.outcomes("==", 0), true):
		s.explainUnequal(n)
	}
}

// explainUnequal says why the two sides of a comparison were never equal, if they cannot be.
func (s *observedScript) explainUnequal(n *node) {
	left, right := n.children[0], n.children[1]
	switch types := []string{left.onlyType(), right.onlyType()}; {
	case types[0] != types[1] && !slices.Contains(types, "") && !slices.Contains(types, "nil"):
		s.note(unequalTypes, n, "This compares a %s with a %s, and those are never equal.", types[0], types[1])
	case len(left.values) > 0 && s.isNeverStored(right):
		const text = "%s is never %s, as nothing stores that. It was %s."
		s.sure(wrongComparison, n, text, left.brief(), right.text, plaintext.List(valuesSeen(left), "or"))
	case types[0] == "table" && types[1] == "table":
		const text = "%s and %s are two tables, and == is true only for the very same table."
		s.sure(unequalTypes, n, text, left.brief(), right.brief())
	}
}

// onlyType returns the name of the type of all the values that n gave, or "" if there is not just one.
func (n *node) onlyType() (name string) {
	for _, v := range n.values {
		if name != "" && name != lua.TypeName(v.Is) {
			return ""
		}
		name = lua.TypeName(v.Is)
	}
	return name
}

// isParam reports whether n is a parameter, which a test may be asking after in case it was left out.
func (n *node) isParam() bool { return slices.Contains(n.fn.params, n.text) }

// isNeverStored reports whether n is a string that the script only ever compares with, and that no maze holds.
func (s *observedScript) isNeverStored(n *node) bool {
	text, isString := n.ast.(*ast.StringExpr)
	if !isString || strings.Contains(" #HG*<>^v", text.Value) && text.Value != "" || s.runs[0].Maze.HasTiles() {
		return false
	}
	return !slices.ContainsFunc(s.nodes[1:], func(other *node) bool {
		same, isString := other.ast.(*ast.StringExpr)
		return isString && other.isLiteral() && !is[*ast.RelationalOpExpr](other.parent) &&
			strings.Contains(same.Value, text.Value) && (text.Value != "" || same.Value == "")
	})
}
