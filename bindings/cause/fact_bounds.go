package cause

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/bindings/internal/lua"
)

// This file examines the tests that keep a search on the grid.

// examineBounds finds a row whose bound changes from maze to maze as the number of columns does, or the reverse.
func (s *observedScript) examineBounds(f *function) {
	const fewestSizes = 3
	isRow := map[*flow.Value]bool{}
	for _, c := range f.calls {
		isRow[f.position.Row.In(c)], isRow[f.position.Col.In(c)] = true, false
	}
	for _, n := range filter(s.nodes, is[*ast.RelationalOpExpr]) {
		for i, side := range n.children {
			bound := n.children[1-i]
			from := coordinateOf(side, isRow)
			row := isRow[from]
			var own, other []float64 // by how much the bound differs from each size
			for _, v := range bound.values {
				number, _ := v.Is.(lua.Number)
				rows, cols := v.Call.Flow.Maze.Size()
				if !row {
					rows, cols = cols, rows
				}
				own = distinct(append(own, float64(number)-float64(rows)))
				other = distinct(append(other, float64(number)-float64(cols)))
			}
			followsOther := len(other) == 1 && len(own) >= fewestSizes && len(valuesSeen(bound)) > 1
			if from != nil && followsOther && !isMarker(bound) {
				s.sure(swapped, bound, "%s is a %s, but %s goes by the number of %ss.",
					side.brief(), axes[row], bound.brief(), axes[!row])
			}
		}
	}
}

// isMarker reports whether a node's value was made from the place of G or H, which follows a size only by chance.
func isMarker(n *node) (is bool) {
	flow.Walk(n.values[:1], func(v *flow.Value) []*flow.Value {
		is = is || v.Name == "maze.start" || v.Name == "maze.goal"
		return v.Operands
	})
	return is
}

var axes = map[bool]string{true: "row", false: "column"}

// coordinateOf returns the one of some coordinates from which a node's first value was made by adding to it, or nil.
func coordinateOf(n *node, coordinates map[*flow.Value]bool) *flow.Value {
	if len(n.values) == 0 {
		return nil
	}
	for v := n.values[0]; ; v = v.Operands[0] {
		if _, isOne := coordinates[v]; isOne {
			return v
		}
		if v.Source() == v && !(v.Kind == flow.Operation && (v.Name == "+" || v.Name == "-")) {
			return nil
		}
	}
}

// nearestGuard returns the test that came nearest to turning a call away: one that compared its
// position with the bound that it had just reached. Failing that, it is a base case, or the
// test before the call, or else the function's first line.
func (s *observedScript) nearestGuard(f *function, c *flow.Call) *node {
	coordinates := []*flow.Value{f.position.Row.In(c).Source(), f.position.Col.In(c).Source()}
	isCoordinate := func(v *flow.Value) bool {
		isFirst := v.Is == lua.Number(f.position.Origin)
		return v.Kind != flow.Constant && slices.Contains(coordinates, v.Source()) && !isFirst
	}
	for _, call := range slices.Concat([]*flow.Call{c}, c.Callees, c.Caller.Callees) {
		for _, test := range call.Tests {
			isNear := test.Name != "==" && len(test.Operands) == 2 && test.Operands[0].Is == test.Operands[1].Is &&
				slices.ContainsFunc(test.Operands, isCoordinate)
			if n := s.at(test.Line); isNear && is[*ast.RelationalOpExpr](n) && (call == c || !call.Func.Recursive) {
				return n
			}
		}
	}
	if i := slices.IndexFunc(f.body, rejects); i >= 0 {
		return f.body[i]
	}
	if site := s.at(c.Line); site != nil && site.fn == f {
		for stmt := site.stmt(); stmt != nil; stmt = stmt.enclosing() {
			if is[*ast.IfStmt](stmt) && !stmt.children[0].holds(site) {
				return stmt
			}
		}
	}
	return f.body[0]
}

// rejects reports whether a statement is a base case for a failure, and was taken.
func rejects(stmt *node) bool {
	return is[*ast.IfStmt](stmt) && returnsFailure(last(stmt.children)) && last(stmt.children).ran
}

// returnsFailure reports whether a statement returns nothing, or a usual sign of failure.
func returnsFailure(stmt *node) bool {
	failures := []string{"false", "nil", "0", "-1", "math.huge"}
	return is[*ast.ReturnStmt](stmt) && (len(stmt.children) == 0 || slices.Contains(failures, stmt.children[0].text))
}
