package cause

import (
	"context"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/engine/judge"
)

// This file decides whether a candidate is a real cure. The cheap tests come first, so that
// the whole check is nearly always made once. A maze on which one fails becomes a probe.

// prove returns a candidate without the edits that it can spare, if it passes the check, and otherwise nil.
func (s *search) prove(ctx context.Context, c *candidate) *candidate {
	if !s.getsAllRight(ctx, c) || !s.passesFresh(ctx, c) {
		return nil
	}
	for fewer := s.simplified(ctx, c); fewer != c; fewer = s.simplified(ctx, c) {
		if s.passesFresh(ctx, fewer) {
			c = fewer
		}
	}
	tidied, err := bindings.NewScript(c.script.Name(), tidy(c.script.Source()))
	if err != nil || !s.keepsDesign(ctx, c) {
		return nil
	}
	v, err := judge.Hunt(ctx, tidied, s.Check)
	s.spent += int64(v.Mazes) * costPerCase
	switch {
	case err != nil:
		return nil
	case !v.Passed:
		s.addProbe(ctx, v.Record.Setup)
		return nil
	case !s.allows(v.Notes):
		return nil
	}
	if s.Accept != nil {
		s.spent += judge.DefaultMazes * costPerCase
		if accepted, err := s.Accept(ctx, tidied); !accepted || err != nil {
			s.refused = append(s.refused, c) // it has another fault too, which these probes cannot show
			return nil
		}
	}
	return c
}

func (s *search) getsAllRight(ctx context.Context, c *candidate) bool {
	s.catchUp(ctx, c)
	return !slices.ContainsFunc(c.results, result.isWrong)
}

// passesFresh tries cases of other seeds, and large open ones. It passes over any for which a candidate is too slow.
func (s *search) passesFresh(ctx context.Context, c *candidate) bool {
	for _, p := range s.freshCases(ctx) {
		r := s.try(ctx, c.script, p)
		s.spent += r.cost
		if r.right {
			continue
		}
		s.addProbe(ctx, p.setup)
		if !s.getsAllRight(ctx, c) { // a probe's limits allow for the student's own way of working
			return false
		}
	}
	return true
}

// simplified returns a candidate with as many of its edits undone as the probes allow, or the candidate itself.
// An edit keeps the numbers of the lines, so to undo it is to put back the lines that it touched.
func (s *search) simplified(ctx context.Context, c *candidate) *candidate {
	original := strings.Split(s.root.script.Source(), "\n")
	for _, change := range slices.Backward(c.changes) {
		for _, site := range slices.Backward(change.sites) {
			lines := strings.Split(c.script.Source(), "\n")
			changes, undone := without(c.changes, site.touched)
			for _, line := range undone {
				lines[line-1] = original[line-1]
			}
			if len(changes) == 0 {
				continue
			}
			if fewer := s.newCandidate(strings.Join(lines, "\n"), changes); fewer != nil && s.getsAllRight(ctx, fewer) {
				return fewer
			}
		}
	}
	return c
}

// without returns some changes less the sites that touch some lines, and all the lines that those sites touch.
func without(changes []change, lines []int) ([]change, []int) {
	for i, c := range changes {
		for j, site := range c.sites {
			if slices.ContainsFunc(site.touched, func(line int) bool { return slices.Contains(lines, line) }) {
				rest := slices.Clone(changes)
				rest[i].sites = slices.Delete(slices.Clone(c.sites), j, j+1)
				rest = slices.DeleteFunc(rest, func(c change) bool { return len(c.sites) == 0 })
				return without(rest, slices.Concat(lines, site.touched))
			}
		}
	}
	return changes, lines
}

// keepsDesign reports whether a candidate still does all that the student wrote: it
// makes no code dead, and has their memo and their randomness.
func (s *search) keepsDesign(ctx context.Context, c *candidate) bool {
	before, after := s.observeAll(ctx, s.root), s.observeAll(ctx, c)
	edited := map[int]bool{}
	for _, change := range c.changes {
		for _, site := range change.sites {
			edited[site.line] = true
		}
	}
	dead := before.dead(edited)
	for line, n := range after.dead(edited) {
		if n > dead[line] {
			return false
		}
	}
	return (!hasMemo(before) || hasMemo(after)) && (!s.isRandom(ctx, s.root) || s.isRandom(ctx, c))
}

func (s *search) observeAll(ctx context.Context, c *candidate) *observedScript {
	s.spent += 2 * observationCost
	return observe(ctx, c.script, c.results, 4*observedSteps)
}

func hasMemo(script *observedScript) bool {
	return slices.ContainsFunc(script.runs, func(run *flow.Flow) bool {
		return slices.Contains(flow.FormsOf(run).Names(), flow.Memo)
	})
}

// isRandom reports whether another seed changes what a candidate does on some probe.
func (s *search) isRandom(ctx context.Context, c *candidate) bool {
	for i, r := range c.results {
		p := s.probes[i]
		p.setup.Seed++
		if r.Seeded && s.try(ctx, c.script, p).behaviour != r.behaviour {
			return true
		}
	}
	return false
}

// dead counts, for each line, the statements that no run reached. On some lines it
// also counts the operands that none reached, and the comparisons that had only one outcome.
func (s *observedScript) dead(closely map[int]bool) map[int]int {
	dead := map[int]int{}
	for _, n := range s.nodes[1:] {
		isConstant := n.isLiteral() && n.isCondition()
		isOperand := is[*ast.LogicalOpExpr](n.parent) && n.parent.children[1] == n && !isConstant
		switch {
		case n == last(n.fn.body) && returnsFailure(n): // a search that always succeeds does not come to it
		case n.isStmt() && !n.ran, closely[n.line] && isOperand && !n.ran:
			dead[n.line]++
		case n.isIndex() && n.isCondition() && !(n.wasTrue(true) && n.wasTrue(false)),
			closely[n.line] && n.isIndex() && !n.isTarget && !n.wasTrue(true):
			dead[n.line]++
		case closely[n.line] && is[*ast.RelationalOpExpr](n) && len(distinct(n.outcomes(n.operator(), 0))) < 2:
			dead[n.line]++
		}
	}
	return dead
}

// wasTrue reports whether n was ever seen to be true, or ever not.
func (n *node) wasTrue(truth bool) bool {
	return slices.ContainsFunc(n.made, func(v *flow.Value) bool {
		return v.Kind == flow.Read && lua.IsTrue(v.Is) == truth
	})
}
