package scriptstest

import (
	"bytes"
	"cmp"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/scripts"
)

// TraceOn traces a [Script] on a maze in the format [mazefile.Tiles], under rules
// that want an answer, allow any move and any wall, and place only the markers that it has.
func TraceOn(t testing.TB, script, maze string) *engine.Record {
	t.Helper()
	file, err := mazefile.Parse([]byte(maze), mazefile.Options{Format: mazefile.Tiles})
	Check(t, err)
	start, goal := file.Maze.Markers()
	rules := engine.Rules{
		Task: "test", WantsAnswer: true, MayJump: true, MayBuild: true, NoStart: start == nil, NoGoal: goal == nil,
	}
	setup, err := rules.Place(file.Maze, engine.Placement{Seed: 1})
	Check(t, err)
	return engine.Trace(t.Context(), Script(t, script), setup)
}

// Tasks returns a run of each bundled task's model on the task's example, and
// the runs "knight", "word", "no-memo", "no-cell" and "nowhere".
func Tasks(t testing.TB) map[string]*engine.Record {
	t.Helper()
	runs := map[string]*engine.Record{
		"knight":  TraceOn(t, knight, "3 4 tiles"+strings.Repeat("\n    ", 3)),
		"word":    TraceOn(t, word, "cabe\nxtsc\nad#e\ninput: \"cats\""),
		"no-memo": TraceOn(t, noMemo, "G   \n #  \n    \n   H"),
		"no-cell": TraceOn(t, "local list = {} for i = 1, 5000 do list[i] = {i, i} end return list", "##"),
		"nowhere": TraceOn(t, "function f() maze.visit(-1, -1) end f()", "ab"),
	}
	for _, name := range []string{"area", "regions", "paths", "lattice", "distance", "route", "shortest", "build"} {
		source, _ := scripts.Tasks.Read(name)
		rules, err := bindings.ReadTask(engine.Task(name), name, bytes.NewReader(source))
		Check(t, err)
		setup, err := rules.Place(cmp.Or(rules.Exam.Example, Maze(t, "ring")), engine.Placement{Seed: 1})
		Check(t, err)
		runs[name] = engine.Trace(t.Context(), Script(t, name), setup)
	}
	return runs
}

const knight = `
local JUMPS = { {1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1} }
function tour(row, col, n)
  if not maze.is_free(row, col) then return false end
  maze.visit(row, col)
  maze.mark(row, col, n)
  for _, jump in ipairs(JUMPS) do
    if n == 12 or tour(row + jump[1], col + jump[2], n + 1) then return true end
  end
  maze.unmark(row, col)
  return false
end
return tour(0, 0, 1)`

const word = `
function spell(row, col, i)
  if maze.tile(row, col) ~= maze.input():sub(i, i) then return false end
  maze.visit(row, col)
  maze.mark(row, col, i)
  return i == 4 or spell(row + 1, col, i + 1) or spell(row, col + 1, i + 1)
end
return spell(0, 0, 1)`

const noMemo = `
function ways(row, col)
  if not maze.is_free(row, col) then return 0 end
  if maze.is_goal(row, col) then return 1 end
  return ways(row, col + 1) + ways(row + 1, col)
end
return ways(maze.start())`
