package cause

import (
	"cmp"
	"context"
	"slices"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/internal/mend"
	"github.com/mazelab/mazelab/engine/judge"
)

// This file decides whether a candidate is a repair, and pares one down.

// isRepair reports whether a candidate passes everything. A maze on which it
// fails the check becomes a probe.
func (s *search) isRepair(ctx context.Context, c *candidate) bool {
	if len(c.results) == 0 || !s.getsAllRight(ctx, c) {
		return false
	}
	script, err := bindings.NewScript(s.original.Name(), mend.Tidy(c.script.Source()))
	if err != nil || !s.passes(ctx, c, script) {
		return false
	}
	if s.Accept == nil {
		return true
	}
	s.spent += judge.DefaultMazes * costPerProof
	accepted, err := s.Accept(ctx, script)
	if !accepted { // the script has another fault too, which these probes cannot show
		s.refused = append(s.refused, c)
	}
	return accepted && err == nil
}

// passes makes a short check on fresh mazes, and then the check itself.
func (s *search) passes(ctx context.Context, c *candidate, script *bindings.Script) bool {
	const freshMazes, freshSeed, freshSteps = 200, 7919, 1_000_000
	fresh := s.Check
	fresh.Seed, fresh.Mazes, fresh.Limits.Steps = fresh.Seed+freshSeed, freshMazes, cmp.Or(fresh.Limits.Steps, freshSteps)
	checks := []judge.Options{fresh, s.Check}
	if len(s.Check.Setups) > 0 || s.rules.Exam != nil && s.rules.Exam.Cases != nil { // there are no others
		checks = checks[1:]
	}
	for _, check := range checks {
		v, err := judge.Hunt(ctx, script, check)
		if s.spent += int64(v.Mazes * costPerProof); err != nil {
			return false
		}
		if !v.Passed {
			s.spent += v.Record.Steps
			s.addProbe(ctx, v.Record.Setup)
			s.catchUp(ctx, c)
			return false
		}
		if n := len(v.Notes); n > 0 && v.Notes[n-1].Code == judge.Slow {
			if s.spent += slowProofCost; s.keepsMemo(ctx, c) {
				v.Notes = v.Notes[:n-1]
			}
		}
		if !s.allows(v.Notes) {
			return false
		}
	}
	return true
}

// keepsMemo reports whether a slow candidate is so by the student's own
// design: no change takes anything out, or keeps a line from being run.
func (s *search) keepsMemo(ctx context.Context, c *candidate) bool {
	if slices.ContainsFunc(c.changes, func(change mend.Change) bool { return change.Kind == mend.Extra }) {
		return false
	}
	now := s.linesRun(ctx, c, true)
	for _, right := range []bool{true, false} {
		for line := range s.linesRun(ctx, s.root, right) {
			if now[line] == 0 && !slices.ContainsFunc(c.changes, func(change mend.Change) bool { return slices.Contains(change.Lines, line) }) {
				return false
			}
		}
	}
	return true
}

// simplified returns a repair without the changes, and the places of a change, that it can do without.
func (s *search) simplified(ctx context.Context, mended *candidate) *candidate {
	for _, some := range subsets(mended.changes, len(mended.changes)-1) {
		if c := s.replayed(some); c != nil && s.getsAllRight(ctx, c) && s.isRepair(ctx, c) {
			mended = c
			break
		}
	}
	for _, change := range slices.Clone(mended.changes) {
		others := slices.DeleteFunc(slices.Clone(mended.changes), func(c mend.Change) bool { return c.ID() == change.ID() })
		if len(change.Fewer()) == 0 {
			continue
		} else if fewer := s.inFewerPlaces(ctx, s.replayed(others), change); fewer != nil && s.isRepair(ctx, fewer) {
			mended = fewer
		}
	}
	return mended
}

// subsets returns each choice of up to so many changes, in their order, the smallest first.
func subsets(changes []mend.Change, most int) (all [][]mend.Change) {
	for set := 1; set < 1<<len(changes); set++ {
		var some []mend.Change
		for i, change := range changes {
			if set&(1<<i) != 0 {
				some = append(some, change)
			}
		}
		if len(some) <= most {
			all = append(all, some)
		}
	}
	slices.SortStableFunc(all, func(a, b []mend.Change) int { return len(a) - len(b) })
	return all
}

// inFewerPlaces makes a change of a candidate in only those places that the probes need. It returns nil if that is all.
func (s *search) inFewerPlaces(ctx context.Context, c *candidate, change mend.Change) (best *candidate) {
	if c == nil {
		return nil
	}
	change, ok := s.again(c.script.Source(), change)
	for i := 0; ok && i < len(change.Fewer()); {
		if next := c.with(change.Fewer()[i]); next != nil && s.getsAllRight(ctx, next) {
			best, change = next, change.Fewer()[i]
		} else {
			i++
		}
	}
	return best
}

func (s *search) getsAllRight(ctx context.Context, c *candidate) bool {
	s.catchUp(ctx, c)
	return !slices.ContainsFunc(c.results, func(r result) bool { return !r.right })
}

// replayed returns the script after some changes that were found on other texts, or nil if one does not apply.
func (s *search) replayed(changes []mend.Change) *candidate {
	c := &candidate{script: s.original}
	for _, wanted := range changes {
		change, ok := s.again(c.script.Source(), wanted)
		if !ok {
			return nil
		}
		if c = c.with(change); c == nil {
			return nil
		}
	}
	return c
}

// again finds, among the changes of a text, one that was found on another.
func (s *search) again(source string, wanted mend.Change) (mend.Change, bool) {
	for _, c := range mend.Changes(source, s.rules) {
		if c.Kind == wanted.Kind && c.ID() == wanted.ID() {
			return c, true
		}
	}
	return mend.Change{}, false
}
