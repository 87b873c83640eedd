package cause

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// This file gathers small edits of a script, which the files named edit_ propose: they replace
// an expression, or insert, delete, move or clone a statement. The material comes from the script
// and from its runs. Whether an edit helps is for the search to find out.
//
// An edited text keeps every line's number, so that edits can be made one upon
// another and still be reported against the text that the student wrote. It is
// valid Lua as it stands, and [tidy] makes it fit to read.

// An editCost says how seldom a change is what a script needs.
type editCost int

// The costs.
const (
	likely editCost = iota + 1 // a fact calls for it, or it is a slip that is made all the time
	common
	rare
)

// A change puts a slip right, at each site where it is repeated.
type change struct {
	slip
	sites []editSite
}

// A slip is one mistake, put right in one way.
type slip struct {
	kind Kind
	cost editCost
	fact *fact  // that calls for the change, or nil
	like string // as in an offer
}

// An editSite is the part of a change that is made in one place.
type editSite struct {
	line    int    // to report
	touched []int  // all the lines that it alters
	at      *node  // what it is about
	saw     string // what was seen there that led to it, or ""

	edits   []syntax.Edit
	matters bool // whether it can alter one of the runs that were observed
}

// names returns the variables whose values matter at a site: those on its line, in the sum or comparison round it.
func (site editSite) names() []string {
	n := site.at
	for n.parent != nil && (len(n.children) == 0 || n.isPath() ||
		is[*ast.ArithmeticOpExpr](n.parent) || is[*ast.RelationalOpExpr](n.parent)) {
		n = n.parent
	}
	return textsOf(n.find(func(name *node) bool { return is[*ast.IdentExpr](name) && name.line == site.line }))
}

// apply returns the text for which a change was proposed, with the change made.
func (c change) apply(source string) string {
	var edits []syntax.Edit
	for _, site := range c.sites {
		edits = append(edits, site.edits...)
	}
	return syntax.Apply(source, edits...)
}

// size is 0 for a change of a word or two, and 1 for one that adds more.
func (c change) size() int {
	const word = 12
	added := 0
	for _, e := range c.sites[0].edits {
		added += len(e.Text) - (e.End - e.Start)
	}
	return min(max(added, 0)/word, 1)
}

// proposeChanges returns the edits that are worth trying on a script, the cheapest first.
func proposeChanges(script *observedScript) []change {
	m := &mutator{observedScript: script, bySlip: map[slip]int{}}
	for _, fact := range script.facts {
		if edit := editsFor[fact.kind]; edit != nil {
			m.fact = fact
			edit(m, fact)
		}
	}
	m.fact = nil
	for _, n := range script.nodes[1:] {
		if n.isStmt() {
			m.editStmt(n)
		} else {
			m.editExpr(n)
		}
	}
	for _, f := range script.funcs {
		m.editFunc(f)
	}
	return m.sorted()
}

// editsFor holds the edits that each kind of fact calls for. A fact also makes likely
// any other edit of its kind on its line.
var editsFor = map[Kind]func(*mutator, *fact){
	missingMark:     (*mutator).addMarks,
	missingCase:     (*mutator).addGuards,
	missingEntry:    (*mutator).guardReads,
	missingGoal:     (*mutator).addGoal,
	missingUndo:     (*mutator).addUndo,
	wrongDirection:  (*mutator).mendDirections,
	droppedResult:   (*mutator).useResults,
	earlyReturn:     (*mutator).useResults,
	oneBranch:       (*mutator).splitBranches,
	changedInPlace:  (*mutator).inline,
	unusedParameter: (*mutator).useParameters,
	wrongTurn:       (*mutator).keepHand,
	swapped:         (*mutator).useOtherSize,
	endlessLoop:     (*mutator).addMarks,
	wrongKey:        (*mutator).joinKeys,
}

// A mutator gathers the changes of one script.
type mutator struct {
	*observedScript
	fact    *fact // for which it is making changes, or nil
	changes []change
	bySlip  map[slip]int // the index of the change for each

	partners map[[2]string]bool // names that are declared side by side
}

// An offer describes a site.
type offer struct {
	kind Kind
	cost editCost
	at   *node  // to report
	line int    // to report, if it is not that of at
	like string // the same for sites that go together; "" for one that stands alone

	saw            string
	changesNothing bool // in the runs that were observed
}

func (m *mutator) offer(o offer, edits ...syntax.Edit) {
	site := editSite{line: cmp.Or(o.line, o.at.line), at: o.at, saw: o.saw}
	site.matters = !o.changesNothing && (m.fact != nil || wasReached(o.at))
	if isSetup(o.at) && m.fact == nil {
		o.cost = min(o.cost+1, rare)
	}
	for _, e := range edits {
		old := m.source[e.Start:e.End]
		site.edits = append(site.edits, syntax.Edit{Span: e.Span, Text: keepLines(old, e.Text)})
		for line := range 1 + strings.Count(old, "\n") {
			site.touched = append(site.touched, m.lineAt(e.Start)+line)
		}
	}
	if len(edits) == 0 || overlap(site.edits) {
		return
	}
	key := slip{o.kind, o.cost, m.fact, o.like}
	i, isKnown := m.bySlip[key]
	if !isKnown || o.like == "" {
		m.bySlip[key] = len(m.changes)
		m.changes = append(m.changes, change{key, []editSite{site}})
		return
	}
	clashes := func(other editSite) bool { return overlap(slices.Concat(other.edits, site.edits)) }
	if all := &m.changes[i]; !slices.ContainsFunc(all.sites, clashes) {
		all.sites = append(all.sites, site)
	}
}

// isSetup reports whether a node is in a loop of the main chunk that calls none of the script's functions.
// Such a loop fills a table before the search, and is seldom what is wrong.
func isSetup(n *node) bool {
	for n.parent != nil && n.parent.parent != nil {
		n = n.parent
	}
	usesFunction := func(inner *node) bool { return inner.callee != nil || is[*ast.FunctionExpr](inner) }
	return is[*ast.NumberForStmt](n) && !n.contains(usesFunction) && len(n.fn.callSites) > 0
}

// wasReached reports whether a run got as far as a node. A name or a literal takes no instruction of its own.
func wasReached(n *node) bool {
	return n.ran || !n.isStmt() && n.parent != nil && n.parent.ran && (n.isPath() || n.isLiteral()) ||
		n.isStmt() && n.index() > 0 && n.block[n.index()-1].ran
}

// sorted returns the changes that matter, and each site of those that have several.
func (m *mutator) sorted() (changes []change) {
	matters := func(site editSite) bool { return site.matters }
	for _, c := range m.changes {
		for _, site := range c.sites {
			if site.matters && len(c.sites) > 1 {
				single := change{c.slip, []editSite{site}}
				if c.fact != nil {
					single.cost++
				}
				changes = append(changes, single)
			}
		}
		if slices.ContainsFunc(c.sites, matters) {
			changes = append(changes, c)
		}
	}
	for i, c := range changes {
		isAbout := func(f *fact) bool {
			isThere := slices.ContainsFunc(c.sites, func(site editSite) bool { return site.line == f.line })
			if f.kind == c.kind {
				return isThere || f.kind == wrongDirection || f.kind == wrongTurn // a list of them may be anywhere
			}
			return isThere && f.kind == unlikelyLua && c.cost == likely
		}
		if at := slices.IndexFunc(m.facts, isAbout); c.fact == nil && at >= 0 {
			changes[i].fact, changes[i].cost = m.facts[at], likely
		}
	}
	slices.SortStableFunc(changes, func(a, b change) int {
		return cmp.Or(cmp.Compare(a.cost, b.cost), cmp.Compare(a.size(), b.size()))
	})
	return changes
}

func overlap(edits []syntax.Edit) bool {
	for i, a := range edits {
		for _, b := range edits[:i] {
			if a.Start < b.End && b.Start < a.End {
				return true
			}
		}
	}
	return false
}
