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

// maxFlowSteps is the most instructions of one run that are worth following.
const maxFlowSteps = 300_000

// Flow runs the script on a setup, and returns the data flow of at most so many instructions.
func (s *Script) Flow(ctx context.Context, setup engine.Setup, limit int) *flow.Flow {
	recorder := flow.NewRecorder(limit)
	_ = s.watch(ctx, setup, func(state *lua.State, passed int) bool { // an interrupted flow has no answer
		return recorder.Step(state, state.Host.(*host).walk, passed)
	})
	return recorder.Flow()
}

// BySpan returns a script whose flows tell apart the parts of a line. Wherever they would give a
// line, they give a number that stands for the span of an expression or a statement.
func (s Script) BySpan() *Script {
	if s.chunk != nil {
		s.chunk, _ = compile.BySpan(s.name, s.source) // it has compiled
		s.chunk.Resolve(globals())
	}
	return &s
}

// Flows returns the data flow of a few of the cases that a check has passed, which take about
// so many steps in all. It takes turns among the small cases with the most calls, where a memo
// is hit and a tree forks, the deepest, and those of every size.
func (s *Script) Flows(ctx context.Context, passed []judge.Case, steps int64) (flows []*flow.Flow) {
	const leastCases = 3
	if len(passed) == 0 {
		return nil
	}
	small := make([]*judge.Case, len(passed))
	for i := range passed {
		small[i] = &passed[i]
	}
	small = sortedBy(small, func(c *judge.Case) int64 { return c.Steps })
	largest := max(steps/4, min(stepsToShow(small), maxFlowSteps), small[0].Steps)
	small = slices.DeleteFunc(small, func(c *judge.Case) bool { return c.Steps > largest })
	busiest := sortedBy(small, func(c *judge.Case) int64 { return -c.Calls })
	deepest := sortedBy(small, func(c *judge.Case) int64 { return -int64(c.Depth) })
	taken := map[*judge.Case]bool{}
	for i := range small {
		const stride = 61803 // over 100,000, the golden ratio, which spreads evenly
		spread := small[(i+1)*stride%100_000*len(small)/100_000]
		for _, c := range []*judge.Case{busiest[i], deepest[i], spread} {
			if steps <= 0 && len(flows) >= leastCases {
				return flows
			}
			if !taken[c] {
				taken[c] = true
				flows = append(flows, s.Flow(ctx, c.Setup, maxFlowSteps))
				steps -= c.Steps
			}
		}
	}
	return flows
}

// stepsToShow returns the steps that a script needs to get going, on cases in order of steps:
// enough for one that is fairly deep, and for one that makes a fair number of calls.
func stepsToShow(cases []*judge.Case) (steps int64) {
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

func sortedBy(cases []*judge.Case, key func(*judge.Case) int64) []*judge.Case {
	sorted := slices.Clone(cases)
	slices.SortStableFunc(sorted, func(a, b *judge.Case) int { return cmp.Compare(key(a), key(b)) })
	return sorted
}

// Forms returns the forms of recursion that the script shows on the cases that a check has passed.
// It follows about a hundredth of their steps, so as to add little to the check.
func (s *Script) Forms(ctx context.Context, passed []judge.Case) flow.Forms {
	const least, most = 5_000, 50_000
	var total int64
	for _, c := range passed {
		total += c.Steps
	}
	return flow.FormsOf(s.Flows(ctx, passed, min(max(least, total/100), most))...)
}

// Explain implements [replay.Explainer].
func (s *Script) Explain(ctx context.Context, trace *engine.Record) replay.Explanation {
	if trace.Steps > maxFlowSteps {
		return replay.Explanation{}
	}
	return s.Flow(ctx, trace.Setup, maxFlowSteps).Explain()
}

// cellFinder returns what gives each function of a trace its [engine.Func.CellArgs]. When first
// asked, that follows the start of the run. If that does not settle it, it follows a run on
// a small open maze. That one comes first if the maze is costly even to begin on.
func (s *Script) cellFinder(ctx context.Context, setup engine.Setup) func(*compile.Function) (engine.CellArgs, bool) {
	const steps, mostCells = 10_000, 250_000
	ctx = context.WithoutCancel(ctx) // a trace is read after its run has ended
	follow := func(setup engine.Setup, steps int) func() map[*compile.Function]engine.CellArgs {
		return sync.OnceValue(func() map[*compile.Function]engine.CellArgs {
			return s.Flow(ctx, setup, steps).CellArgs()
		})
	}
	// A tenth of the steps makes a few dozen calls, which settle most searches.
	runs := []func() map[*compile.Function]engine.CellArgs{follow(setup, steps/10), follow(setup, steps)}
	if rows, cols := setup.Maze.Size(); rows*cols > mostCells {
		runs[0] = follow(smallRoom(setup.Rules), steps)
	} else if !setup.NoMaze {
		runs = append(runs, follow(smallRoom(setup.Rules), steps))
	}
	return func(fn *compile.Function) (engine.CellArgs, bool) {
		for _, run := range runs {
			if args, ok := run()[fn]; ok {
				return args, true
			}
		}
		return engine.CellArgs{}, false
	}
}

// smallRoom returns a setup on a few open cells. If there is a start, a wall goes round them, as a search may expect.
func smallRoom(rules engine.Rules) engine.Setup {
	rows := []string{"######", "# G  #", "#    #", "#    #", "#   H#", "######"}
	if rules.NoStart {
		rows = slices.Repeat([]string{"     "}, 4) // not square, so that rows differ from columns
	}
	var grid [][]rune
	for _, row := range rows {
		grid = append(grid, []rune(row))
	}
	maze, _ := engine.MazeOfRows(grid)                // it is a maze
	setup, _ := rules.Place(maze, engine.Placement{}) // and has what any task needs
	return setup
}
