package verb

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/growth"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// measure fills the row of each tally. Of several sizes, a row has a point for each
// until a run of its strategy is stopped, and the figures of the last.
func (mazes series) measure(ctx context.Context, e *Env, tallies []*tally) (r CompareResult, err error) {
	for _, size := range mazes.sizes {
		tallies = slices.DeleteFunc(slices.Clone(tallies), func(t *tally) bool { return t.stop != nil })
		if len(tallies) == 0 {
			break
		}
		if r, err = mazes.run(ctx, e, tallies, size); err != nil {
			return r, err
		}
		for _, t := range tallies {
			t.fillRow(r.Mazes, r.solved)
			if size > 0 {
				t.addPoint(growth.Point{Size: size, N: r.cells.value(), IsLone: mazes.count == 1 && !mazes.areAlike})
			}
		}
	}
	return r, nil
}

// run starts each tally afresh, and adds to it a run on every maze of a size.
func (mazes series) run(ctx context.Context, e *Env, tallies []*tally, size int) (r CompareResult, err error) {
	for _, t := range tallies {
		t.totals = totals{outcomes: map[engine.Outcome]int{}}
	}
	r = CompareResult{Mazes: mazes.count, MazeName: mazes.first.Name}
	progress, stop := e.Library.Progress("comparing")
	defer stop()
	for i := range mazes.count {
		setup, err := mazes.setup(size, i)
		if err != nil {
			return r, err
		}
		isSolved := false
		for n, t := range tallies {
			if size > 0 && t.stop != nil {
				continue
			}
			rec, err := t.add(ctx, setup)
			if err = cmp.Or(ctx.Err(), err); err != nil {
				return r, err
			}
			if rec.Seeded || mazes.make != nil || mazes.cases != nil {
				r.Seed = &mazes.first.Placement.Seed
			}
			isSolved = isSolved || hasPath(rec)
			progress(i*len(tallies)+n+1, mazes.count*len(tallies))
		}
		if isSolved {
			r.solved++
		}
		r.cells.add(float64(setup.Maze.OpenCells()))
		rows, cols := setup.Maze.Size()
		r.SizesVary = r.SizesVary || i > 0 && (rows != r.Rows || cols != r.Cols)
		if rows*cols > r.Rows*r.Cols {
			r.Rows, r.Cols = rows, cols
		}
		if mazes.count == 1 && size == 0 {
			r.Start, r.Goal = setup.Maze.Markers()
		}
	}
	return r, nil
}

// A Row holds the figures of one strategy. Every row's mean is over the same mazes: all
// of them, or for a path all on which any strategy found one. It is nil if a run there lacks the figure.
type Row struct {
	Name     string                 `json:"name"`
	Task     engine.Task            `json:"task"`
	Outcome  string                 `json:"outcome"` // the one outcome, or a count of each
	Outcomes map[engine.Outcome]int `json:"outcomes"`
	Visits   *float64               `json:"visits"`
	Calls    *float64               `json:"calls"`
	MaxDepth *float64               `json:"max_depth"`
	MaxStack *float64               `json:"max_stack"`
	Steps    *float64               `json:"steps"`
	Path     *float64               `json:"path"`
	Shortest *float64               `json:"shortest"`

	Growth *growth.Orders `json:"growth,omitempty"` // these two are only for --sizes
	Sizes  []growth.Point `json:"sizes,omitempty"`
}

// A tally adds up the runs of one strategy.
type tally struct {
	strategy engine.Strategy
	rules    engine.Rules
	stop     *engine.Stop // of the latest run that an error or a budget ended
	row      Row
	totals
}

// totals are those of the runs on mazes of one size.
type totals struct {
	outcomes                                           map[engine.Outcome]int
	visits, calls, depth, stack, steps, path, shortest mean
}

type mean struct{ sum, squares, count float64 }

func (m *mean) add(n float64) { *m = mean{m.sum + n, m.squares + n*n, m.count + 1} }

func (m mean) value() float64 { return m.sum / m.count }

func (m mean) standardError() float64 {
	if m.count < 2 {
		return 0
	}
	return math.Sqrt(max(0, m.squares-m.sum*m.value()) / (m.count - 1) / m.count)
}

// over returns the mean, or nil unless it is of so many mazes.
func (m mean) over(mazes int) *float64 {
	if m.count == 0 || int(m.count) != mazes {
		return nil
	}
	return new(m.value())
}

// add runs the strategy, under its own rules, on a setup. It returns the run.
func (t *tally) add(ctx context.Context, setup engine.Setup) (*engine.Record, error) {
	setup.Rules = t.rules
	rec := engine.Run(ctx, t.strategy, setup)
	outcome, err := outcomeOf(ctx, rec)
	t.outcomes[outcome]++
	if rec.Stop != nil {
		t.stop = rec.Stop // its figures would measure only the budget
		return rec, err
	}
	t.visits.add(float64(rec.Visits))
	t.calls.add(float64(rec.CallsMade))
	t.depth.add(float64(rec.MaxDepth))
	t.stack.add(float64(rec.MaxStack))
	if steps := stepsOf(rec); steps != nil {
		t.steps.add(float64(*steps))
	}
	if hasPath(rec) {
		path, shortest := routeLengths(rec)
		t.path.add(float64(path))
		t.shortest.add(float64(shortest))
	}
	return rec, err
}

func hasPath(rec *engine.Record) bool {
	return rec.Stop == nil && rec.Outcome.Solved() && !rec.Setup.WantsAnswer
}

// outcomeOf says whether a run is right, where a task file judges that, and otherwise how it ended.
func outcomeOf(ctx context.Context, rec *engine.Record) (engine.Outcome, error) {
	if rec.Setup.Exam == nil || rec.Stop != nil {
		return rec.Outcome, nil
	}
	if isRight, err := judge.IsRight(ctx, rec); !isRight {
		return "wrong", err
	}
	return "right", nil
}

// fillRow takes the means over some mazes, of which some were solved by any strategy.
func (t *tally) fillRow(mazes, solved int) {
	outcomes := slices.SortedFunc(maps.Keys(t.outcomes), func(a, b engine.Outcome) int {
		return cmp.Or(t.outcomes[b]-t.outcomes[a], cmp.Compare(a, b))
	})
	words := make([]string, len(outcomes))
	for i, outcome := range outcomes {
		words[i] = string(outcome)
		if len(outcomes) > 1 {
			words[i] = fmt.Sprint(t.outcomes[outcome], " ", outcome)
		}
	}
	t.row = Row{
		Name: t.row.Name, Task: t.rules.Task, Outcome: strings.Join(words, ", "), Outcomes: t.outcomes,
		Visits: t.visits.over(mazes), Calls: t.calls.over(mazes), Steps: t.steps.over(mazes),
		MaxDepth: t.depth.over(mazes), MaxStack: t.stack.over(mazes),
		Path: t.path.over(solved), Shortest: t.shortest.over(solved),
		Sizes: t.row.Sizes,
	}
}

// addPoint gives a point the figures of the row, and adds it to the row's sizes.
func (t *tally) addPoint(p growth.Point) {
	p.Outcome = t.row.Outcome
	p.Calls = t.row.Calls
	p.Steps = t.row.Steps
	p.Stack = t.row.MaxStack
	p.Errors = [3]float64{t.calls.standardError(), t.steps.standardError(), t.stack.standardError()}
	if t.stop != nil {
		p.Stop = t.stop.Message
	}
	t.row.Sizes = append(t.row.Sizes, p)
}
