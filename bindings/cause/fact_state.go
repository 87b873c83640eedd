package cause

import (
	"fmt"
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/bindings/internal/lua"
)

// This file finds what a search does wrongly with its results and its state.

// examineReach finds a script that has base cases, and neither a recursion nor a loop to go on with.
func (s *observedScript) examineReach() {
	goesOn := func(n *node) bool { return n.recurses() || is[*ast.WhileStmt](n) || is[*ast.RepeatStmt](n) }
	if slices.ContainsFunc(s.nodes, goesOn) {
		return
	}
	for _, f := range slices.Backward(s.funcs[1:]) {
		if len(f.calls) > 0 && len(f.params) >= 2 && len(f.own(isLoop)) == 0 && is[*ast.IfStmt](last(f.body)) {
			const text = "%s ends here. It never calls itself, so it goes to no other cell."
			s.sure(noRecursion, last(f.body), text, f.calls[0]).line = s.lineAt(last(f.body).End)
			return
		}
	}
}

// examineResults finds the results that are thrown away, and the calls that end a function too soon.
func (s *observedScript) examineResults(f *function) {
	recursions := f.own((*node).recurses)
	mustTryAll := f.isRecursive && !s.rules.MayExit // a wall follower takes the first way that is open
	for _, site := range recursions {
		stmt := site.stmt()
		informs := slices.IndexFunc(site.calls, site.callee.informs)
		hasOthers := mustTryAll && (site.scope.Loop != nil || last(recursions).stmt() != stmt)
		switch {
		case site.isDropped() && informs >= 0:
			c := site.calls[informs]
			s.note(droppedResult, site, "%s returned %s here, and nothing uses that result.",
				c, lua.Summary(c.Results[0].Is))
		case is[*ast.ReturnStmt](stmt) && hasOthers && len(site.calls) > 0 && len(stmt.recursions()) == 1:
			s.note(earlyReturn, site, "%s returns here whatever comes of %s, so it tries no other direction.",
				site.calls[0].Caller, site.calls[0])
		}
	}
	for _, branch := range f.own((*node).isElseif) {
		taken := branch.parent.find(func(n *node) bool { return n.recurses() && n.ran && !branch.holds(n) })
		if mustTryAll && len(taken) > 0 && branch.holdsRecursion() {
			const text = "When the call on line %d is made, this elseif is skipped, even if that call fails."
			s.note(oneBranch, branch, text, taken[0].line)
		}
	}
}

// isDropped reports whether a call is a statement, or gives its result to a local variable that nothing reads.
func (n *node) isDropped() bool {
	names, _ := n.parent.sides()
	isRead := func(name *node) bool {
		return is[*ast.IdentExpr](name) && name.Start > n.End && slices.Contains(names, name.text)
	}
	return is[*ast.FuncCallStmt](n.parent) || is[*ast.LocalAssignStmt](n.parent) && !n.fn.contains(isRead)
}

// informs reports whether a call of f returned news: true, or a value that not every call returns.
func (f *function) informs(c *flow.Call) bool {
	if len(c.Results) == 0 || !lua.IsTrue(c.Results[0].Is) {
		return false
	}
	result := c.Results[0]
	isComputed := result.Source().Kind != flow.Constant || lua.TypeName(result.Is) == "table"
	return result.Is == lua.Bool(true) || isComputed || len(valuesSeen(f.returned()...)) > 1
}

// examineState finds the variables and marks that are shared wrongly between calls.
func (s *observedScript) examineState(f *function) {
	if !f.isRecursive || len(f.calls) == 0 {
		return
	}
	for _, effect := range f.effects() {
		if s.rules.WantsValue() && !s.rules.NoGoal && effect.outlasts() {
			s.facts = append(s.facts, &fact{
				kind: missingUndo, line: effect.line, fn: f, nodes: []*node{effect},
				text: fmt.Sprintf("What line %d changes is still so after %s has returned.", effect.line, f.name),
			})
		}
	}
	for _, n := range f.own(is[*ast.AssignStmt]) {
		targets, values := n.sides()
		isStep := n.ran && is[*ast.ArithmeticOpExpr](values[0]) && values[0].children[0].text == targets[0]
		ending := n.block[max(0, len(n.block)-2):]
		isBranch := n.enclosing() != nil && len(ending) > 1 && slices.ContainsFunc(ending, (*node).holdsRecursion)
		if isStep && isBranch && slices.Contains(f.params, targets[0]) {
			const text = "This changes %s for the rest of the call, and not only for one direction."
			s.note(changedInPlace, n, text, targets[0])
		}
	}
	for i, name := range f.params {
		if f.own(func(n *node) bool { return is[*ast.IdentExpr](n) && n.text == name }) == nil && name != "_" && i < 2 {
			s.note(unusedParameter, f.body[0], "%s never reads its parameter %s.", f.name, name).line = f.line
		}
	}
}

// examineKeys finds a key that is a new table each time, and one that two cells share.
func (s *observedScript) examineKeys(f *function) {
	parts := func(key *flow.Value) (parts []lua.Value) {
		for _, part := range key.Source().Operands {
			if lua.TypeName(part.Is) == "number" || part.Kind != flow.Constant {
				parts = append(parts, part.Is)
			}
		}
		return parts
	}
	for _, l := range s.lookups(f.calls) {
		write := l.write()
		if l.read.Kind == flow.Read && write == nil {
			if key := l.read.Via[1].Source(); is[*ast.TableExpr](s.at(key.Line)) && key.Call.Owner() != nil {
				const text = "Each %s is a new table, so as a key it never finds what was stored before."
				s.sure(wrongKey, s.at(key.Line), text, s.at(key.Line).brief())
			}
		}
		if write == nil || l.read.Kind != flow.Read || len(write.Via) < 2 {
			continue
		}
		key, stored := l.read.Via[1].Source(), write.Via[1].Source()
		here, there := parts(key), parts(stored)
		isSum := key.Name == "+" && key.Operands[0].Kind == flow.Argument && key.Operands[1].Kind == flow.Argument
		isJoined := key.Name == ".." && stored.Name == ".." ||
			key.Line == stored.Line && (key.Name == "string.format" || isSum)
		if isJoined && len(here) == 2 && len(there) == 2 && !slices.Equal(here, there) {
			s.sure(wrongKey, s.at(key.Line), "%s and %s give the key %s, and so do %s and %s.", lua.Summary(here[0]),
				lua.Summary(here[1]), lua.Summary(key.Is), lua.Summary(there[0]), lua.Summary(there[1]))
		}
	}
}

func (f *function) lastRecursion() *node { return last(filter(f.callSites, (*node).recurses)) }

// effects returns the statements of f that were seen to change a mark, or a table or variable that is not f's own.
func (f *function) effects() []*node {
	return f.own(func(n *node) bool {
		return (is[*ast.AssignStmt](n) || is[*ast.FuncCallStmt](n)) && !n.holdsRecursion() && n.sharedWrite() != nil
	})
}

// outlasts reports whether a statement made a mark, or an entry of a table, that its call did not take back.
func (n *node) outlasts() bool {
	change := n.sharedWrite()
	call := change.Call.Owner()
	if call == nil || change.Place.Storage != flow.Mark && change.Place.Storage != flow.Entry {
		return false
	}
	return slices.ContainsFunc(n.fn.calls, func(c *flow.Call) bool {
		writes := c.OwnWrites()
		i := slices.IndexFunc(writes, func(w *flow.Value) bool { return w.Line == change.Line && w.Is != w.Was })
		return i >= 0 && c.End != 0 && !slices.ContainsFunc(writes, func(w *flow.Value) bool {
			return w.Place == writes[i].Place && w.Is != writes[i].Is
		})
	})
}

// sharedWrite returns the first write by which a statement, or a helper that it calls, changed what others can see.
func (n *node) sharedWrite() *flow.Value {
	for _, inner := range n.all {
		writes := inner.made
		for _, c := range inner.calls {
			writes = append(slices.Clip(writes), c.Writes...)
		}
		for _, w := range writes {
			isShared := w.Kind == flow.Write && w.Place.Creator != w.Call
			if isShared && w.Is != w.Was && w.Place.Storage != flow.Walker {
				return w
			}
		}
	}
	return nil
}

// examineRows finds a grid whose rows are all one table, into which the script then stores.
func (s *observedScript) examineRows(n *node) {
	rows := n.entriesWritten()
	if len(rows) < 2 || lua.TypeName(rows[0].Is) != "table" || rows[1].Is != rows[0].Is {
		return
	}
	first, second := lua.Summary(rows[0].Via[1].Is), lua.Summary(rows[1].Via[1].Is)
	storesInRow := func(cell *node) bool {
		isInRow := func(v *flow.Value) bool { return v.Via[0].Is == rows[0].Is }
		return slices.ContainsFunc(cell.entriesWritten(), isInRow) && cell.children[0].isIndex()
	}
	if first != second && slices.ContainsFunc(s.nodes, storesInRow) {
		const text = "%[1]s[%[2]s] and %[1]s[%[3]s] are the very same table, so a change to one is a change to both."
		s.sure(copyForOriginal, n, text, n.children[0].brief(), first, second)
	}
}

// entriesWritten returns the writes that were made at n, if it is of the form a[b].
func (n *node) entriesWritten() []*flow.Value {
	if !n.isTarget || !n.isIndex() {
		return nil
	}
	return filter(n.made, func(v *flow.Value) bool { return v.Kind == flow.Write && len(v.Via) >= 2 })
}
