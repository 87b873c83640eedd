package cause

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
)

// This file makes the code for one direction from that for another.

func (m *mutator) mendDirections(fact *fact) {
	p := fact.fn.position
	for _, st := range p.steps {
		if st.row != nil && st.col != nil {
			m.straighten(p, st)
		}
		opposite := engine.Cell{Row: -st.offset.Row, Col: -st.offset.Col}
		if slices.Contains(p.untried(), opposite) {
			m.mirror(p, st, opposite)
		}
		isTwin := func(other step) bool { return other.offset == st.offset && other.site != st.site }
		for _, offset := range p.untried() {
			if !p.isStraight(st.offset) || slices.ContainsFunc(p.steps, isTwin) {
				m.redirect(p, st, offset)
			}
		}
	}
}

// unit returns the largest statement, operand or item round a node that has no part in another direction.
func unit(p *position, st step, n *node) *node {
	isShared := func(outer *node) bool {
		holds := func(sum *node) bool { return sum != nil && outer.holds(sum) }
		return len(outer.recursions()) > 1 || slices.ContainsFunc(p.steps, func(other step) bool {
			return other.offset != st.offset && (holds(other.row) || holds(other.col))
		})
	}
	for n.parent != n.fn.node && !isShared(n.parent) {
		n = n.parent
	}
	return n
}

// mirror clones the code of a step, to go the other way.
func (m *mutator) mirror(p *position, st step, offset engine.Cell) {
	sum, own, moved := st.row, p.Row.Text, offset.Row
	if offset.Row == 0 {
		sum, own, moved = st.col, p.Col.Text, offset.Col
	}
	if sum == nil {
		return
	}
	base, added := split(sum)
	stepped := []string{sum.text}
	whole := unit(p, st, sum)
	if !whole.holds(st.site) && is[*ast.LocalAssignStmt](sum.parent) {
		names, values := sum.parent.sides()
		stepped = append(stepped, names[min(slices.Index(values, sum), len(names)-1)])
		whole = unit(p, st, st.site)
	}
	if added == 0 {
		return
	}
	turned := func(n *node) string {
		if is[*ast.RelationalOpExpr](n) {
			left, _ := split(n.children[0])
			switch {
			case left.text != base.text && !slices.Contains(stepped, left.text) || n.operator() == "==":
			case moved < 0:
				return fmt.Sprint(base.text, " > ", p.Origin)
			default:
				return "not maze.is_outside(" + strings.Replace(p.cell(offset), own, base.text, 1) + ")"
			}
		}
		if slices.Contains(stepped, n.text) && !n.isStmt() {
			return plusText(base.text, -added)
		}
		return arrow(n, offset)
	}
	o := offer{kind: wrongDirection, cost: likely, at: whole, like: "clone"}
	switch clone := with(whole, turned); {
	case whole.isStmt():
		m.offer(o, m.after(whole, clone))
	case whole.parent.operator() != "":
		operand := bracketed(clone, loosest(whole.text))
		m.offer(o, syntax.Insert(whole.Bracketed.End, " "+whole.parent.operator()+" "+operand))
	default:
		m.offer(o, syntax.Insert(whole.Bracketed.End, ", "+clone))
	}
}

// arrow returns the text of an arrow along an offset, if n is an arrow, and otherwise "".
func arrow(n *node, offset engine.Cell) string {
	text, isString := n.ast.(*ast.StringExpr)
	if !isString || !n.isLiteral() || len(text.Value) != 1 {
		return ""
	}
	if _, isArrow := engine.ArrowAngle(rune(text.Value[0])); !isArrow {
		return ""
	}
	return strconv.Quote(string(engine.Arrow(headingOf(offset))))
}

// redirect points a call in a direction that nothing else takes.
func (m *mutator) redirect(p *position, st step, offset engine.Cell) {
	args := st.site.args()
	var edits []syntax.Edit
	for _, n := range args {
		switch base, _ := split(n); base.text {
		case p.Row.Text:
			edits = append(edits, put(n, plusText(base.text, offset.Row)))
		case p.Col.Text:
			edits = append(edits, put(n, plusText(base.text, offset.Col)))
		}
	}
	m.offer(offer{kind: wrongDirection, cost: likely, at: st.site}, edits...)
}

// straighten leaves out the steps that go along both axes.
func (m *mutator) straighten(p *position, st step) {
	o := offer{kind: wrongDirection, cost: likely, at: st.site, like: "diagonal"}
	if _, added := split(st.row); added != 0 {
		m.drop(o, unit(p, st, st.row))
	} else if len(st.row.children) == 2 && len(st.col.children) == 2 {
		stmt := st.site.stmt()
		test := fmt.Sprintf("if %s == 0 or %s == 0 then ", st.row.children[1].text, st.col.children[1].text)
		m.offer(o, put(stmt, test+stmt.text+" end"))
	}
}

// drop offers to delete a statement, or an operand or item with what joins it to the one before.
func (m *mutator) drop(o offer, n *node) {
	if n.isStmt() {
		m.offer(o, put(n, ""))
	} else if i := slices.Index(n.parent.children, n); i > 0 {
		m.offer(o, between(n.parent.children[i-1].Bracketed.End, n.Bracketed.End, ""))
	}
}

// completeList adds to a list of directions those that it lacks. A direction is an angle, or two
// numbers: in a table of their own, one after the other, or at the same place in two lists.
func (m *mutator) completeList(list *node) {
	items := list.children
	if len(items) < 2 {
		return
	}
	end := last(items).Bracketed.End
	o := offer{kind: wrongDirection, cost: likely, at: list}
	for _, angles := range [][]string{confusables[1], {"0", "90", "180", "270"}, {"0", "90", "180", "-90"}} {
		missing := filter(angles, func(angle string) bool {
			return !slices.ContainsFunc(items, func(n *node) bool { return n.text == angle || n.library() == angle })
		})
		if len(missing) > 0 && len(missing)+len(items) == len(angles) {
			m.offer(o, syntax.Insert(end, ", "+strings.Join(missing, ", ")))
		}
	}
	numbers := list.find(isOffset)
	var twin *node
	if len(numbers) == len(items) {
		for _, n := range m.nodes[slices.Index(m.nodes, last(items)):] {
			isAlike := len(n.children) == len(items) && len(n.find(isOffset)) == len(items)
			if twin == nil && is[*ast.TableExpr](n) && isAlike {
				twin, numbers = n, nil
				for j, item := range items {
					numbers = append(numbers, item, n.children[j])
				}
			}
		}
	}
	var edits []syntax.Edit
	for _, way := range missingOffsets(numbers) {
		row, col := strconv.Itoa(way.Row), strconv.Itoa(way.Col)
		switch {
		case twin != nil:
			edits = append(edits, syntax.Insert(end, ", "+row),
				syntax.Insert(last(twin.children).Bracketed.End, ", "+col))
		case isOffset(last(items)):
			edits = append(edits, syntax.Insert(end, ", "+row+", "+col))
		default:
			pair := map[*node]string{numbers[len(numbers)-2]: row, last(numbers): col}
			item := with(last(items), func(n *node) string { return cmp.Or(pair[n], arrow(n, way)) })
			edits = append(edits, syntax.Insert(end, ", "+item))
		}
	}
	m.offer(o, edits...)
}

func isOffset(n *node) bool {
	value, isNumber := n.value()
	return isNumber && -2 <= value && value <= 2
}

// missingOffsets takes some numbers as the two or three straight offsets of a list, and returns the others.
func missingOffsets(numbers []*node) []engine.Cell {
	var listed position
	for pair := range slices.Chunk(numbers, 2) {
		row, _ := pair[0].value()
		col, _ := last(pair).value()
		listed.steps = append(listed.steps, step{offset: engine.Cell{Row: int(row), Col: int(col)}})
	}
	if len(listed.steps) < 2 || len(listed.steps)+len(listed.untried()) != 4 {
		return nil
	}
	return listed.untried()
}
