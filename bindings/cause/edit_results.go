package cause

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// This file changes what is done with the result of a call.

// results returns the constants and names that a function returns, and then the usual ones for its kind.
func (m *mutator) results(f *function) (texts []string) {
	gives := false
	for _, n := range f.own(is[*ast.ReturnStmt]) {
		gives = gives || len(n.children) > 0
		if len(n.children) == 1 && (n.children[0].isLiteral() || n.children[0].isPath()) {
			texts = append(texts, n.children[0].text)
		}
	}
	switch {
	case !gives && f.parent != nil:
		return []string{""}
	case m.rules.WantsValue() && !slices.Contains(texts, "true") && !slices.Contains(texts, "false"):
		return distinct(append(texts, "0", "1", "math.huge", "nil"))
	}
	return distinct(append(texts, "false", "true"))
}

func returning(result string) string { return strings.TrimSpace("return " + result) }

// totals returns the variables in which a function may be gathering the results of its calls.
func (m *mutator) totals(stmt *node) (names []string) {
	for _, n := range stmt.fn.own((*node).isStmt) {
		targets, _ := n.sides()
		switch {
		case is[*ast.ReturnStmt](n) && len(n.children) == 1 && n.children[0].isPath() && stmt.sees(n):
			names = append(names, n.children[0].text)
		case len(targets) != 1 || m.funcNamed(targets[0]) != nil:
		case n.holdsRecursion() && stmt.scope.Lookup(targets[0]) != nil:
			names = append(names, targets[0])
		}
	}
	return slices.DeleteFunc(distinct(names), isLibrary)
}

// uses returns the statements that may be meant for a call.
func (m *mutator) uses(call *node) (ways []string) {
	stmt, text := call.stmt(), call.text
	if stmt.next() == nil || is[*ast.ReturnStmt](stmt.next()) {
		ways = append(ways, "return "+text)
	}
	found := "found"
	if is[*ast.ReturnStmt](stmt) {
		found = substituted(stmt.children[0], map[*node]string{call: "found"})
		ways = append(ways, text)
	}
	results := m.results(call.callee)
	if slices.Contains(results, "true") && found == "found" {
		ways = append(ways, "if "+text+" then return true end")
	}
	for _, name := range m.totals(stmt) {
		for _, value := range m.combinations(name, text) {
			ways = append(ways, name+" = "+value)
		}
	}
	ways = append(ways, "local found = "+text+lineBreak+"if found then return "+found+" end")
	for _, failure := range valuesSeen(call.callee.returned()...) {
		if !slices.Contains([]string{"true", "false", "nil"}, failure) && slices.Contains(results, failure) {
			ways = append(ways, fmt.Sprintf("local found = %s%sif found ~= %s then return %s end",
				text, lineBreak, failure, found))
		}
	}
	if !call.fn.isRecursive { // it is the whole search that may have failed
		failure := "false"
		if m.rules.WantsValue() {
			failure = "nil"
		}
		ways = append(ways, "if not "+text+" then return "+failure+" end")
	}
	return ways
}

// combinations returns the ways to take a value into a total.
func (m *mutator) combinations(name, value string) []string {
	ways := []string{value, name + " or " + value}
	if m.rules.WantsValue() {
		ways = append(ways, name+" + "+value, "math.min("+name+", "+value+")", "math.min("+name+", 1 + "+value+")")
	}
	return ways
}

// useResults offers each other use of the calls that a fact is about, and of those like them that never ran.
func (m *mutator) useResults(fact *fact) {
	for _, call := range fact.fn.own((*node).recurses) {
		if stmt := call.stmt(); shape(stmt) == shape(fact.nodes[0].stmt()) || slices.Contains(fact.nodes, call) {
			m.useResult(call, fact.kind, likely)
		}
	}
}

func (m *mutator) useResult(call *node, kind Kind, cost editCost) {
	stmt := call.stmt()
	for _, way := range m.uses(call) {
		o := offer{kind: kind, cost: cost, at: stmt, like: strings.ReplaceAll(way, call.text, "") + call.fn.name}
		if is[*ast.ReturnStmt](stmt) {
			o.like, _, _ = strings.Cut(o.like, "return")
		}
		edit := put(stmt, m.lay(stmt, way))
		if next := stmt.next(); is[*ast.ReturnStmt](next) && (stmt.enclosing() != nil || way == "return "+call.text) {
			m.offer(offer{kind: kind, cost: cost, at: stmt, like: o.like + "instead"}, edit, put(next, ""))
		}
		m.offer(o, edit)
	}
}

// splitBranches makes an if of each elseif that recurses.
func (m *mutator) splitBranches(fact *fact) {
	for _, n := range fact.fn.own((*node).isElseif) {
		if n.holdsRecursion() && len(n.parent.recursions()) > len(n.recursions()) {
			m.offer(offer{kind: fact.kind, cost: likely, at: n, like: "all"},
				between(n.Start, n.Start+len("else"), m.lay(n, "end"+lineBreak)))
		}
	}
}

// inline takes out each "r = r + 1" before a recursive call, and has the rest of its block read r + 1.
func (m *mutator) inline(fact *fact) {
	for _, stmt := range fact.fn.own(is[*ast.AssignStmt]) {
		targets, values := stmt.sides()
		if base, offset := split(values[0]); offset == 0 || base.text != targets[0] || !stmt.scope.IsLocal(base.text) {
			continue
		}
		edits := []syntax.Edit{put(stmt, "")}
		for _, later := range stmt.block[stmt.index()+1:] {
			for _, n := range later.find(func(n *node) bool { return n.isPath() && n.text == targets[0] }) {
				edits = append(edits, put(n, fitted(n, values[0].text)))
			}
		}
		m.offer(offer{kind: fact.kind, cost: likely, at: stmt, like: "all"}, edits...)
	}
}
