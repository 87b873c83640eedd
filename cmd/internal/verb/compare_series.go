package verb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
)

// A series is the mazes of a comparison.
type series struct {
	first  workspace.Maze // the one maze, or else just the placement of the generated ones
	make   mazeMaker      // nil for one maze
	cases  []engine.Setup // those of a task that makes its own, in place of generated ones
	sizes  []int          // the sides of square mazes, or else only 0
	count  int            // of each size
	rules  engine.Rules
	limits engine.Limits

	areAlike bool // whether the seed makes no difference to the mazes
}

// A mazeMaker makes a maze, which is a square of a size unless that is 0.
type mazeMaker func(size int, seed int64) (*engine.Maze, error)

func generator(opts generate.Options) mazeMaker {
	return func(size int, seed int64) (*engine.Maze, error) {
		opts.Rows = cmp.Or(size, opts.Rows)
		opts.Cols = cmp.Or(size, opts.Cols)
		opts.Seed = seed
		return generate.New(opts)
	}
}

func (req compareRequest) openSeries(ctx context.Context, e *Env, rules engine.Rules) (mazes series, err error) {
	mazes = series{sizes: []int{0}, count: 1, rules: rules, limits: req.Budgets().Or(e.Library.Limits)}
	gen := GenRequest{Size: req.Size, Algorithm: req.Algorithm, Loops: req.Loops}
	if req.Sizes == "" && req.Mazes == 0 && gen == (GenRequest{}) {
		mazes.first, err = e.Maze(req.Maze, req.MazeOptions, rules)
		return mazes, err
	}
	mazes.first = e.Library.Moved(e.Library.Unplaced(workspace.Maze{Name: "a generated maze"}), req.Placing)
	mazes.count = cmp.Or(req.Mazes, defaultCompared)
	switch exam := rules.Exam; {
	case req.Sizes != "":
		return req.squares(ctx, mazes)
	case req.Maze != "":
		return mazes, errors.New("--maze names one maze, so it cannot go with the flags that generate many")
	case exam != nil && (exam.Make != nil || exam.Cases != nil) && gen == (GenRequest{}):
		mazes.first.Name = "a case of the task"
		opts := judge.Options{
			Rules: &rules, Mazes: max(req.Mazes, judge.DefaultMazes),
			Seed: mazes.first.Placement.Seed, Limits: mazes.limits,
		}
		mazes.cases, err = judge.Cases(ctx, opts, opts.Mazes)
		mazes.cases = spread(mazes.cases, req.Mazes)
		mazes.count = len(mazes.cases)
		return mazes, err
	}
	opts, err := gen.options()
	mazes.make = generator(opts)
	return mazes, err
}

// squares gives a series the mazes of --sizes. Their openings, at opposite corners, become the start and the goal.
func (req compareRequest) squares(ctx context.Context, mazes series) (_ series, err error) {
	if mazes.sizes, err = parseSizes(req.Sizes); err != nil {
		return mazes, optionError{"sizes", err}
	}
	if req.Maze != "" || req.Size != "" {
		return mazes, errors.New("--sizes makes its own mazes, so it cannot go with --maze or --size")
	}
	rules, opts := mazes.rules, generate.Options{Algorithm: req.Algorithm, Loops: req.Loops}
	if exam := rules.Exam; exam != nil && exam.Make != nil && req.Algorithm == "" && req.Loops == 0 {
		// The task's own cases may have the goal anywhere, so they serve only where a room will not.
		if like := course.SampleMaze(rules); rules.NoGoal || like != nil && (like.HasTiles() || !like.Input().IsNil()) {
			mazes.make = func(size int, seed int64) (*engine.Maze, error) {
				return exam.Make(ctx, size, size, seed, mazes.limits)
			}
			return mazes, nil
		}
		opts.Algorithm = generate.Room
	}
	if opts.Algorithm == generate.Room || opts.Algorithm == generate.Spiral && opts.Loops == 0 {
		mazes.count, mazes.areAlike = cmp.Or(req.Mazes, 1), true
	}
	mazes.make = generator(opts)
	return mazes, nil
}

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

// spread returns at most n cases from all through a list, whose first are too small to tell strategies apart.
func spread(cases []engine.Setup, n int) []engine.Setup {
	picked := make([]engine.Setup, max(0, min(n, len(cases))))
	for i := range picked {
		picked[i] = cases[(2*i+1)*len(cases)/(2*len(picked))]
	}
	return picked
}

// setup places maze number i, from 0, of a size.
func (mazes series) setup(size, i int) (engine.Setup, error) {
	if mazes.cases != nil {
		return mazes.cases[i], nil
	}
	maze := mazes.first
	if mazes.make != nil {
		maze.Placement.Seed += int64(i)
		m, err := mazes.make(size, maze.Placement.Seed)
		if err != nil {
			return engine.Setup{}, err
		}
		maze.File = &mazefile.File{Maze: m}
	}
	setup, err := maze.Setup(mazes.rules)
	setup.Limits = mazes.limits
	return setup, err
}
