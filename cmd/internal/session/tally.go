package session

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// A Row holds the figures of one strategy. Each is a mean over the runs that
// have it, and nil if none has.
type Row struct {
	Name     string                 `json:"name"`
	Task     engine.Task            `json:"task"`
	Outcome  string                 `json:"outcome"` // the one outcome, or a count of each
	Outcomes map[engine.Outcome]int `json:"outcomes"`
	Visits   *float64               `json:"visits"`
	Calls    *float64               `json:"calls"`
	MaxDepth *float64               `json:"max_depth"`
	Path     *float64               `json:"path"`
	Shortest *float64               `json:"shortest"`
}

// A tally adds up the runs of one strategy.
type tally struct {
	name     string
	strategy engine.Strategy
	rules    engine.Rules
	stopped  bool // an error or a budget ended some run

	outcomes                             map[engine.Outcome]int
	visits, calls, depth, path, shortest mean
}

type mean struct{ sum, count int }

func (m *mean) add(n int) { m.sum, m.count = m.sum+n, m.count+1 }

// value returns nil for the mean of nothing.
func (m mean) value() *float64 {
	if m.count == 0 {
		return nil
	}
	return new(float64(m.sum) / float64(m.count))
}

// add runs the strategy, under its own rules, on a setup. It returns the run.
func (t *tally) add(ctx context.Context, setup engine.Setup) (*engine.Record, error) {
	setup.Rules = t.rules
	rec := engine.Run(ctx, t.strategy, setup)
	outcome, err := outcomeOf(ctx, rec)
	t.outcomes[outcome]++
	if rec.Stop != nil {
		t.stopped = true // its figures would measure only the budget
		return rec, err
	}
	t.visits.add(rec.Visits)
	t.depth.add(rec.MaxDepth)
	t.calls.add(int(rec.CallsMade))
	if rec.Outcome.Solved() && !t.rules.WantsAnswer {
		path, shortest := routeLengths(rec)
		t.path.add(path)
		t.shortest.add(shortest)
	}
	return rec, err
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

func (t *tally) row() Row {
	outcomes := slices.SortedFunc(maps.Keys(t.outcomes), func(a, b engine.Outcome) int {
		return cmp.Or(t.outcomes[b]-t.outcomes[a], cmp.Compare(a, b))
	})
	words := make([]string, len(outcomes))
	for i, outcome := range outcomes {
		if words[i] = string(outcome); len(outcomes) > 1 {
			words[i] = fmt.Sprint(t.outcomes[outcome], " ", outcome)
		}
	}
	return Row{
		t.name, t.rules.Task, strings.Join(words, ", "), t.outcomes,
		t.visits.value(), t.calls.value(), t.depth.value(), t.path.value(), t.shortest.value(),
	}
}
