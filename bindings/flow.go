package bindings

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/replay"
)

// MaxFlowSteps is the most instructions of one run that are worth following.
const MaxFlowSteps = 300_000

// Flow runs the script on a setup, and returns the data flow of at most so many instructions.
func (s *Script) Flow(ctx context.Context, setup engine.Setup, limit int) *flow.Flow {
	recorder := flow.NewRecorder(limit)
	_ = s.watch(ctx, setup, func(state *lua.State, passed int) bool { // an interrupted flow has no answer
		return recorder.Step(state, state.Host.(*host).walk, passed)
	})
	return recorder.Flow()
}

// Flows returns the data flow of a few of the cases that a check has passed, which take about
// so many steps in all. It takes turns among the small cases with the most calls, where a memo
// is hit and a tree forks, the deepest, and those of every size.
func (s *Script) Flows(ctx context.Context, passed []judge.Case, steps int64) (flows []*flow.Flow) {
	const leastCases = 3
	if len(passed) == 0 {
		return nil
	}
	small := sortedBy(passed, func(c judge.Case) int64 { return c.Steps })
	largest := max(steps/4, min(stepsToShow(small), MaxFlowSteps), small[0].Steps)
	small = slices.DeleteFunc(small, func(c judge.Case) bool { return c.Steps > largest })
	busiest := sortedBy(small, func(c judge.Case) int64 { return -c.Calls })
	deepest := sortedBy(small, func(c judge.Case) int64 { return -int64(c.Depth) })
	taken := map[engine.Setup]bool{}
	for i := range small {
		const stride = 61803 // over 100,000, the golden ratio, which spreads evenly
		spread := small[(i+1)*stride%100_000*len(small)/100_000]
		for _, c := range []judge.Case{busiest[i], deepest[i], spread} {
			if steps <= 0 && len(flows) >= leastCases {
				return flows
			}
			if !taken[c.Setup] {
				taken[c.Setup] = true
				flows = append(flows, s.Flow(ctx, c.Setup, MaxFlowSteps))
				steps -= c.Steps
			}
		}
	}
	return flows
}

// stepsToShow returns the steps that a script needs to get going, on cases in order of steps:
// enough for one that is fairly deep, and for one that makes a fair number of calls.
func stepsToShow(cases []judge.Case) (steps int64) {
	const fairDepth, fairCalls = 6, 60
	var depth int
	var calls int64
	for _, c := range cases {
		if min(c.Depth, fairDepth) > depth || min(c.Calls, fairCalls) > calls {
			depth, calls, steps = max(depth, c.Depth), max(calls, c.Calls), c.Steps
		}
	}
	return steps
}

func sortedBy(cases []judge.Case, key func(judge.Case) int64) []judge.Case {
	return slices.SortedStableFunc(slices.Values(cases), func(a, b judge.Case) int {
		return cmp.Compare(key(a), key(b))
	})
}

// Forms returns the forms of recursion that the script shows on the cases that a check has passed.
func (s *Script) Forms(ctx context.Context, passed []judge.Case) flow.Forms {
	const steps = 12_000
	return flow.FormsOf(s.Flows(ctx, passed, steps)...)
}

// Explain implements [replay.Explainer].
func (s *Script) Explain(ctx context.Context, trace *engine.Record) replay.Explanation {
	if trace.Steps > MaxFlowSteps {
		return replay.Explanation{}
	}
	return s.Flow(ctx, trace.Setup, MaxFlowSteps).Explain()
}

// cellFinder returns what gives each function of a trace its [engine.Func.CellArgs]. When first asked,
// that follows the start of the run. If that does not settle it, it follows a run on a small open maze.
func (s *Script) cellFinder(ctx context.Context, setup engine.Setup) func(*compile.Function) (engine.CellArgs, bool) {
	const steps, side = 10_000, 4
	ctx = context.WithoutCancel(ctx) // a trace is read after its run has ended
	atStart := sync.OnceValues(func() (map[*compile.Function]engine.CellArgs, bool) {
		f := s.Flow(ctx, setup, steps)
		return f.CellArgs(), f.IsWhole()
	})
	onSmall := sync.OnceValue(func() map[*compile.Function]engine.CellArgs {
		maze, _ := engine.NewMaze(side, side, make([]bool, side*side))
		small, _ := setup.Rules.Place(maze, engine.Placement{})
		return s.Flow(ctx, small, steps).CellArgs()
	})
	return func(fn *compile.Function) (engine.CellArgs, bool) {
		found, isWhole := atStart()
		args, ok := found[fn]
		if !ok && !isWhole {
			args, ok = onSmall()[fn]
		}
		return args, ok
	}
}
