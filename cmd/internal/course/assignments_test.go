// Package course_test tries the bundled assignments as a teacher would set them.
package course_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/scripts"
)

// A slip changes a model so that it is right on some mazes, and earns these points of ten.
type slip struct {
	old, new string
	points   float64
	fault    judge.Code
}

var slips = map[string][]slip{
	"solver": {{"0, 270", "0, 180", 0, judge.GaveUpEarly},
		{`maze.mark(row, col, ".")`, "maze.unmark(row, col)", 6, judge.RepeatsWork}},
	"rat-path": {
		{"maze.unmark(row, col)", "", 0, judge.WrongAnswer},
		{"maze.mark(row, col)", "maze.mark(row, col, row % 2 == 0 and '*' or 'o')", 0, judge.WrongAnswer},
		{"return solve(maze.start())", "solve(maze.start())", 0, judge.WrongAnswer},
	},
	"rat-all-paths": {
		{`search(row - 1, col, moves .. "U")`, "", 2, judge.WrongAnswer},
		{
			"maze.is_goal(row, col)", "maze.is_outside(row + 1, col) and maze.is_outside(row, col + 1)", 2,
			judge.WrongAnswer,
		},
		{"return paths", "paths[#paths + 1] = paths[3] return paths", 2, judge.WrongAnswer},
	},
	"print-map": {
		{`grid[row][col] = "."`, "", 2, judge.WrongAnswer},
		{"Hansel was not found", "Hansel is lost", 8, judge.WrongAnswer},
	},
	"print-trail": {{"90, 0, -90, -180", "90, 0, -90", 0, judge.WrongAnswer}},
	"blob":        {{"across = -1, 1", "across = down == -1 and 0 or -1, 1", 0, judge.WrongAnswer}},
	"islands":     {{"row = 0", "row = 1", 0, judge.WrongAnswer}},
	"percolation": {{"0, cols - 1", "0, cols - 2", 0, judge.WrongAnswer},
		{" or flow(row - 1, col)", "", 0, judge.WrongAnswer}},
	"memo": {
		{"memo[key] or ", "", 6, judge.RepeatsWork},
		{"row * 1000", "row * 10", 0, judge.WrongAnswer},
		{"memo[key] or ", "memo[key] ~= 0 and memo[key] or ", 6, judge.RepeatsWork},
	},
	"shortest": {{"remove(queue, 1)", "remove(queue)", 0, judge.WrongAnswer}},
	"knights-tour": {
		{"number == squares", "number >= squares - 1", 0, judge.WrongAnswer},
		{"maze.mark(row, col, number)", "maze.mark(row, col, number % 10)", 0, judge.WrongAnswer},
	},
	"word-search": {{"maze.unmark(row, col)", "", 0, judge.WrongAnswer}},
	"flood-it":    {{"0, 270", "-90, 90", 0, judge.WrongAnswer}},
	"generator":   {{"1, cols - 2", "3, cols - 2", 0, judge.WrongAnswer}},
}

func script(t *testing.T, source string) *bindings.Script {
	t.Helper()
	s, err := bindings.NewScript("student.lua", source)
	if err != nil || s.SyntaxError() != nil {
		t.Fatal(err, s.SyntaxError())
	}
	return s
}

func grade(t *testing.T, r *rubric.Rubric, source string) (points float64, faults []judge.Fault) {
	t.Helper()
	for i := range r.Parts {
		result, err := r.Parts[i].Apply(t.Context(), script(t, source), rubric.Conditions{})
		if err != nil {
			t.Fatal(err)
		}
		if faults = append(faults, result.Faults...); result.Passed {
			points += result.Part.Points
		}
	}
	return points, faults
}

func TestEachAssignmentIsMarkedRightly(t *testing.T) {
	for _, name := range scripts.AssignmentNames() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, _ := fs.Sub(scripts.Assignments(), name)
			model, _ := fs.ReadFile(dir, "model.lua")
			r, err := rubric.Read(dir, "rubric.toml")
			if err == nil {
				err = r.Vet(t.Context(), rubric.Conditions{})
			}
			if err != nil || slips[name] == nil || r.Title == "" {
				t.Fatal("it needs a sound rubric with a title, and a slip:", err)
			}
			if points, faults := grade(t, r, string(model)); points != 10 {
				t.Errorf("the model gets %v: %+v", points, faults)
			}
			for _, s := range slips[name] {
				points, faults := grade(t, r, strings.Replace(string(model), s.old, s.new, 1))
				isWanted := func(f judge.Fault) bool { return f.Code == s.fault }
				if points != s.points || !slices.ContainsFunc(faults, isWanted) {
					t.Errorf("with %q for %q it gets %v: %+v", s.new, s.old, points, faults)
				}
			}
			for _, guess := range []string{"return true", "return 0", "return {}"} {
				if points, _ := grade(t, r, guess); points > 0 {
					t.Errorf("%q gets %v", guess, points)
				}
			}
		})
	}
}

func TestEachAssignmentsHandoutTellsRightFromWrong(t *testing.T) {
	files, _ := fs.Glob(scripts.Assignments(), "*/*"+course.TaskEnding)
	for _, file := range files {
		name, _, _ := strings.Cut(file, "/")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			model, _ := fs.ReadFile(scripts.Assignments(), name+"/model.lua")
			h, err := bindings.Freeze(t.Context(), must(course.OpenTask(scripts.Assignments(), engine.Task(file))))
			if err != nil || h.GivesAway || h.Searches != nil {
				t.Fatal(h.GivesAway, h.Searches, err)
			}
			wrong := strings.Replace(string(model), slips[name][0].old, slips[name][0].new, 1)
			for source, want := range map[string]bool{string(model): true, wrong: false} {
				if got, err := judge.Hunt(t.Context(), script(t, source),
					judge.Options{Rules: &h.Rules}); got.Passed != want || err != nil {
					t.Errorf("passed: %v, %v:\n%s", got.Passed, err, source)
				}
			}
		})
	}
}
