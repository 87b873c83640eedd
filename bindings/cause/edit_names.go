package cause

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file replaces names, and the arguments of calls.

// confusables lists the library's names that are taken for one another.
var confusables = [][]string{
	{"maze.is_free", "maze.is_wall", "maze.is_outside", "maze.is_goal"},
	{"maze.UP", "maze.DOWN", "maze.LEFT", "maze.RIGHT"},
	{"maze.start", "maze.position", "maze.goal"},
	{"maze.mark", "maze.unmark", "maze.visit"},
	{"maze.build", "maze.carve"},
	{"maze.face", "maze.turn"},
	{"math.min", "math.max"},
}

func (m *mutator) replaceName(n *node) {
	isCallee := is[*ast.FuncCallExpr](n.parent) && n.parent.children[0] == n && n.parent.called() == n.library()
	if n.parent.isPath() || is[*ast.FunctionExpr](n.parent) {
		return
	}
	if name := n.library(); isLibrary(name) {
		for _, names := range confusables {
			if slices.Contains(names, name) {
				m.replace(n, wrongName, common, names...)
			} else if !slices.Contains(slices.Concat(confusables...), name) {
				m.replace(n, wrongName, common, plaintext.Nearest(name, names))
			}
		}
		return
	}
	if isCallee {
		for _, name := range slices.Concat(confusables...) { // such as min for math.min
			if lastName(name) == n.text && n.parent.callee == nil {
				m.replace(n, wrongName, likely, name)
			}
		}
		for _, f := range m.funcs[1:] {
			if callee := n.parent.callee; f.name != "" && (callee == nil || len(f.params) == len(callee.params)) {
				m.replace(n, wrongName, common, strings.TrimSuffix(n.text, lastName(n.text))+f.name)
			}
		}
		return
	}
	types := filter(m.types[n.text], func(name string) bool { return name != "nil" })
	isUnset := m.isUnset(n.text)
	for _, other := range m.names(n) {
		isAlike := slices.ContainsFunc(m.types[other], func(name string) bool { return slices.Contains(types, name) })
		switch {
		case isUnset:
			o := offer{kind: wrongName, cost: common, at: n, like: n.text + other}
			if plaintext.Nearest(n.text, []string{other}) != "" {
				o.cost = likely
			}
			m.offer(o, put(n, other))
		case m.arePartners(n.text, other) && (isAlike || len(m.types[other]) == 0 || len(types) == 0):
			m.replaceByPartner(n, other)
		case isAlike:
			m.replace(n, wrongName, rare, other)
		}
	}
	if n.has("table") && (is[*ast.FuncCallExpr](n.parent) || n.parent.isStmt()) && !n.isTarget {
		m.replace(n, copyForOriginal, rare, "{ unpack("+n.text+") }")
	}
}

// isUnset reports whether a global or a field was only ever read as nil, or only ever assigned to.
func (m *mutator) isUnset(path string) bool {
	return !slices.ContainsFunc(m.nodes, func(n *node) bool {
		hasValue := slices.ContainsFunc(n.made, func(v *flow.Value) bool { return v.Is != lua.Nil })
		return n.text == path && (n.scope.Lookup(path) != nil || !n.isTarget && (hasValue || n.parent.ran && !n.ran))
	})
}

// replaceByPartner offers the height for the width, or the column for the row. Like sites are exchanged both ways.
func (m *mutator) replaceByPartner(n *node, other string) {
	user := n.parent
	if base, _ := split(user); base == n {
		user = user.parent
	}
	pair := fmt.Sprint(min(n.text, other), max(n.text, other), n.fn.Start)
	o := offer{kind: swapped, cost: common, at: n, like: pair + shape(user)}
	isBound := is[*ast.RelationalOpExpr](user) || is[*ast.NumberForStmt](user)
	if isBound && !slices.Contains(n.fn.params, n.text) {
		o.cost, o.like = likely, pair
		m.offer(offer{kind: swapped, cost: common, at: n, like: pair + "last"}, put(n, fitted(n, other+" - 1")))
	}
	m.offer(o, put(n, other))
}

// useOtherSize replaces a bound by the maze's other size, which it first has to ask for.
func (m *mutator) useOtherSize(fact *fact) {
	for _, bound := range fact.nodes {
		size, _ := split(bound)
		for _, name := range []string{"maze_rows", "maze_cols"} {
			edits := []syntax.Edit{put(size, name)}
			if bound == fact.nodes[0] {
				edits = append(edits, m.before(m.funcs[0].body[0], "local maze_rows, maze_cols = maze.size()"))
			}
			m.offer(offer{kind: fact.kind, cost: likely, at: bound, like: name}, edits...)
		}
	}
}

// names returns the variables that are visible at n, and the fields of those that the script uses anywhere.
func (m *mutator) names(n *node) (names []string) {
	for v := n.scope.Newest; v != nil; v = v.Newest {
		names = append(names, v.Name)
	}
	for _, other := range m.nodes[1:] {
		isSet := other.isTarget || is[*ast.AttrGetExpr](other) && other.parent.called() == ""
		if other.isPath() && isSet && !isLibrary(other.library()) && n.sees(other) {
			names = append(names, other.text)
		}
	}
	return slices.DeleteFunc(distinct(names), func(name string) bool {
		return name == n.text || name == "_" || strings.HasPrefix(name, "(") || m.funcNamed(name) != nil
	})
}

// arePartners reports whether two names are declared side by side, or are fields of one table.
func (m *mutator) arePartners(a, b string) bool {
	lastA, lastB := lastName(a), lastName(b)
	if lastA != a && lastB != b {
		return strings.TrimSuffix(a, lastA) == strings.TrimSuffix(b, lastB)
	}
	if m.partners == nil {
		m.partners = map[[2]string]bool{}
		for _, n := range m.nodes[1:] {
			names, _ := n.sides()
			if next := n.next(); len(names) == 1 && next != nil && shape(next) == shape(n) {
				more, _ := next.sides()
				names = slices.Concat(names, more)
			} else if fn, isFunction := n.ast.(*ast.FunctionExpr); isFunction {
				names = fn.ParList.Names
			}
			for i := 1; i < len(names); i++ {
				m.partners[[2]string{names[i-1], names[i]}] = true
			}
		}
	}
	return m.partners[[2]string{a, b}] || m.partners[[2]string{b, a}]
}

func (m *mutator) replaceCall(n *node) {
	args, called := n.args(), n.called()
	for i := 1; i < len(args) && (n.callee != nil || i == 1 && strings.HasPrefix(called, "maze.")); i++ {
		like := fmt.Sprint(called, i, n.fn.Start)
		m.swap(offer{kind: swapped, cost: common, at: n, like: like}, args[i-1], args[i])
	}
	given := "(" + strings.Join(textsOf(args), ", ") + ")"
	switch {
	case called == "maze.is_wall" && n.parent.operator() == "not":
		m.offer(offer{kind: missingCase, cost: common, at: n, like: "free"}, put(n.parent, "maze.is_free"+given))
	case called == "maze.is_wall":
		m.offer(offer{kind: missingCase, cost: common, at: n, like: "free"}, put(n, "not maze.is_free"+given))
	case called == "maze.mark" && m.rules.WantsValue() && len(args) == 3 && !args[2].isLiteral():
		m.offer(offer{kind: markForLabel, cost: likely, at: n, like: "label"}, put(n, "maze.label"+given))
	case called == "table.insert" && len(args) >= 2:
		end := map[int]string{2: ", 1, ", 3: ", "}[len(args)]
		m.offer(offer{kind: wrongOrder, cost: common, at: n, like: "end"},
			between(args[0].Bracketed.End, last(args).Bracketed.Start, end))
	}
}

// cells returns the ways in which a function names a cell to the maze table. Its own comes first.
func (m *mutator) cells(f *function) (cells []string) {
	if f.position != nil {
		cells = []string{f.position.cell(here)}
	}
	for _, n := range f.own(is[*ast.FuncCallExpr]) {
		args := n.args()
		if strings.HasPrefix(n.called(), "maze.") && len(args) >= 2 && args[0].isPath() && args[1].isPath() {
			cells = append(cells, args[0].text+", "+args[1].text)
		}
	}
	return distinct(cells)
}

// swapNames offers each two names that are declared side by side the other way round.
func (m *mutator) swapNames(n *node) {
	for i := 1; i < len(n.Names); i++ {
		a, b := n.Names[i-1], n.Names[i]
		m.offer(offer{kind: swapped, cost: common, at: n},
			syntax.Edit{Span: a, Text: m.source[b.Start:b.End]}, syntax.Edit{Span: b, Text: m.source[a.Start:a.End]})
	}
}

// useParameters gives a function's unused parameters the names that it reads in their place.
func (m *mutator) useParameters(fact *fact) {
	f := fact.fn
	for _, cell := range m.cells(f) {
		if row, col, _ := strings.Cut(cell, ", "); len(f.Names) >= 2 && syntax.IsName(row) && syntax.IsName(col) {
			m.offer(offer{kind: fact.kind, cost: likely, at: f.node},
				syntax.Edit{Span: f.Names[0], Text: row}, syntax.Edit{Span: f.Names[1], Text: col})
		}
	}
}
