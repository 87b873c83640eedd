package cause

import (
	"context"
	"hash/fnv"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// This file measures how near a script is to being right.

// A probe is one of the mazes that candidates are tried on.
type probe struct {
	setup   engine.Setup
	weight  float64
	want    engine.Value
	isLarge bool // too large to tell a slow search from an endless one

	original judge.Attempt // of the student's own script
}

// lightWeight is that of a probe on which it is right to do nothing.
const lightWeight = 0.4

// A result is how a script fared on a probe.
type result struct {
	*engine.Record
	right     bool
	credit    float64 // 1 if it is right, and otherwise under a half
	behaviour uint64  // alike for runs that plainly do the same
	cost      int64   // in steps
}

func (r result) isWrong() bool { return !r.right }

// pickProbes makes probes of the failing setup, and of the check's small cases. Most are
// ones on which the script fails, and no two of one family have the same answer.
func (s *search) pickProbes(ctx context.Context, failed *engine.Record) error {
	const drawn, families = 96, 8
	s.stepFactor = 4
	if failed.Stop == nil {
		s.stepFactor = 40
	}
	opts := s.Check
	opts.Mazes = 0 // so that they grow slowly
	cases, err := judge.Cases(ctx, opts, drawn)
	type class struct {
		right  bool
		family int
		answer string
	}
	order := make([]int, len(cases))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cases[a].Maze.OpenCells() - cases[b].Maze.OpenCells() })
	taken := map[class]int{}
	sorted := map[bool][]probe{}
	for _, i := range order {
		if !isSmall(cases[i]) && len(cases) == drawn {
			continue
		}
		p := s.newProbe(ctx, cases[i])
		c := class{p.original.Right, i % families, p.want.String()}
		taken[c]++
		if taken[c] <= 1 || p.want.IsNil() && taken[c] <= 4 {
			sorted[c.right] = append(sorted[c.right], p)
		}
	}
	s.probes = slices.Concat([]probe{s.newProbe(ctx, failed.Setup)}, spread(sorted[false], 15), spread(sorted[true], 6))
	return err
}

// spread picks so many items of a list, more of them from its start.
func spread[T any](items []T, n int) (picked []T) {
	for i, at := 0, -1; i < n; i++ {
		if at = max(at+1, len(items)*i*i*3/(4*n*n)); at < len(items) {
			picked = append(picked, items[at])
		}
	}
	return picked
}

// freshCases returns some that the check does not have: small ones of other seeds, and large open ones.
func (s *search) freshCases(ctx context.Context) []probe {
	const seeds, perSeed = 3, 48
	opts := s.Check
	if s.fresh != nil || len(opts.Setups) > 0 || opts.Rules.Exam != nil && opts.Rules.Exam.Cases != nil {
		return s.fresh
	}
	opts.Mazes = 0
	var cases []engine.Setup
	for range seeds {
		opts.Seed++
		some, _ := judge.Cases(ctx, opts, perSeed) // the check has shown that the task can make them
		cases = append(cases, filter(some, isSmall)...)
	}
	for _, setup := range append(cases, judge.OpenRooms(ctx, opts)...) {
		s.fresh = append(s.fresh, s.limited(setup))
	}
	return s.fresh
}

// smallMaze is the greatest [expectedCalls] of a maze on which a search that tries every path is still quick.
const smallMaze = 200

func isSmall(setup engine.Setup) bool { return expectedCalls(setup) <= smallMaze }

// expectedCalls returns about how many a sound search may make: one for each cell, or each path if there is a goal.
func expectedCalls(setup engine.Setup) int {
	if setup.NoGoal {
		return setup.Maze.OpenCells()
	}
	return setup.Maze.OpenCells() << min(judge.CountLoops(setup.Maze), 16)
}

// limited returns a probe with limits that stop a runaway at once, and leave room for a search that is sound, if slow.
func (s *search) limited(setup engine.Setup) probe {
	m := setup.Maze
	rows, cols := m.Size()
	full, paths := s.Check.Limits.For(m), expectedCalls(setup)
	steps := int64(2000 + 100*rows*cols + 400*max(min(paths, smallMaze), m.OpenCells()))
	chain := 12 + 3*m.OpenCells()
	if setup.MayExit { // a wall follower comes to a cell from each side, and may call itself to turn
		chain *= 3
	}
	setup.Limits = engine.Limits{Steps: min(full.Steps, steps), Depth: min(full.Depth, chain), Chain: chain}
	return probe{setup: setup, weight: 1, isLarge: paths > smallMaze && !s.Check.Efficient}
}

func (s *search) addProbe(ctx context.Context, setup engine.Setup) {
	s.probes = append(s.probes, s.newProbe(ctx, setup))
}

func (s *search) newProbe(ctx context.Context, setup engine.Setup) probe {
	m := setup.Maze
	p := s.limited(setup)
	setup.Limits = p.setup.Limits
	setup.Limits.Steps *= s.stepFactor
	setup.Limits.Depth, setup.Limits.Chain = 2*setup.Limits.Chain, 2*setup.Limits.Chain
	if r := engine.RunOnce(ctx, s.root.script, setup); r.Stop == nil { // it may be wasteful by design
		limits, full := &p.setup.Limits, s.Check.Limits.For(m)
		limits.Steps = min(full.Steps, max(limits.Steps, 2*r.Steps))
		limits.Chain = max(limits.Chain, 2*r.MaxDepth)
		limits.Depth = min(full.Depth, limits.Chain)
	}
	if start, goal := m.Markers(); goal != nil {
		if _, hasWay := m.Distance(*start, *goal); !hasWay {
			p.weight = lightWeight
		}
	}
	p.original = judge.Try(ctx, s.root.script, p.setup, s.Check)
	p.want = judge.Wanted(ctx, p.setup, s.Check)
	return p
}

// What each kind of work costs, in steps, besides the script's own.
const (
	runCost         = 1_000
	costPerByte     = 10
	costPerCase     = 10_000 // of a check
	observationCost = 500_000
)

// observedSteps is about how many steps of a candidate's failing runs are followed.
const observedSteps = 12_000

// catchUp tries a candidate on the probes that it has not met.
func (s *search) catchUp(ctx context.Context, c *candidate) {
	for _, p := range s.probes[len(c.results):] {
		c.results = append(c.results, s.try(ctx, c.script, p))
		s.spent += last(c.results).cost
	}
}

func (s *search) try(ctx context.Context, script *bindings.Script, p probe) result {
	a := judge.Try(ctx, script, p.setup, s.Check)
	r := result{Record: a.Record, right: a.Right && s.allows(a.Notes), cost: runCost + a.Record.Steps}
	if p.isLarge && a.Record.Stop != nil && a.Record.Stop.Cause == engine.StepLimit {
		r.right = true // until the check says otherwise
	}
	touched, digest := footprint(a.Record)
	r.behaviour = digest
	switch {
	case r.right:
		r.credit = 1
	case a.Right || a.OnlyArrows:
		r.credit = 0.5
	default:
		r.credit = partCredit(a.Record, p, touched)
	}
	return r
}

// partCredit says how far a run that is wrong got.
func partCredit(r *engine.Record, p probe, touched int) float64 {
	credit := 0.15 * min(1, float64(touched)/float64(max(p.setup.Maze.OpenCells(), 1)))
	if r.Stop == nil {
		credit += 0.1
	} else if r.Stop.Cause != engine.ScriptError {
		credit += 0.03
	}
	if r.Outcome.Solved() && !r.Setup.WantsAnswer {
		credit += 0.2
	}
	if p.setup.Prints {
		return credit + 0.2*sharedStart(r.Answer.String(), p.want.String())
	}
	got, isNumber := r.Answer.Float()
	if want, ok := p.want.Float(); ok && isNumber && !math.IsInf(got, 0) && !math.IsNaN(got) && !math.IsInf(want, 0) {
		credit += 0.2 / (1 + math.Abs(got-want))
	}
	return credit
}

// sharedStart returns the share of a text that another begins with.
func sharedStart(got, want string) float64 {
	n := 0
	for n < min(len(got), len(want)) && got[n] == want[n] {
		n++
	}
	return float64(n) / float64(max(len(want), 1))
}

// footprint returns how many cells a run visited or marked, and a digest of all that it plainly did.
func footprint(r *engine.Record) (touched int, digest uint64) {
	rows, cols := r.Maze().Size()
	state := make([]byte, 0, 2*rows*cols)
	for i := range rows * cols {
		c := engine.Cell{Row: i / cols, Col: i % cols}
		if mark := r.MarkAt(c); r.Visited(c) || mark != ' ' || r.IsWall(c) != r.Maze().IsWall(c) {
			touched++
			state = append(state, byte(i), byte(mark))
		}
	}
	switch {
	case r.Stop == nil:
		return touched, hash(string(state) + r.Answer.String() + r.Output + strconv.Itoa(r.Visits))
	case r.Stop.Cause.IsLimit():
		return touched, hash(string(state) + string(r.Stop.Cause))
	}
	return touched, hash(string(state) + r.Stop.Message)
}

func hash(text string) uint64 {
	h := fnv.New64a()
	io.WriteString(h, text)
	return h.Sum64()
}

func marksOf(r *engine.Record) string {
	var marks []rune
	rows, cols := r.Maze().Size()
	for i := range rows * cols {
		marks = append(marks, r.MarkAt(engine.Cell{Row: i / cols, Col: i % cols}))
	}
	return string(marks)
}

// allows reports whether a repair may earn some notes. It may earn no new ones,
// or the way to pass would be to do less. It may be slow, as the student's design may be.
func (s *search) allows(notes []judge.Note) bool {
	return !slices.ContainsFunc(notes, func(note judge.Note) bool { return !slices.Contains(s.oldNotes, note.Code) })
}

// learnNotes finds the notes that the script earns as it is. One that a fault
// may be hiding counts too, if nothing in the script could avoid it.
func (s *search) learnNotes() {
	s.oldNotes = []judge.Code{judge.Slow, judge.SearchesOn}
	draws := false
	for _, p := range s.probes {
		draws = draws || strings.ContainsAny(marksOf(p.original.Record), "<>^")
		for _, note := range p.original.Notes {
			if note.Code != judge.NoAnswer && note.Code != judge.NoPath {
				s.oldNotes = append(s.oldNotes, note.Code)
			}
		}
	}
	if !draws {
		s.oldNotes = append(s.oldNotes, judge.NoPath)
	}
	if !s.root.script.Returns() {
		s.oldNotes = append(s.oldNotes, judge.NoAnswer)
	}
}
