package cause

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/bindings/internal/lua"
)

// This file inserts the marks that a search has left out, and the statements that undo them.

// A mark is a way to record that a search has been to its cell.
type mark struct{ store, test string }

// marks returns those that the tests of a function would see, and then the maze's own.
func (m *mutator) marks(f *function) (marks []mark) {
	for _, l := range m.lookupsOf(f) {
		values := valuesSeen(l.node)
		if is[*ast.RelationalOpExpr](l.test) {
			values = slices.Concat(valuesSeen(l.test.children...), valuesSeen(m.similarReads(l.node)...))
		} else {
			values = append(values, "true", "false")
		}
		for _, value := range slices.DeleteFunc(distinct(values), func(v string) bool { return v == "nil" }) {
			for _, place := range m.places(f, l.node) {
				marks = append(marks, mark{store: place + " = " + value})
			}
			if l.node.called() == "maze.get" && len(m.cells(f)) > 0 && value != `"#"` && value != `"H"` {
				marks = append(marks, mark{store: "maze.mark(" + m.cells(f)[0] + ", " + value + ")"})
			}
		}
	}
	for _, cell := range m.cells(f) {
		store := "maze.mark(" + cell + `, ".")`
		marks = append(marks, mark{store: store}, mark{store, "not maze.is_free(" + cell + ")"})
	}
	return distinct(marks)
}

// places returns an entry of a table as it would be written for a function's own cell.
func (m *mutator) places(f *function, entry *node) (places []string) {
	root, keys := entry.root()
	if len(keys) == 0 {
		return nil
	}
	if f.firstRecursion().sees(entry) {
		places = append(places, entry.text)
	}
	if p := f.position; p != nil && len(keys) == 2 && f.firstRecursion().sees(root) {
		for _, own := range [][2]string{{p.Row.Text, p.Col.Text}, {p.Col.Text, p.Row.Text}} {
			places = append(places, substituted(entry, map[*node]string{keys[0]: own[0], keys[1]: own[1]}))
		}
	}
	return places
}

// addMarks stores a mark that is tested, tests one that is stored, or does both.
func (m *mutator) addMarks(fact *fact) {
	f := fact.fn
	if len(f.body) == 0 {
		return
	}
	gap := f.firstRecursion()
	for _, stmt := range f.own((*node).isStmt) { // the mark may be there, and come too late
		isStore := stmt.called() == "maze.mark" || is[*ast.AssignStmt](stmt) && stmt.children[0].isIndex()
		if isStore && stmt.Start > gap.Start && len(stmt.block) > 1 {
			m.offer(offer{kind: wrongOrder, cost: likely, at: stmt}, put(stmt, ""), m.before(gap, stmt.text))
		}
	}
	for _, stmt := range f.effects() {
		m.testStore(stmt)
	}
	for _, stmt := range f.own(is[*ast.AssignStmt]) {
		m.writeThrough(stmt)
	}
	for _, mark := range m.marks(f) {
		if mark.test == "" {
			m.insert(missingMark, likely, gap, mark.store)
		} else {
			m.guard(missingMark, likely, gap, mark.test, lineBreak+mark.store)
		}
		for _, stmt := range f.effects() {
			if stmt.Start < gap.Start && mark.test == "" {
				m.offer(offer{kind: missingMark, cost: common, at: stmt}, put(stmt, mark.store))
			}
		}
	}
}

// testStore skips a store, and what follows it, if it has been made before.
func (m *mutator) testStore(stmt *node) {
	var done, undone string
	switch targets, values := stmt.sides(); {
	case stmt.called() == "maze.mark" && len(stmt.children[0].args()) >= 2:
		undone = "maze.is_free(" + strings.Join(textsOf(stmt.children[0].args()[:2]), ", ") + ")"
		done = "not " + undone
	case len(targets) == 1 && values[0].text == "true":
		done, undone = targets[0], "not "+targets[0]
	case len(targets) == 1 && (values[0].isLiteral() || values[0].isPath()):
		done, undone = targets[0]+" == "+values[0].text, targets[0]+" ~= "+values[0].text
	default:
		return
	}
	m.guard(missingMark, likely, stmt, done, "")
	if stmt.enclosing() != nil {
		m.offer(offer{kind: missingMark, cost: likely, at: stmt, like: "if" + shape(stmt)},
			m.before(stmt, "if "+undone+" then"), m.after(last(stmt.block), "end"))
	}
}

// writeThrough stores into a cell what is assigned to a variable that holds only a copy of it.
func (m *mutator) writeThrough(stmt *node) {
	targets, values := stmt.sides()
	for _, other := range stmt.fn.own(is[*ast.LocalAssignStmt]) {
		names, from := other.sides()
		o := offer{kind: copyForOriginal, cost: likely, at: stmt}
		switch {
		case len(from) != 1 || !slices.Equal(names, targets):
		case from[0].called() == "maze.get":
			m.offer(o, put(stmt, "maze.mark("+strings.Join(textsOf(append(from[0].args(), values[0])), ", ")+")"))
		case from[0].isIndex():
			m.offer(o, put(stmt, from[0].text+" = "+values[0].text))
		}
	}
}

// addUndo takes back each change, after the recursive calls of each block round it and before each return.
func (m *mutator) addUndo(fact *fact) {
	for _, stmt := range fact.fn.effects() {
		if shape(stmt) != shape(fact.nodes[0]) || stmt.called() != fact.nodes[0].called() {
			continue
		}
		for _, undo := range m.opposites(stmt) {
			for from := stmt; from != nil; from = from.enclosing() {
				calls := filter(from.block[from.index():], (*node).holdsRecursion)
				o := offer{kind: fact.kind, cost: likely, like: fmt.Sprint(shape(stmt), len(undo), from.scope.Depth)}
				if len(calls) > 0 {
					m.add(o, last(calls), undo)
				} else if from == stmt && is[*ast.ReturnStmt](last(from.block)) {
					m.add(o, last(from.block), undo)
				}
			}
			for _, exit := range stmt.fn.own(is[*ast.ReturnStmt]) {
				if exit.Start > stmt.End && exit.enclosing() != nil {
					m.add(offer{kind: fact.kind, cost: common, like: "exits" + undo}, exit, undo)
				}
			}
		}
	}
}

// opposites returns the statements that may take back what another was seen to do.
func (m *mutator) opposites(stmt *node) (undos []string) {
	write := stmt.sharedWrite()
	targets, values := stmt.sides()
	if len(targets) != 1 {
		call := stmt.children[0]
		switch args := textsOf(call.args()); {
		case call.callee != nil: // perhaps it toggles, or another helper undoes it
			for _, f := range m.funcs[1:] {
				if f.name != "" && !f.isRecursive && len(f.params) <= len(args) {
					callee := strings.TrimSuffix(call.text[:strings.IndexByte(call.text+"(", '(')], call.callee.name)
					undos = append(undos, callee+f.name+"("+strings.Join(args[:len(f.params)], ", ")+")")
				}
			}
		case len(args) == 0:
		case write.Place.Storage == flow.Mark:
			undos = []string{"maze.unmark(" + strings.Join(args[:min(len(args), 2)], ", ") + ")"}
		case call.called() == "table.insert":
			undos = []string{"table.remove(" + args[0] + ")"}
		}
		return undos
	}
	target := stmt.children[0]
	if base, offset := split(values[0]); offset != 0 && base.text == target.text {
		return []string{target.text + " = " + plusText(target.text, -offset)}
	}
	if target.isIndex() && target.children[1].contains(is[*ast.UnaryLenOpExpr]) {
		return []string{"table.remove(" + target.children[0].text + ")"}
	}
	return []string{target.text + " = " + lua.Summary(write.Was)}
}
