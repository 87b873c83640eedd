package cause

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

const (
	budget      = 36_000_000 // steps for the whole search
	mostChanges = 6
)

// A candidate is the script after some changes.
type candidate struct {
	script  *bindings.Script
	changes []change
	results []result // for the first so many probes
	parent  *candidate

	// These are found when it is first built on.
	observed *observedScript
	next     []change
}

// lastFact returns the fact that called for a candidate's latest change, or nil.
func (c *candidate) lastFact() *fact { return last(c.changes).fact }

// hasAnswered reports whether one of a candidate's changes was for a fact of some kind.
func (c *candidate) hasAnswered(kind Kind) bool {
	return slices.ContainsFunc(c.changes, func(change change) bool {
		return change.fact != nil && change.fact.kind == kind
	})
}

// isOneTooMany reports whether a change that no fact calls for would be one too many, in all or on its line.
func (c *candidate) isOneTooMany(change change) bool {
	const mostInAll, mostOnALine = 3, 2
	var inAll, onLine int
	for _, made := range c.changes {
		if made.fact == nil {
			inAll++
		}
		if made.sites[0].line == change.sites[0].line {
			onLine++
		}
	}
	return change.fact == nil && (inAll >= mostInAll || onLine >= mostOnALine)
}

// An expansion is a candidate, with the cost of the changes to try on it next.
type expansion struct {
	*candidate
	cost editCost
}

// A search looks for a repair of one script, best first.
type search struct {
	Options
	oldNotes   []judge.Code
	stepFactor int64 // how many times the usual steps the script itself gets on a probe, to show what it needs
	probes     []probe
	fresh      []probe // once they have been asked for

	root         *candidate
	helpful      []*candidate // every one that was better than its parent
	refused      []*candidate // those that pass the check, and that Accept turns down
	frontier     []expansion
	sources      map[string]bool // that have been tried
	behaviours   map[uint64]bool // of the candidates that were kept
	spent, limit int64
}

func newSearch(ctx context.Context, script *bindings.Script, failed *engine.Record, opts Options) (*search, error) {
	opts.Check.Progress = nil
	opts.Check.Workers = cmp.Or(opts.Check.Workers, runtime.GOMAXPROCS(0))
	opts.Check.Rules = &failed.Setup.Rules
	opts.Check.Memo = cmp.Or(opts.Check.Memo, new(judge.Memo))
	s := &search{
		Options: opts, root: &candidate{script: script}, limit: int64(budget * cmp.Or(opts.Effort, 1)),
		sources: map[string]bool{script.Source(): true}, behaviours: map[uint64]bool{},
	}
	if err := s.pickProbes(ctx, failed); err != nil {
		return nil, err
	}
	s.learnNotes()
	s.catchUp(ctx, s.root)
	s.frontier = []expansion{{s.root, likely}}
	return s, nil
}

// run returns a candidate that passes the check, or nil.
func (s *search) run(ctx context.Context) *candidate {
	for len(s.frontier) > 0 && s.goesOn(ctx) {
		if mended := s.follow(ctx, s.takeExpansion(ctx)); mended != nil {
			return mended
		}
	}
	return nil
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
func (s *search) merit(c *candidate) float64 {
	merit := s.score(c)
	for _, change := range c.changes {
		merit -= 0.03 * float64(change.cost)
	}
	return merit
}

// best returns the candidate that has most merit, which may be the script as it is.
func (s *search) best() *candidate {
	return slices.MaxFunc(append([]*candidate{s.root}, s.helpful...), func(a, b *candidate) int {
		return cmp.Compare(s.merit(a), s.merit(b))
	})
}

// priority is the merit of an expansion's candidate, less for dearer changes. To put a fact right may bring
// out a worse fault, so the facts that follow are worth as much as those before.
func (s *search) priority(e expansion) float64 {
	merit := s.merit(e.candidate)
	if e.cost == likely && e.lastFact() != nil {
		merit = max(merit, s.priority(expansion{e.parent, likely})-0.04)
	}
	if e.candidate == s.root && e.cost == common && len(s.helpful) > 0 {
		return s.merit(s.best()) - 0.05 // one common change may do what several seem to be needed for
	}
	return merit - []float64{likely: 0, common: 0.1, rare: 0.3}[e.cost]
}

// takeExpansion returns the one of highest priority, and leaves the dearer changes of its candidate for later.
func (s *search) takeExpansion(ctx context.Context) expansion {
	best := 0
	for i, e := range s.frontier {
		s.catchUp(ctx, e.candidate)
		if s.priority(e) > s.priority(s.frontier[best]) {
			best = i
		}
	}
	next := s.frontier[best]
	s.frontier[best].cost++
	if next.cost == rare {
		s.frontier = slices.Delete(s.frontier, best, best+1)
	}
	return next
}

// follow tries an expansion's changes until one makes a repair. The best of the others join the frontier.
func (s *search) follow(ctx context.Context, e expansion) *candidate {
	const batch = 16
	s.observe(ctx, e.candidate)
	changes := filter(e.next, func(c change) bool { return c.cost == e.cost && !e.isOneTooMany(c) })
	var kept []*candidate
	for some := range slices.Chunk(changes, batch) {
		s.catchUp(ctx, e.candidate)
		for _, child := range s.children(ctx, e.candidate, some) {
			if mended := s.prove(ctx, child); mended != nil {
				return mended
			}
			switch isBetter := s.score(child) > s.score(e.candidate); {
			case s.getsAllRight(ctx, child): // and yet it is no cure
			case isBetter && s.isNew(child):
				s.helpful = append(s.helpful, child)
				kept = append(kept, child)
			case !isBetter && child.lastFact() != nil && !e.hasAnswered(child.lastFact().kind) && s.isNew(child):
				kept = append(kept, child)
			}
		}
		if !s.goesOn(ctx) {
			break
		}
	}
	slices.SortStableFunc(kept, func(a, b *candidate) int { return cmp.Compare(s.merit(b), s.merit(a)) })
	taken := map[*fact]int{}
	for _, c := range kept {
		fact := c.lastFact()
		taken[fact]++
		if len(c.changes) < mostChanges && (taken[fact] <= 2 || fact == nil && taken[fact] <= 4) {
			s.frontier = append(s.frontier, expansion{c, likely})
		}
	}
	return nil
}

// observe finds the facts of a candidate's failing runs, and the changes that might follow.
func (s *search) observe(ctx context.Context, c *candidate) {
	if c.observed != nil {
		return
	}
	failing := filter(c.results, result.isWrong)
	if failing == nil { // its fault shows only on a maze that is too large for a probe
		failing = c.results[:1]
	}
	c.observed = observe(ctx, c.script, failing, observedSteps)
	if failing[0] == c.results[0] {
		c.observed.shown = c.observed.runs[0]
	}
	c.observed.findFacts()
	c.next = proposeChanges(c.observed)
	s.spent += observationCost
}

// children makes each change of a parent, and tries it. It leaves out those that are plainly of no use.
func (s *search) children(ctx context.Context, parent *candidate, changes []change) []*candidate {
	children := make([]*candidate, len(changes))
	order := s.trialOrder(parent)
	var spent atomic.Int64
	var workers errgroup.Group
	workers.SetLimit(s.Check.Workers)
	for i, change := range changes {
		source := change.apply(parent.script.Source())
		if s.sources[source] || ctx.Err() != nil {
			continue
		}
		s.sources[source] = true
		workers.Go(func() error {
			if child := s.newCandidate(source, append(slices.Clip(parent.changes), change)); child != nil {
				children[i], child.parent = child, parent
				spent.Add(int64(costPerByte*len(source)) + s.evaluate(ctx, child, order))
			}
			return nil
		})
	}
	_ = workers.Wait() // none fails
	s.spent += spent.Load()
	return filter(children, func(c *candidate) bool { return c != nil && c.results != nil })
}

// newCandidate returns nil for a text that does not compile.
func (s *search) newCandidate(source string, changes []change) *candidate {
	script, err := bindings.NewScript(s.root.script.Name(), source)
	if err != nil || script.SyntaxError() != nil {
		return nil
	}
	return &candidate{script: script, changes: changes}
}

// trialOrder lists the probes so that the first few tell most: three on which
// the parent fails, for each on which it is right.
func (s *search) trialOrder(parent *candidate) (order []int) {
	var wrong, right []int
	for _, weight := range []float64{1, lightWeight} {
		for i, r := range parent.results {
			if s.probes[i].weight == weight && r.right {
				right = append(right, i)
			} else if s.probes[i].weight == weight {
				wrong = append(wrong, i)
			}
		}
	}
	for len(wrong)+len(right) > 0 {
		from := &wrong
		if len(wrong) == 0 || len(order)%4 == 1 && len(right) > 0 {
			from = &right
		}
		order = append(order, (*from)[0])
		*from = (*from)[1:]
	}
	return order
}

// evaluate tries a child on the probes, and gives up once it has plainly fallen behind its parent. Unless
// a fact called for it, it also gives up if it makes no difference. It returns the cost.
func (s *search) evaluate(ctx context.Context, child *candidate, order []int) (cost int64) {
	const fairTrial = 7
	isCalledFor := child.lastFact() != nil
	failedBefore := func(probe int) bool { return !child.parent.results[probe].right }
	results := make([]result, len(order))
	gain, failures := 0.0, 0
	for n, i := range order {
		results[i] = s.try(ctx, child.script, s.probes[i])
		cost += results[i].cost
		gain += s.probes[i].weight * (results[i].credit - child.parent.results[i].credit)
		if failedBefore(i) {
			failures++
		}
		hasHope := n+1 < fairTrial && slices.ContainsFunc(order[n+1:], failedBefore)
		if !isCalledFor && (gain < -0.9 || gain <= 0 && !hasHope || gain < -0.1 && failures >= 3) {
			return cost
		}
	}
	child.results = results
	return cost
}

// isNew reports whether a candidate does something that none has done, after changes for the same facts.
func (s *search) isNew(c *candidate) bool {
	var digest uint64
	for _, r := range c.results {
		digest = digest*1_000_003 + r.behaviour
	}
	for _, change := range c.changes {
		if change.fact != nil {
			digest += hash(string(change.fact.kind))
		}
	}
	defer func() { s.behaviours[digest] = true }()
	return !s.behaviours[digest]
}

// spoilsNothing reports whether a candidate is right on every probe that its parent is, and on more.
func (c *candidate) spoilsNothing() bool {
	cures := false
	for i, r := range c.results[:min(len(c.results), len(c.parent.results))] {
		if c.parent.results[i].right && !r.right {
			return false
		}
		cures = cures || r.right && !c.parent.results[i].right
	}
	return cures
}
