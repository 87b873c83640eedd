package judge

import "github.com/mazelab/mazelab/engine"

// This file decides every budget of steps that a check gives, other than the
// usual one of [engine.Limits].

// isTiny reports whether a maze is so small that even trying every path is quick.
func isTiny(m *engine.Maze) bool { return m.OpenCells() <= 16 }

func area(m *engine.Maze) int64 {
	rows, cols := m.Size()
	return int64(rows * cols)
}

// brief returns a setup with budgets that any linear search stays well
// inside, and that stop a runaway in a moment.
func brief(setup engine.Setup) engine.Setup {
	m := setup.Maze
	l := setup.Limits.For(m)
	l.Chain = 2 * runawayDepth(m)
	l.Depth = min(l.Depth, l.Chain)
	l.Steps = min(l.Steps, 100_000+2_000*int64(m.OpenCells())+50*area(m))
	setup.Limits = l
	return setup
}

// ForTask returns a setup as a task's own code gets it: free to go anywhere, and
// with ten times the usual steps, or as many as the strategy has if those are more.
func ForTask(setup engine.Setup) engine.Setup {
	usual := engine.Limits{}.For(setup.Maze)
	setup.MayJump = true
	setup.Limits = engine.Limits{Steps: max(10*usual.Steps, setup.Limits.Steps)}
	return setup
}

// briefForTask is like [ForTask], for a case that is dropped unless the task can do it quickly.
func briefForTask(setup engine.Setup) engine.Setup {
	setup = ForTask(setup)
	setup.Limits = engine.Limits{Steps: brief(setup).Limits.Steps}
	return setup
}

// makeLimits returns the limits for making a case, which are lower for one that can be dropped.
func makeLimits(rows, cols int, isOptional bool) engine.Limits {
	if isOptional {
		return engine.Limits{Steps: 1_000_000 + 1_000*int64(rows*cols)}
	}
	return engine.Limits{Steps: 100_000_000}
}

// fitsIfLinear reports whether a setup has the steps for as much work on each cell as a run did.
func fitsIfLinear(r *engine.Record, setup engine.Setup) bool {
	return r.Steps/area(r.Maze())*area(setup.Maze) < setup.Limits.Steps
}

// deepSteps returns the budget for a deep case, given a run on the one before it.
// That is enough for work that grows as the cube of the maze, unless it is capped.
// It returns 0 if even quadratic growth would take too long.
func deepSteps(m *engine.Maze, before *engine.Record) (steps int64, isCapped bool) {
	const longest, cubic = 100_000_000, 50
	growth := float64(area(m)) / float64(area(before.Maze()))
	if float64(before.Steps)*growth*growth > longest {
		return 0, true
	}
	steps = max(cubic*before.Steps, engine.Limits{}.For(m).Steps)
	return min(steps, 2*longest), steps > 2*longest
}
