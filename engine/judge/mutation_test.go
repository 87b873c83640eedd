package judge_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/scripts"
)

// slips are the changes that make a mutant, besides dropping a line.
var slips = [][2]string{
	{"true", "false"}, {"false", "true"}, {"return true", "return"}, {"return ", ""}, {"not ", ""}, {"local ", ""},
	{" or ", " and "}, {" + ", " - "}, {"==", "~="}, {" > ", " >= "}, {"row, col", "col, row"}, {"next_row", "row"},
	{"maze.UP", "maze.DOWN"}, {", maze.LEFT", ""}, {"-90", "90"}, {"90, 0", "0, 90"}, {"angle)", "angle + 90)"},
	{"is_free", "is_wall"}, {"is_goal", "is_free"}, {"is_outside", "is_wall"}, {`"."`, `" "`}, {`"."`, `"x"`},
}

type mutant struct {
	*bindings.Script
	change string
}

// mutants returns every script that compiles and is one slip away from a
// bundled search for the goal or an exit.
func mutants() []mutant {
	var all []mutant
	for _, name := range scripts.Strategies.Names() {
		original := script(name)
		if task := original.Task(); task != engine.Find && task != engine.Escape {
			continue
		}
		lines := strings.Split(original.Source(), "\n")
		for i, line := range lines {
			for _, slip := range append(slips, [2]string{line, ""}) {
				changed := slices.Clone(lines)
				changed[i] = strings.Replace(line, slip[0], slip[1], 1)
				if changed[i] == line || strings.HasPrefix(line, "--") {
					continue
				}
				if s := must(bindings.NewScript(name, strings.Join(changed, "\n"))); s.SyntaxError() == nil {
					all = append(all, mutant{s, fmt.Sprintf("%s:%d as %q", name, i+1, changed[i])})
				}
			}
		}
	}
	return all
}

// TestMutants holds Check against a plain statement of each task. A mutant that
// passes must be right on other and larger mazes too, and one that is caught
// must really be wrong on its counterexample.
func TestMutants(t *testing.T) {
	t.Parallel()
	limits := engine.Limits{Steps: 300_000, Depth: 3000}
	for i, m := range mutants() {
		if testing.Short() && i%40 != 0 {
			continue
		}
		v := check(t, m, judge.Options{Mazes: 99, Limits: limits})
		t.Log(firstCode(v.Faults), m.change)
		if !v.Passed {
			if isRight(t.Context(), m, v.Record.Setup) && !isUntidy(v) {
				t.Errorf("%s is right on %q, but got %+v", m.change, rowsOf(v.Record.Maze()), v.Faults[0])
			}
			continue
		}
		for seed := range int64(20) {
			if setup := otherMaze(m.Task(), seed); !isRight(t.Context(), m, setup) {
				t.Errorf("%s passed, but is wrong on %q", m.change, rowsOf(setup.Maze))
				break
			}
		}
	}
}

// isUntidy reports whether a counterexample shows a path that does not lead to
// the goal, which is a fault however the run ends.
func isUntidy(v judge.Verdict) bool {
	return v.Record.Outcome == engine.Found && judge.DrawnPath(v.Record) == nil
}

// isRight reports whether a run ends as its task asks.
func isRight(ctx context.Context, s engine.Strategy, setup engine.Setup) bool {
	r := engine.Run(ctx, s, setup)
	start, _ := setup.Maze.Start()
	goal, _ := setup.Maze.Goal()
	_, solvable := setup.Maze.Distance(start, goal)
	if setup.Task == engine.Escape {
		around := start.Neighbors()
		if solvable = true; slices.Contains(around[:], r.Position()) {
			return false
		}
	}
	if r.Stop != nil || r.Outcome.Solved() != solvable {
		return false
	}
	if r.Answer.IsNil() {
		return !solvable || setup.Task == engine.Escape || r.Position() == goal
	}
	return r.Answer.IsTrue() == solvable
}

// otherMaze returns a maze of a kind that Check does not make.
func otherMaze(task engine.Task, seed int64) engine.Setup {
	m := must(generate.New(generate.Options{
		Rows: 12, Cols: 19, Loops: int(seed), Seed: seed, Algorithm: generate.Wilson,
	}))
	return must(task.Rules().Place(m, engine.Placement{Random: task == engine.Find, Seed: seed}))
}
