package mend

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/engine/lazy"
)

// This file mends the directions that a search tries.

func (m *mender) mendDirections() {
	for _, st := range m.stmts {
		if _, returns := st.Stmt.(*ast.ReturnStmt); !returns && !strings.Contains(st.text, "--") && !strings.HasPrefix(st.text, "local") {
			m.mirrorStmt(st)
		}
		if !strings.Contains(st.text, "\n") && slices.ContainsFunc(m.within(st.span), m.isDiagonal) {
			m.offer(offer{kind: Direction, cost: 1.6, group: "diagonal", enablesOther: true}, put(st.span, ""))
		}
	}
	for _, e := range m.exprs {
		switch node := e.Expr.(type) {
		case *ast.TableExpr:
			m.completeList(e, node)
		case *ast.FuncCallExpr:
			m.redirect(e, node)
			m.keepToSides(e, node)
		}
		m.mirrorOperand(e)
	}
}

var (
	step = lazy.Regexp(`([\w.\[\]]+) ?([+-]) ?1\b`)
	// The tests that a step stays on the grid, going up or left and going down or right.
	nearEdge = lazy.Regexp(`([\w.]+)( ?- ?1 ?>= ?0| ?> ?0| ?~= ?0| ?>= ?1)\b`)
	farEdge  = lazy.Regexp(`([\w.]+)( ?\+ ?1 ?< ?[\w.#]+| ?(<|~=) ?[\w.#]+ ?- ?1\b)`)
)

// mirrored returns some code that steps one way along one axis, made to step the
// other way. It returns nothing if the code is of another kind, or the script has that way already.
func (m *mender) mirrored(code string) (ways []string) {
	const edge = "\x00"
	bare := farEdge().ReplaceAllString(nearEdge().ReplaceAllString(code, "$1"+edge), "$1"+edge)
	steps := step().FindAllStringSubmatch(bare, -1)
	if len(steps) == 0 {
		return nil
	}
	name, sign := steps[0][1], steps[0][2]
	opposite := name + " " + map[string]string{"+": "-", "-": "+"}[sign] + " 1"
	if strings.Contains(strings.ReplaceAll(farEdge().ReplaceAllString(nearEdge().ReplaceAllString(m.Source, ""), ""), " ", ""), strings.ReplaceAll(opposite, " ", "")) {
		return nil
	}
	turned := strings.ReplaceAll(bare, steps[0][0], opposite)
	if sign == "+" || !strings.Contains(turned, edge) {
		return []string{strings.ReplaceAll(turned, edge, " > 0")}
	}
	for size := range m.sizes {
		ways = append(ways, strings.ReplaceAll(turned, edge, " < "+size+" - 1"))
	}
	slices.Sort(ways)
	return ways
}

func (m *mender) mirrorStmt(st *stmt) {
	if strings.Count(st.text, "\n") > 6 || strings.Contains(st.text, "function") || !m.holdsRecursion(st.span) && !strings.Contains(st.text, "{") {
		return
	}
	for _, way := range m.mirrored(st.text) {
		m.offer(offer{kind: Direction, cost: 2, group: fmt.Sprint(st.scope.Depth), line: m.lineAt(st.span.Start), enablesOther: true}, m.before(st, way))
	}
}

// mirrorOperand adds a term to a sum, or an alternative to an "or", of recursive calls.
func (m *mender) mirrorOperand(e *expr) {
	join := ", "
	switch parent := e.parentNode().(type) {
	case *ast.ArithmeticOpExpr:
		join = " + "
	case *ast.LogicalOpExpr:
		join = " " + parent.Operator + " "
	case *ast.TableExpr:
	case *ast.FuncCallExpr:
		if m.called(parent) != "math.min" {
			return
		}
	default:
		return
	}
	if _, isTable := e.Expr.(*ast.TableExpr); isTable || m.holdsRecursion(e.span) && e == m.outermost(e) {
		for _, way := range m.mirrored(m.text(e.Expr)) {
			m.offer(offer{kind: Direction, cost: 2, group: join, enablesOther: true}, put(at(m.Place(e.Expr).Bracketed.End), join+way))
		}
	}
}

// compass lists the four directions in each of the ways that a list of them is written.
var compass = [][]string{
	{"maze.UP", "maze.DOWN", "maze.LEFT", "maze.RIGHT"},
	{"{ -1, 0 }", "{ 1, 0 }", "{ 0, -1 }", "{ 0, 1 }"},
	{"0", "90", "180", "-90"},
}

// completeList adds to a list of directions those that it lacks.
func (m *mender) completeList(e *expr, list *ast.TableExpr) {
	tight := strings.NewReplacer(" ", "", "270", "-90", "-180", "180").Replace
	for _, all := range compass {
		missing := slices.Clone(all)
		for _, field := range list.Fields {
			missing = slices.DeleteFunc(missing, func(way string) bool { return tight(way) == tight(m.text(field.Value)) })
		}
		if n := len(missing); n == 1 || n == 2 {
			last := m.Place(list.Fields[len(list.Fields)-1].Value).Bracketed
			m.offer(offer{kind: Direction, cost: 1.8}, put(at(last.End), ", "+strings.Join(missing, ", ")))
		}
	}
}

// isDiagonal reports whether an expression is a recursive call that steps along both axes.
func (m *mender) isDiagonal(e *expr) bool {
	call, ok := e.Expr.(*ast.FuncCallExpr)
	return ok && m.recurses(call) && len(call.Args) > 1 && step().MatchString(m.text(call.Args[0])) && step().MatchString(m.text(call.Args[1]))
}

// keepToSides guards a call that two loops send to all eight neighbours.
func (m *mender) keepToSides(e *expr, call *ast.FuncCallExpr) {
	inner, ok := e.scope.Loop.(*ast.NumberForStmt)
	if !ok || !m.recurses(call) || m.text(inner.Init) != "-1" || len(inner.Stmts) == 0 {
		return
	}
	loop := m.stmts[slices.IndexFunc(m.stmts, func(st *stmt) bool { return st.Stmt == inner })]
	if outer, ok := loop.scope.Loop.(*ast.NumberForStmt); ok {
		body := m.Place(inner).Blocks[0]
		m.offer(offer{kind: Direction, cost: 1.6, line: m.lineAt(e.span.Start)},
			put(at(body.Start), fmt.Sprintf(" if %s == 0 or %s == 0 then", outer.Name, inner.Name)), put(at(body.End), "end "))
	}
}

// redirect points a recursive call at each neighbour of its function's cell.
func (m *mender) redirect(e *expr, call *ast.FuncCallExpr) {
	if !m.recurses(call) || e.scope.Function == nil {
		return
	}
	for i := 1; i < len(call.Args); i++ {
		first, second := m.exprOf[call.Args[i-1]], m.exprOf[call.Args[i]]
		if !step().MatchString(first.text + " " + second.text) {
			continue
		}
		a, b := step().ReplaceAllString(first.text, "$1"), step().ReplaceAllString(second.text, "$1")
		for _, way := range [][2]string{{a + " - 1", b}, {a + " + 1", b}, {a, b + " - 1"}, {a, b + " + 1"}} {
			m.offer(offer{kind: Direction, cost: 1.9}, put(first.span, way[0]), put(second.span, way[1]))
		}
	}
}
