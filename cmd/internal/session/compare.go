package session

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
)

// How many mazes a comparison generates, unless it is told, and the most that it may be told.
const DefaultCompared, MostCompared = 100, 1_000_000

// A CompareRequest asks for the figures of some strategies on the same mazes.
type CompareRequest struct {
	Strategies []string    // the current one joins a lone other, or stands alone
	Vary       []string    // definitions, each of which makes a variant of every strategy, in its place
	Task       engine.Task // "" for each strategy's own
	Limits     engine.Limits

	Maze string // the one maze, or "" for the current one
	MazeOptions

	// If either of these is set, the mazes are generated, from the seed of MazeOptions on.
	Mazes     int
	Generator GenRequest
}

// A CompareResult holds a row of figures for each strategy.
type CompareResult struct {
	Mazes      int          `json:"mazes"`
	Start      *engine.Cell `json:"start"` // of a single maze
	Goal       *engine.Cell `json:"goal"`
	Seed       *int64       `json:"seed"`
	Strategies []Row        `json:"strategies"`

	MazeName   string `json:"-"`
	Rows, Cols int    `json:"-"` // of the largest maze
	SizesVary  bool   `json:"-"`
	Stopped    bool   `json:"-"` // an error or a budget ended some run
}

// Compare measures strategies on the same mazes, with the same start and goal.
func (s *Session) Compare(ctx context.Context, req CompareRequest) (CompareResult, error) {
	tallies, err := s.openTallies(req)
	if err != nil {
		return CompareResult{}, err
	}
	// If any task needs a goal, the maze gets one, at which the others stop too.
	rules := tallies[max(0, slices.IndexFunc(tallies, func(t *tally) bool { return !t.rules.MayExit && !t.rules.NoGoal }))].rules
	if i := slices.IndexFunc(tallies, func(t *tally) bool { return !t.rules.NoStart }); rules.NoStart && i >= 0 {
		rules = tallies[i].rules
	}
	mazes, err := s.openSeries(ctx, req, rules)
	if err != nil {
		return CompareResult{}, err
	}
	r, seeded, err := s.measure(ctx, tallies, mazes)
	if err != nil {
		return CompareResult{}, err
	}
	if seeded || mazes.generator != nil || mazes.cases != nil {
		if r.Seed = &mazes.first.placement.Seed; mazes.first.newSeed {
			s.tellSeed(*r.Seed)
		}
	}
	for _, t := range tallies {
		r.Strategies, r.Stopped = append(r.Strategies, t.row()), r.Stopped || t.stopped
	}
	return r, nil
}

func (s *Session) openTallies(req CompareRequest) (tallies []*tally, err error) {
	names := req.Strategies
	if len(names) == 0 || len(names) == 1 && s.isCurrent("") && !s.isCurrent(names[0]) && req.Vary == nil {
		names = append([]string{""}, names...)
	}
	variants := req.Vary
	if len(variants) == 0 {
		variants = []string{""}
	}
	for _, name := range names {
		for _, definition := range variants {
			t, err := s.openTally(name, definition, req.Task)
			if err != nil {
				return nil, err
			}
			tallies = append(tallies, t)
		}
	}
	return tallies, nil
}

// openTally returns an empty tally of a strategy, as a definition alters it unless that is "".
func (s *Session) openTally(name, definition string, task engine.Task) (*tally, error) {
	strategy, err := s.strategyNamed(name)
	if err == nil {
		err = Compiles(strategy)
	}
	if err != nil {
		return nil, err
	}
	label := strategy.Name()
	if definition != "" {
		script, err := s.Script(name)
		if err == nil {
			strategy, err = s.memo.Define(script, []string{definition})
		}
		if err != nil {
			return nil, fmt.Errorf("--vary: %w", err)
		}
		label += " with " + strings.Join(strings.Fields(definition), " ")
	}
	rules, err := s.rulesFor(strategy, task)
	return &tally{name: label, strategy: strategy, rules: rules, outcomes: map[engine.Outcome]int{}}, err
}

// A series is the mazes of a comparison.
type series struct {
	first     placedMaze        // the one maze, or else just the placement of the generated ones
	generator *generate.Options // nil for one maze
	cases     []engine.Setup    // those of a task that makes its own, in place of generated ones
	count     int
	rules     engine.Rules
	limits    engine.Limits
}

func (s *Session) openSeries(ctx context.Context, req CompareRequest, rules engine.Rules) (mazes series, err error) {
	mazes = series{count: 1, rules: rules, limits: s.Limits(req.Limits)}
	if req.Mazes == 0 && req.Generator == (GenRequest{}) {
		mazes.first, err = s.openMaze(req.Maze, req.MazeOptions, rules)
		return mazes, err
	}
	if req.Maze != "" {
		return mazes, errors.New("--maze names one maze, so it cannot go with the flags that generate many")
	}
	if e := rules.Exam; e != nil && (e.Make != nil || e.Cases != nil) && req.Generator == (GenRequest{}) {
		mazes.first = s.moved(s.unplaced(placedMaze{name: "a case of the task"}), req.Placing)
		opts := judge.Options{
			Rules: &rules, Mazes: max(req.Mazes, judge.DefaultMazes), Seed: mazes.first.placement.Seed, Limits: mazes.limits,
		}
		mazes.cases, err = judge.Cases(ctx, opts, opts.Mazes)
		mazes.cases = spread(mazes.cases, req.Mazes)
		mazes.count = len(mazes.cases)
		return mazes, err
	}
	opts, err := generatorOptions(req.Generator)
	mazes.generator, mazes.count = &opts, cmp.Or(req.Mazes, DefaultCompared)
	mazes.first = s.moved(s.unplaced(placedMaze{name: "a generated maze"}), req.Placing)
	return mazes, err
}

// spread returns at most n cases from all through a list, whose first are too small to tell strategies apart.
func spread(cases []engine.Setup, n int) []engine.Setup {
	picked := make([]engine.Setup, max(0, min(n, len(cases))))
	for i := range picked {
		picked[i] = cases[(2*i+1)*len(cases)/(2*len(picked))]
	}
	return picked
}

// setup places maze number i, from 0.
func (mazes series) setup(i int) (engine.Setup, error) {
	if mazes.cases != nil {
		return mazes.cases[i], nil
	}
	maze := mazes.first
	if mazes.generator != nil {
		maze.placement.Seed += int64(i)
		mazes.generator.Seed = maze.placement.Seed
		m, err := generate.New(*mazes.generator)
		if err != nil {
			return engine.Setup{}, err
		}
		maze.file = &mazefile.File{Maze: m}
	}
	setup, err := maze.setup(mazes.rules)
	setup.Limits = mazes.limits
	return setup, err
}

// measure adds every run to its tally, and reports whether any made use of chance.
func (s *Session) measure(ctx context.Context, tallies []*tally, mazes series) (r CompareResult, seeded bool, err error) {
	r = CompareResult{Mazes: mazes.count, MazeName: mazes.first.name}
	progress, stop := s.host.Progress("comparing")
	defer stop()
	for i := range mazes.count {
		setup, err := mazes.setup(i)
		if err != nil {
			return r, false, err
		}
		for n, t := range tallies {
			rec, err := t.add(ctx, setup)
			if err = cmp.Or(ctx.Err(), err); err != nil {
				return r, false, err
			}
			seeded = seeded || rec.Seeded
			progress(i*len(tallies)+n+1, mazes.count*len(tallies))
		}
		rows, cols := setup.Maze.Size()
		r.SizesVary = r.SizesVary || i > 0 && (rows != r.Rows || cols != r.Cols)
		if rows*cols > r.Rows*r.Cols {
			r.Rows, r.Cols = rows, cols
		}
		if mazes.count == 1 {
			r.Start, r.Goal = setup.Maze.Markers()
		}
	}
	return r, seeded, nil
}
