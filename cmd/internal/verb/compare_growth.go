package verb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/growth"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
)

// This file compares strategies on mazes of several sizes.

// parseSizes reads the sides of square mazes, and sorts them.
func parseSizes(text string) (sizes []int, err error) {
	const mostSizes, smallest = 20, 5
	for word := range strings.SplitSeq(text, ",") {
		size, err := parseWhole(strings.TrimSpace(word), smallest, int64(math.Sqrt(engine.MaxCells)))
		if err != nil {
			return nil, fmt.Errorf("%w. Write the sides of square mazes, such as 11,21,41", err)
		}
		sizes = append(sizes, int(size))
	}
	slices.Sort(sizes)
	if sizes = slices.Compact(sizes); len(sizes) > mostSizes {
		return nil, fmt.Errorf("there are %d sizes, and the most is %d", len(sizes), mostSizes)
	}
	return sizes, nil
}

// grow measures the strategies at each size, each until a run of it is stopped. A row has the figures of its last size.
func (req compareRequest) grow(
	ctx context.Context, e *Env, tallies []*tally, rules engine.Rules,
) (CompareResult, error) {
	sizes, err := parseSizes(req.Sizes)
	if err != nil {
		return CompareResult{}, optionError{"sizes", err}
	}
	if req.Maze != "" || req.Size != "" {
		return CompareResult{}, errors.New("--sizes makes its own mazes, so it cannot go with --maze or --size")
	}
	for _, t := range tallies {
		if script, ok := t.strategy.(*bindings.Script); ok && script.IsPlain() {
			return CompareResult{}, fmt.Errorf("%s uses no maze, so --sizes would not change what it does", t.name)
		}
	}
	first := req.generated(e)
	r := CompareResult{Seed: &first.Placement.Seed, Strategies: make([]Row, len(tallies))}
	for _, size := range sizes {
		going := slices.DeleteFunc(slices.Clone(tallies), func(t *tally) bool { return t.stop != nil })
		if len(going) == 0 {
			break
		}
		for _, t := range going {
			t.reset()
		}
		mazes := req.squareSeries(ctx, e, first, rules, size)
		measured, err := mazes.measure(ctx, e, going)
		if err != nil {
			return r, err
		}
		r.Mazes = measured.Mazes
		for i, t := range tallies {
			if slices.Contains(going, t) {
				row := t.row(r.Mazes, measured.solved)
				p := t.point(row)
				p.Size, p.N, p.IsLone = size, measured.cells.value(), mazes.count == 1 && !mazes.areAlike
				row.Sizes = append(r.Strategies[i].Sizes, p)
				r.Strategies[i] = row
			}
		}
	}
	for i, curve := range r.Curves() {
		r.Strategies[i].Growth = curve.Orders()
		r.Stopped = r.Stopped || tallies[i].stop != nil && !tallies[i].stop.Cause.IsLimit()
	}
	if first.NewSeed {
		e.Library.NoteSeed(*r.Seed)
	}
	return r, nil
}

// squareSeries returns the mazes of one size. Their openings, at opposite corners, become the start and the goal.
func (req compareRequest) squareSeries(
	ctx context.Context, e *Env, first workspace.Maze, rules engine.Rules, size int,
) series {
	mazes := series{first: first, rules: rules, limits: req.Budgets().Or(e.Library.Limits), skipsStopped: true}
	mazes.count = cmp.Or(req.Mazes, defaultCompared)
	opts := generate.Options{Rows: size, Cols: size, Algorithm: req.Algorithm, Loops: req.Loops}
	if exam := rules.Exam; exam != nil && exam.Make != nil && req.Algorithm == "" && req.Loops == 0 {
		// The task's own cases may have the goal anywhere, so they serve only where a room will not.
		if like := course.SampleMaze(rules); rules.NoGoal || like != nil && (like.HasTiles() || !like.Input().IsNil()) {
			mazes.make = func(seed int64) (*engine.Maze, error) {
				return exam.Make(ctx, size, size, seed, mazes.limits)
			}
			return mazes
		}
		opts.Algorithm = generate.Room
	}
	if opts.Algorithm == generate.Room || opts.Algorithm == generate.Spiral && opts.Loops == 0 {
		mazes.count, mazes.areAlike = cmp.Or(req.Mazes, 1), true
	}
	mazes.make = generator(opts)
	return mazes
}

func (t *tally) point(row Row) growth.Point {
	p := growth.Point{
		Outcome: row.Outcome, Calls: row.Calls, Steps: row.Steps, Stack: row.MaxStack,
		Errors: [3]float64{t.calls.standardError(), t.steps.standardError(), t.stack.standardError()},
	}
	if t.stop != nil {
		p.Stop = t.stop.Message
	}
	return p
}

// Curves returns what each strategy took at each size, or nil unless sizes were asked for.
func (r CompareResult) Curves() (curves []growth.Curve) {
	for _, row := range r.Strategies {
		if row.Sizes != nil {
			curves = append(curves, growth.Curve{Name: row.Name, Points: row.Sizes})
		}
	}
	return curves
}

func growthCSV(curves []growth.Curve) string {
	lines := [][]string{append([]string{"name", "outcome", "size", "n"}, growth.Figures[:]...)}
	for _, c := range curves {
		for _, p := range c.Points {
			cells := []string{c.Name, p.Outcome, strconv.Itoa(p.Size)}
			lines = append(lines, csvRow(cells, &p.N, p.Calls, p.Steps, p.Stack))
		}
	}
	return term.CSV(lines)
}
