// Package cause finds which line of a failing script must change.
//
// It names a line on two grounds only. One is proof: small edits of the student's own
// text, tried on a few dozen small mazes, lead to a script that passes the whole
// check. The other is a fact about the failing runs that is sure to be a mistake.
//
// The search is bounded by steps, and its result does not depend on the number of workers.
package cause

import (
	"context"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine/judge"
)

// maxSuspects is the most suspects that a finding has, unless a proof needs more.
const maxSuspects = 3

// maxSource is the size in bytes of the longest script that is searched.
const maxSource = 16 << 10

// Options describe a search for a cause.
type Options struct {
	// Check is the check that the script failed. Its Progress is not called.
	Check judge.Options
	// Accept, if set, is a further demand on a repair, such as the rest of a rubric.
	Accept func(context.Context, *bindings.Script) (bool, error)
	// Effort scales how long the search may go on. 0 means 1, which is about a second.
	Effort   float64
	Progress func(done, total int) // may be nil
}

// A Finding is what the search found.
type Finding struct {
	Suspects []Suspect // the best first; none without a proof or a sure fact
	Repair   string    // the whole mended source, or ""
}

// A Suspect is a line that has to change.
type Suspect struct {
	Line  int   `json:"line"`
	Lines []int `json:"lines"` // Line, and any others that repeat its slip
	// Proved is set if an edit of these lines, with those of the other
	// suspects, makes the script pass the whole check.
	Proved  bool   `json:"proved"`
	Kind    Kind   `json:"kind"`
	Message string `json:"message"` // Saw, and the question of its Kind

	Saw string `json:"-"` // a fact about the line, or else the values that it had on the failing maze, or ""
	// Event is how many events of the failing run's trace had happened when the line ran.
	Event int `json:"-"`

	names []string // of the variables that matter
}

// Find looks for the cause of a failed verdict that has a run. The error is ctx's.
func Find(ctx context.Context, script *bindings.Script, failed judge.Verdict, opts Options) (Finding, error) {
	// The verdict stands without a cause, so a script of some unforeseen shape only gets none.
	// FuzzChanges looks for such shapes, and has no such protection.
	defer func() { _ = recover() }()
	if failed.Record == nil || len(failed.Faults) == 0 {
		return Finding{}, nil
	}
	isForOtherTask := failed.Faults[0].Code == judge.OnlyPrints // so that no line is to blame
	if script.SyntaxError() != nil || len(script.Source()) > maxSource || isForOtherTask {
		return Finding{}, nil
	}
	s, err := newSearch(ctx, script, failed.Record, opts)
	if err != nil {
		return Finding{}, ctx.Err() // the check made these cases, so only ctx can have stopped it
	}
	var f Finding
	better := s.run(ctx)
	switch {
	case better != nil:
		f = Finding{s.suspectsOf(better, true), tidy(better.script.Source())}
	case s.refused != nil:
		better = s.refused[0]
		f.Suspects = s.suspectsOf(better, false)
	default:
		better = s.best()
		f.Suspects = s.suspectsByFacts(failed.Faults[0])
	}
	s.describe(ctx, f.Suspects, better, failed.Faults[0])
	if ctx.Err() != nil {
		return Finding{}, ctx.Err()
	}
	return f, nil
}

// suspectsOf returns a suspect for each change of a script that passes the check. Those with a fact come first.
func (s *search) suspectsOf(mended *candidate, isProved bool) (suspects []Suspect) {
	for _, c := range mended.changes {
		suspect := Suspect{Proved: isProved, Kind: c.kind, names: c.sites[0].names()}
		for _, site := range c.sites {
			suspect.Lines = append(suspect.Lines, site.line)
		}
		if fact := s.rootFact(c); fact != nil {
			suspect.Saw = fact.text
		} else if len(mended.changes) == 1 {
			suspect.Saw = c.sites[0].saw
		}
		if !isProved {
			const inPart = "A change here gets the script past this test, but not past all the others. "
			suspect.Saw = strings.TrimSpace(inPart + suspect.Saw)
		}
		suspects = merge(suspects, suspect)
	}
	slices.SortStableFunc(suspects, func(a, b Suspect) int { return min(len(b.Saw), 1) - min(len(a.Saw), 1) })
	return suspects
}

// rootFact returns the fact of the student's own script that called for a change,
// or else one that is sure and is about the same line. It may return nil.
func (s *search) rootFact(c change) *fact {
	for _, fact := range s.root.observed.facts {
		if c.fact != nil && fact.kind == c.fact.kind && fact.line == c.fact.line {
			return fact
		}
	}
	for _, fact := range s.root.observed.facts {
		if fact.sure && fact.line == c.sites[0].line {
			return fact
		}
	}
	return nil
}

// explains lists, for each fault, the kinds of fact that are sure to be mistakes when a script has it.
var explains = map[judge.Code][]Kind{
	judge.GaveUpEarly:   {earlyReturn, oneBranch, wrongDirection},
	judge.IgnoredResult: {droppedResult},
	judge.MissedGoal:    {missingGoal},
	judge.Jump:          {wrongDirection},
	judge.OffGrid:       {missingCase},
	judge.ThroughWall:   {missingCase},
	judge.ScriptError:   {missingEntry},
}

// suspectsByFacts returns the facts that are sure, or explain the
// fault, or whose edit cures some mazes and spoils none.
func (s *search) suspectsByFacts(fault judge.Fault) (suspects []Suspect) {
	for _, fact := range s.root.observed.facts {
		isConfirmed := slices.ContainsFunc(s.helpful, func(c *candidate) bool {
			return c.parent == s.root && c.changes[0].fact == fact && c.spoilsNothing()
		})
		isNamed := slices.ContainsFunc(suspects, func(other Suspect) bool { return other.Line == fact.line })
		explainsFault := slices.Contains(explains[fault.Code], fact.kind) || s.missesAWay(fact)
		if !isNamed && (fact.sure || isConfirmed || explainsFault) {
			suspect := Suspect{Line: fact.line, Lines: []int{fact.line}, Kind: fact.kind, Saw: fact.text}
			suspects = append(suspects, suspect)
		}
	}
	return suspects[:min(len(suspects), maxSuspects)]
}

// missesAWay reports whether a fact is about directions, and those that
// are tried cannot reach H on a small maze whose answer counts a way there.
func (s *search) missesAWay(fact *fact) bool {
	if fact.kind != wrongDirection || len(fact.fn.position.untried()) > 2 { // or else it hardly moves at all
		return false
	}
	return slices.ContainsFunc(s.probes, func(p probe) bool {
		count, isNumber := p.want.Float()
		hasWay := p.weight != lightWeight && p.want.IsTrue() && !p.setup.Prints && (!isNumber || count > 0)
		return hasWay && isSmall(p.setup) && !fact.fn.position.canReach(p.setup.Maze)
	})
}

// merge adds a suspect to a list, unless one of its kind there has all its lines.
func merge(suspects []Suspect, s Suspect) []Suspect {
	s.Line = s.Lines[0]
	s.Lines = slices.Compact(slices.Sorted(slices.Values(s.Lines)))
	isKnown := func(other Suspect) bool {
		lacks := func(line int) bool { return !slices.Contains(other.Lines, line) }
		return other.Kind == s.Kind && !slices.ContainsFunc(s.Lines, lacks)
	}
	if slices.ContainsFunc(suspects, isKnown) {
		return suspects
	}
	return append(suspects, s)
}
