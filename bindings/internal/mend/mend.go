// Package mend proposes small edits of a script's text, of the kinds that
// beginners' scripts need. It runs nothing: whether one helps is for its caller
// to find out.
//
// An edited text keeps every line's number, so that edits can be made one upon
// another and still be reported against the text that the student wrote. It is
// valid Lua as it stands, and [Tidy] makes it fit to read.
package mend

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
)

// A Change is one edit. A slip that is repeated is one edit in several places.
type Change struct {
	Kind  Kind
	Lines []int // in order
	// Cost says how much of the student's design it gives up, and how seldom it is
	// what they need: from 1 for a comparison that is off by one, to about 5.
	Cost float64
	// EnablesOther is set if it may do nothing until another such change is made too.
	EnablesOther bool

	source string
	edits  []syntax.Edit
	places []Change // of a change in several places
}

// Fewer returns the change without each of its places in turn, if it has several.
func (c Change) Fewer() (fewer []Change) {
	for i := range len(c.places) * min(len(c.places)-1, 1) {
		fewer = append(fewer, together(slices.Delete(slices.Clone(c.places), i, i+1)))
	}
	return fewer
}

// together makes one change of several, leaving out any that overlaps an earlier one.
func together(places []Change) Change {
	all := places[0]
	all.places = places[:1:1]
	for _, c := range places[1:] {
		if edits := slices.Concat(all.edits, c.edits); !overlap(edits) {
			all.edits, all.Lines, all.places = edits, slices.Concat(all.Lines, c.Lines), append(all.places, c)
		}
	}
	all.Lines = slices.Compact(slices.Sorted(slices.Values(all.Lines)))
	all.Cost += 0.05 // so that one place comes first, if that is enough
	return all
}

// Source returns the text with the change made.
func (c Change) Source() string { return syntax.Apply(c.source, c.edits...) }

// ID tells a change from the others. It is the same for the same change of a
// text that has had other changes elsewhere.
func (c Change) ID() string {
	id := fmt.Sprint(c.Kind, c.Lines)
	for _, e := range c.edits {
		id += c.source[e.Start:e.End] + "\x00" + e.Text + "\x00"
	}
	return id
}

// Changes returns the edits that are worth trying on a script, the cheapest first.
func Changes(source string, rules engine.Rules) []Change {
	tree, err := syntax.Parse(source)
	if err != nil {
		return nil
	}
	m := &mender{script: newScript(tree), rules: rules, groups: map[string][]Change{}}
	for _, e := range m.exprs {
		m.mendExpr(e)
	}
	for _, s := range m.stmts {
		m.mendStmt(s)
	}
	for _, f := range m.funcs {
		m.mendFunction(f)
	}
	m.mendDirections()
	return m.sorted()
}

// A mender gathers the changes of one script.
type mender struct {
	*script
	rules   engine.Rules
	changes []Change
	groups  map[string][]Change
	keys    []string // of the groups, in the order in which they came
}

// An offer is a change that is being described.
type offer struct {
	kind         Kind
	cost         float64
	group        string // changes that share one are also offered as a single change; "" for none
	enablesOther bool
	line         int // the line to report, if it is not that of each edit
}

func (m *mender) offer(o offer, edits ...syntax.Edit) {
	c := Change{Kind: o.kind, Cost: o.cost, EnablesOther: o.enablesOther, source: m.Source}
	for _, e := range edits {
		old := m.Text(e.Span)
		c.Lines = append(c.Lines, cmp.Or(o.line, m.lineAt(e.Start)))
		c.edits = append(c.edits, syntax.Edit{Span: e.Span, Text: keepLines(old, e.Text)})
	}
	if len(edits) == 0 || overlap(c.edits) {
		return
	}
	c.Lines = slices.Compact(slices.Sorted(slices.Values(c.Lines)))
	if o.group == "" {
		m.changes = append(m.changes, c)
		return
	}
	key := string(o.kind) + o.group
	if m.groups[key] == nil {
		m.keys = append(m.keys, key)
	}
	m.groups[key] = append(m.groups[key], c)
}

func (m *mender) sorted() []Change {
	for _, key := range m.keys {
		group := m.groups[key]
		all := together(slices.Clone(group))
		for i := range group {
			group[i].EnablesOther = group[i].EnablesOther && len(group) == 1
		}
		m.changes = append(append(m.changes, group...), all)
	}
	slices.SortStableFunc(m.changes, func(a, b Change) int { return cmp.Compare(a.Cost, b.Cost) })
	seen := map[string]bool{m.Source: true}
	return slices.DeleteFunc(m.changes, func(c Change) bool {
		source := c.Source()
		defer func() { seen[source] = true }()
		return seen[source]
	})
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

// To Lua these are spaces that end no line.
const (
	newLine = "\v" // stands for a line break that an edit adds
	gone    = "\f" // is left where an edit took something out
)

// keepLines returns a replacement that has as many line breaks as the old text.
func keepLines(old, text string) string {
	lost := strings.Count(old, "\n") - strings.Count(text, "\n")
	if lost < 0 {
		text, lost = strings.ReplaceAll(text, "\n", newLine), strings.Count(old, "\n")
	}
	if text == "" {
		text = gone
	}
	return text + strings.Repeat("\n"+gone, lost)
}

// Tidy returns an edited text with its added lines broken, and its emptied lines dropped.
func Tidy(source string) string {
	var b strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(source, newLine, "\n")) {
		switch {
		case !strings.Contains(line, gone):
			b.WriteString(line)
		case strings.TrimSpace(line) != "":
			line = strings.NewReplacer(" "+gone+" ", " ", gone, "").Replace(line)
			b.WriteString(strings.TrimRight(line, " \t\n") + "\n")
		}
	}
	return b.String()
}

// Forced returns the text with one test, on one of the times that it is made,
// going the other way. Its lines are those of the tests, in the order of test.
func Forced(source string) (lines []int, force func(test, time int) string) {
	tree, err := syntax.Parse(source)
	if err != nil {
		return nil, nil
	}
	s := newScript(tree)
	tests := slices.DeleteFunc(slices.Clone(s.exprs), func(e *expr) bool { return !e.isCondition })
	for _, e := range tests {
		lines = append(lines, s.lineAt(e.span.Start))
	}
	return lines, func(test, time int) string {
		const flip = "(function(c) __tests = (__tests or 0) + 1 return (__tests == %d) == (not c) end)(%s)"
		return syntax.Apply(source, syntax.Edit{Span: tests[test].span, Text: fmt.Sprintf(flip, time, tests[test].text)})
	}
}
