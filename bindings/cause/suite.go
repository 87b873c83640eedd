package cause

import (
	"context"
	"hash/fnv"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// This file measures how near a script is to being right.

// A probe is one of the mazes that candidates are tried on.
type probe struct {
	setup  engine.Setup
	weight float64 // less where doing nothing is right
	reach  int     // the open cells that a search can get to
	want   engine.Value
}

// A result is how a script fared on a probe.
type result struct {
	right     bool
	credit    float64 // 1 if it is right, and otherwise under a half
	behaviour uint64  // alike for runs that plainly do the same
	cost      int64   // in steps
}

// pickCases returns the failing setup, and then small cases of the check, most of them tiny.
func pickCases(ctx context.Context, failing engine.Setup, opts judge.Options) ([]engine.Setup, error) {
	const drawn, kept = 128, 22
	opts.Mazes = 0 // so that they grow slowly
	all, err := judge.Cases(ctx, opts, drawn)
	size := func(s engine.Setup) int { return s.Maze.OpenCells() }
	slices.SortStableFunc(all, func(a, b engine.Setup) int { return size(a) - size(b) })
	cases, last := []engine.Setup{failing}, -1
	for i := range kept {
		if last = max(last+1, len(all)*i*i*3/(4*kept*kept)); last < len(all) {
			cases = append(cases, all[last])
		}
	}
	return cases, err
}

// remembering returns an exam that works out each case's answer only once.
func remembering(exam engine.Exam) *engine.Exam {
	var answers sync.Map
	answer := exam.Answer
	if answer != nil {
		exam.Answer = func(ctx context.Context, setup engine.Setup) (engine.Solution, error) {
			if known, ok := answers.Load(setup.Maze); ok {
				return known.(engine.Solution), nil
			}
			value, err := answer(ctx, setup)
			if err == nil {
				answers.Store(setup.Maze, value)
			}
			return value, err
		}
	}
	return &exam
}

func (s *search) addProbe(ctx context.Context, setup engine.Setup) {
	m := setup.Maze
	rows, cols := m.Size()
	if setup.Exam != nil {
		setup.Exam = remembering(*setup.Exam)
	}
	// Most candidates that are wrong run away, so they get a low step limit: enough for a search that is sound, if slow.
	full := s.Check.Limits.For(m)
	open := int64(m.OpenCells())
	setup.Limits = engine.Limits{Steps: min(full.Steps, 3000+100*int64(rows*cols)+open*min(400+60*open, 3000)), Depth: min(full.Depth, 30+8*m.OpenCells())}
	roomy := setup
	roomy.Limits.Steps = min(full.Steps, 10*setup.Limits.Steps)
	if r := engine.Run(ctx, s.original, roomy); r.Stop == nil { // it may be wasteful by design
		setup.Limits.Steps = min(full.Steps, max(setup.Limits.Steps, 2*r.Steps))
	}
	p := probe{setup: setup, weight: 1, reach: m.OpenCells()}
	if start, goal := m.Markers(); goal != nil {
		if _, hasWay := m.Distance(*start, *goal); !hasWay {
			p.weight = 0.4
		}
	}
	if s.Check.Against != nil {
		p.want = engine.Run(ctx, s.Check.Against, setup).Answer
	} else if setup.Exam != nil {
		solution, _ := judge.Solve(ctx, setup) // it serves only for part credit
		p.want = solution.Answer
	}
	s.probes = append(s.probes, p)
}

// What a run and a compilation cost, in steps, besides the script's own.
const (
	runCost       = 2_500
	costPerByte   = 20
	costPerProof  = 20_000 // for each maze of a check
	slowProofCost = 50_000_000
)

func (s *search) try(ctx context.Context, script *bindings.Script, p probe) result {
	a := judge.Try(ctx, script, p.setup, s.Check)
	r := result{right: a.Right && s.allows(a.Notes), cost: runCost + a.Record.Steps}
	if a.Record.Stop != nil {
		r.cost += a.Record.Steps + runCost // it was looked at for a circle
	}
	touched, digest := footprint(a.Record)
	switch r.behaviour = digest; {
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
	credit := 0.15 * min(1, float64(touched)/float64(max(p.reach, 1)))
	if r.Stop == nil {
		credit += 0.1
	} else if r.Stop.Cause != engine.ScriptError {
		credit += 0.03
	}
	if r.Outcome.Solved() && !r.Setup.WantsAnswer {
		credit += 0.2
	}
	got, isNumber := r.Answer.Float()
	if want, ok := p.want.Float(); ok && isNumber && !math.IsInf(got, 0) && !math.IsNaN(got) && !math.IsInf(want, 0) {
		credit += 0.2 / (1 + math.Abs(got-want))
	}
	return credit
}

// footprint returns how many cells a run visited or marked, and a digest of all that it plainly did.
func footprint(r *engine.Record) (touched int, digest uint64) {
	h := fnv.New64a()
	rows, cols := r.Maze().Size()
	state := make([]byte, 0, 2*rows*cols)
	for i := range rows * cols {
		c := engine.Cell{Row: i / cols, Col: i % cols}
		if mark := r.MarkAt(c); r.Visited(c) || mark != ' ' || r.IsWall(c) != r.Maze().IsWall(c) {
			touched++
			state = append(state, byte(i), byte(mark))
		}
	}
	h.Write(state)
	if r.Stop == nil {
		io.WriteString(h, r.Answer.String()+strconv.Itoa(r.Visits))
	} else {
		io.WriteString(h, string(r.Stop.Cause))
		if !r.Stop.Cause.IsLimit() {
			io.WriteString(h, r.Stop.Message)
		}
	}
	return touched, h.Sum64()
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
// or the way to pass would be to do less.
func (s *search) allows(notes []judge.Note) bool {
	return !slices.ContainsFunc(notes, func(note judge.Note) bool { return !slices.Contains(s.oldNotes, note.Code) })
}

// learnNotes finds the notes that the script earns as it is. One that a fault
// may be hiding counts too, if nothing in the script could avoid it.
func (s *search) learnNotes(ctx context.Context) {
	draws := false
	for _, p := range s.probes {
		a := judge.Try(ctx, s.original, p.setup, s.Check)
		draws = draws || strings.ContainsAny(marksOf(a.Record), "<>^")
		for _, note := range a.Notes {
			if note.Code != judge.NoAnswer && note.Code != judge.NoPath {
				s.oldNotes = append(s.oldNotes, note.Code)
			}
		}
	}
	if !draws {
		s.oldNotes = append(s.oldNotes, judge.NoPath)
	}
	if !s.original.Returns() {
		s.oldNotes = append(s.oldNotes, judge.NoAnswer, judge.SearchesOn)
	}
}
