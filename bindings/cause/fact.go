package cause

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file collects what is amiss in some failing runs. The files named fact_ look for it.

// A fact is something that was observed in a failing run, and may be why it fails.
type fact struct {
	kind Kind
	line int
	text string // in the script's own names and values
	// sure is set if it is a mistake whatever the script was meant to do. Otherwise
	// it is one only if an edit that puts it right is seen to help.
	sure bool

	fn    *function // that it is about
	nodes []*node   // that it is about, if it is about some
}

// findFacts notes what is amiss in the runs. The sure ones come first, and no two are about one kind and line.
func (s *observedScript) findFacts() {
	for _, w := range s.warnings {
		if i := slices.IndexFunc(s.nodes, func(n *node) bool { return n.ran && n.line == w.Line }); i >= 0 {
			s.sure(unlikelyLua, s.nodes[i], "%s", w.Message)
		}
	}
	for _, f := range s.funcs {
		s.examineBaseCase(f)
		s.examineKeys(f)
	}
	for _, run := range s.runs {
		if s.isEndless[run] {
			s.explainEndless(run)
		} else if run.Error != nil {
			s.explainError(run)
		}
	}
	if s.rules.MayExit {
		s.examineHand()
	}
	for _, n := range s.nodes {
		s.examineTest(n)
		s.examineRows(n)
	}
	s.examineReach()
	for _, f := range s.funcs {
		s.examineResults(f)
		s.examineState(f)
		if f.position != nil {
			s.examineBounds(f)
			s.examineSteps(f)
			s.examineBranching(f)
			s.examineCells(f)
			s.examineGoal(f)
		}
	}
	sure := filter(s.facts, func(f *fact) bool { return f.sure })
	s.facts = distinct(append(sure, s.facts...))
}

// note adds a fact about a node, or adds the node to a like fact about its function.
func (s *observedScript) note(kind Kind, n *node, format string, args ...any) *fact {
	for _, f := range s.facts {
		if f.kind == kind && f.nodes[0].fn == n.fn && (f.line == n.line || kind != unlikelyLua) {
			f.nodes = distinct(append(f.nodes, n))
			return f
		}
	}
	f := &fact{kind: kind, line: n.line, text: s.sentence(format, args...), fn: n.fn, nodes: []*node{n}}
	s.facts = append(s.facts, f)
	return f
}

// sure is like note, for a fact that is sure.
func (s *observedScript) sure(kind Kind, n *node, format string, args ...any) *fact {
	f := s.note(kind, n, format, args...)
	if !f.sure {
		f.sure = true
		f.line = n.line
		f.text = s.sentence(format, args...)
	}
	return f
}

// sentence words a fact, and says on which maze the first call that it names was made.
// One that tells of a single run without naming a call must begin with [observedScript.where].
func (s *observedScript) sentence(format string, args ...any) string {
	for _, arg := range args {
		if c, isCall := arg.(*flow.Call); isCall {
			return s.where(c) + fmt.Sprintf(format, args...)
		}
	}
	return fmt.Sprintf(format, args...)
}

// where returns the opening of a sentence about what one call did. It is empty
// for the maze that is shown, on which the user will look for the call.
func (s *observedScript) where(c *flow.Call) string {
	if c.Flow == s.shown {
		return ""
	}
	return "On another maze: "
}

// brief returns the text of a node on one line, and not too long for a sentence.
func (n *node) brief() string {
	const longest = 48
	return plaintext.Truncate(strings.Join(strings.Fields(n.text), " "), longest, "...")
}
