package cause

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/internal/mend"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

const (
	budget      = 330_000_000 // steps for the whole search
	mostChanges = 5
	surestCost  = 1.25 // the dearest change that mends what is hardly ever meant
	plainCost   = 2.0  // the dearest change that is tried before the others
)

// A candidate is the script after some changes.
type candidate struct {
	script  *bindings.Script
	changes []mend.Change
	results []result // for the first so many probes
}

func (c *candidate) cost() (sum float64) {
	for _, change := range c.changes {
		sum += change.Cost
	}
	return sum
}

// with returns the candidate after a change of its text, or nil if that does not compile.
func (c *candidate) with(change mend.Change) *candidate {
	script, err := bindings.NewScript(c.script.Name(), change.Source())
	if err != nil || script.SyntaxError() != nil {
		return nil
	}
	return &candidate{script: script, changes: append(slices.Clone(c.changes), change)}
}

// A lead is a candidate, with some of the changes that might come next.
type lead struct {
	*candidate
	which selection
}

type selection int

const (
	plainChanges selection = iota
	otherChanges
	enablingChanges // for a candidate that is no better than its parent
)

func (which selection) takes(c mend.Change) bool {
	if which == enablingChanges {
		return c.EnablesOther
	}
	return (c.Cost <= plainCost || c.EnablesOther) == (which == plainChanges)
}

// A search looks for a repair of one script, best first.
type search struct {
	Options
	original *bindings.Script
	rules    engine.Rules
	oldNotes []judge.Code
	probes   []probe

	root         *candidate
	helpful      []*candidate // every one that was better than its parent
	refused      []*candidate // those that passed the check, and were not accepted
	leads        []lead
	sources      map[string]bool // that have been tried
	behaviours   map[uint64]bool // of the helpful ones
	spent, limit int64
}

func newSearch(ctx context.Context, script *bindings.Script, failing engine.Setup, opts Options) (*search, error) {
	opts.Check.Progress, opts.Check.Workers = nil, cmp.Or(opts.Check.Workers, runtime.GOMAXPROCS(0))
	opts.Check.Rules = &failing.Rules
	s := &search{
		Options: opts, original: script, rules: failing.Rules, root: &candidate{script: script},
		sources: map[string]bool{}, behaviours: map[uint64]bool{}, limit: int64(budget * cmp.Or(opts.Effort, 1)),
	}
	cases, err := pickCases(ctx, failing, opts.Check)
	if err != nil {
		return nil, err
	}
	for _, setup := range cases {
		s.addProbe(ctx, setup)
	}
	s.learnNotes(ctx)
	s.catchUp(ctx, s.root)
	s.leads = []lead{{s.root, plainChanges}, {s.root, otherChanges}}
	return s, nil
}

// run returns a repair, or nil.
func (s *search) run(ctx context.Context) *candidate {
	for len(s.leads) > 0 && s.goesOn(ctx) {
		next := s.takeLead(ctx)
		if mended := s.follow(ctx, next); mended != nil {
			return s.bettered(ctx, s.simplified(ctx, mended))
		}
	}
	return nil
}

// bettered looks for one change that does the work of several in a repair. A
// search that climbs may well go a long way round.
func (s *search) bettered(ctx context.Context, mended *candidate) *candidate {
	if len(mended.changes) < 3 {
		return mended
	}
	s.leads, s.sources, s.limit = nil, map[string]bool{}, min(s.limit, 2*s.spent)
	for _, kept := range subsets(mended.changes, min(2, len(mended.changes)-2)) {
		if c := s.replayed(kept); c != nil {
			s.leads = append(s.leads, lead{c, plainChanges})
		}
	}
	for len(s.leads) > 0 && s.goesOn(ctx) {
		next := s.takeLead(ctx)
		if better := s.follow(ctx, next); better != nil && better.cost() < mended.cost() {
			return s.simplified(ctx, better)
		}
	}
	return mended
}

func (s *search) goesOn(ctx context.Context) bool {
	if s.Progress != nil {
		s.Progress(int(min(s.spent, s.limit)>>10), int(s.limit>>10))
	}
	return s.spent < s.limit && len(s.refused) < 2 && ctx.Err() == nil
}

// score returns the share of the probes that a candidate gets right, with part credit.
func (s *search) score(c *candidate) float64 {
	var earned, total float64
	for i, r := range c.results {
		earned, total = earned+s.probes[i].weight*r.credit, total+s.probes[i].weight
	}
	return earned / total
}

// merit weighs what a candidate achieves against what it changes.
func (s *search) merit(c *candidate) float64 { return s.score(c) - 0.04*c.cost() }

// best returns the candidate that has most merit, which may be the script as it is.
func (s *search) best() *candidate {
	return slices.MaxFunc(append([]*candidate{s.root}, s.helpful...), func(a, b *candidate) int { return cmp.Compare(s.merit(a), s.merit(b)) })
}

// takeLead returns the most promising lead. Every single change comes before any
// pair, but for the pairs that only work together.
func (s *search) takeLead(ctx context.Context) lead {
	promise := func(l lead) float64 {
		switch {
		case l.candidate == s.root:
			return 3 - float64(l.which)
		case l.which == otherChanges:
			return s.merit(l.candidate) - 0.08
		case l.which == enablingChanges:
			return s.merit(l.candidate) + 0.1 // they are few
		}
		return s.merit(l.candidate)
	}
	best := 0
	for i, l := range s.leads {
		if s.catchUp(ctx, l.candidate); promise(l) > promise(s.leads[best]) {
			best = i
		}
	}
	next := s.leads[best]
	s.leads = slices.Delete(s.leads, best, best+1)
	return next
}

// catchUp tries a candidate on the probes that it has not met.
func (s *search) catchUp(ctx context.Context, c *candidate) {
	for _, p := range s.probes[len(c.results):] {
		c.results = append(c.results, s.try(ctx, c.script, p))
		s.spent += c.results[len(c.results)-1].cost
	}
}

// follow tries a lead's changes, the cheapest first, until one makes a repair.
func (s *search) follow(ctx context.Context, l lead) *candidate {
	const batch = 24
	changes := s.changesOf(ctx, l.candidate, l.which.takes)
	var better []*candidate
	for some := range slices.Chunk(changes, batch) {
		s.catchUp(ctx, l.candidate)
		for i, child := range s.children(ctx, l.candidate, some) {
			switch {
			case child == nil || len(s.refused) > 1:
			case s.isRepair(ctx, child):
				return child
			case len(child.results) > 0 && s.isNew(child) && s.score(child) > s.score(l.candidate):
				better = append(better, child)
			case some[i].EnablesOther && l.which != enablingChanges:
				enabled := &candidate{child.script, child.changes, slices.Clone(l.results)} // taken to be no worse
				if s.leads = append(s.leads, lead{enabled, enablingChanges}); some[i].Cost <= surestCost {
					s.leads = append(s.leads, lead{&candidate{script: child.script, changes: child.changes}, plainChanges})
				}
			}
		}
		if !s.goesOn(ctx) {
			break
		}
	}
	s.keep(better)
	return nil
}

// keep makes leads of the best of some candidates.
func (s *search) keep(better []*candidate) {
	const most = 8
	slices.SortStableFunc(better, func(a, b *candidate) int { return cmp.Compare(s.merit(b), s.merit(a)) })
	for i, c := range better {
		if s.helpful = append(s.helpful, c); i < most && len(c.changes) < mostChanges {
			s.leads = append(s.leads, lead{c, plainChanges}, lead{c, otherChanges})
		}
	}
}

// changesOf returns the wanted changes of a candidate that could alter a run on which it fails.
func (s *search) changesOf(ctx context.Context, c *candidate, wanted func(mend.Change) bool) []mend.Change {
	source := c.script.Source()
	s.spent += int64(400 * len(source))
	reached := s.linesRun(ctx, c, false)
	return slices.DeleteFunc(mend.Changes(source, s.rules), func(change mend.Change) bool {
		if !wanted(change) || !change.EnablesOther && !slices.ContainsFunc(change.Lines, func(line int) bool { return reached[line] > 0 || reached[line+1] > 0 }) {
			return true
		}
		text := change.Source()
		defer func() { s.sources[text] = true }()
		return s.sources[text]
	})
}

// linesRun counts, for each line, the probes that reach it, among those that a candidate gets right or wrong.
func (s *search) linesRun(ctx context.Context, c *candidate, right bool) map[int]int {
	counts := map[int]int{}
	for i, r := range c.results {
		if r.right == right {
			s.spent += 3 * r.cost
			for line := range c.script.LinesRun(ctx, s.probes[i].setup) {
				counts[line]++
			}
		}
	}
	return counts
}

// children makes each change of a parent, and tries it. One that does not compile
// is nil, and one that is plainly no better has no results.
func (s *search) children(ctx context.Context, parent *candidate, changes []mend.Change) []*candidate {
	children := make([]*candidate, len(changes))
	order := s.trialOrder(parent)
	var next, spent atomic.Int64
	var workers sync.WaitGroup
	for range min(s.Check.Workers, len(changes)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(changes) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				spent.Add(int64(costPerByte * len(parent.script.Source())))
				if children[i] = parent.with(changes[i]); children[i] != nil {
					spent.Add(s.race(ctx, children[i], parent, order))
				}
			}
		})
	}
	workers.Wait()
	s.spent += spent.Load()
	return children
}

// trialOrder lists the probes so that the first few tell most: three on which
// the parent fails, for each on which it is right.
func (s *search) trialOrder(parent *candidate) (order []int) {
	var lists [2][]int
	for _, light := range []bool{false, true} {
		for i, r := range parent.results {
			if s.probes[i].weight < 1 == light && r.right {
				lists[1] = append(lists[1], i)
			} else if s.probes[i].weight < 1 == light {
				lists[0] = append(lists[0], i)
			}
		}
	}
	for len(lists[0])+len(lists[1]) > 0 {
		from := &lists[0]
		if len(*from) == 0 || len(order)%4 == 1 && len(lists[1]) > 0 {
			from = &lists[1]
		}
		order, *from = append(order, (*from)[0]), (*from)[1:]
	}
	return order
}

// race tries a child on the probes, and gives up once it has plainly fallen
// behind its parent or made no difference. It returns the cost.
func (s *search) race(ctx context.Context, child, parent *candidate, order []int) (cost int64) {
	const fairTrial = 7
	results, gain, failures := make([]result, len(order)), 0.0, 0
	for n, i := range order {
		results[i] = s.try(ctx, child.script, s.probes[i])
		cost += results[i].cost
		gain += s.probes[i].weight * (results[i].credit - parent.results[i].credit)
		if !parent.results[i].right {
			failures++
		}
		isLastHope := n+1 >= fairTrial || !slices.ContainsFunc(order[n+1:], func(j int) bool { return !parent.results[j].right })
		if gain < -0.9 || gain <= 0 && isLastHope || gain < -0.1 && failures >= 3 {
			return cost
		}
	}
	child.results = results
	return cost
}

// isNew reports whether a candidate does something that no cheaper one has done.
func (s *search) isNew(c *candidate) bool {
	var digest uint64
	for _, r := range c.results {
		digest = digest*1_000_003 + r.behaviour
	}
	defer func() { s.behaviours[digest] = true }()
	return !s.behaviours[digest]
}
