package course_test

import (
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/scripts"
)

var allMutants = flag.Bool("mutants", false, "try every mutant, and hunt more widely")

// A subject is something bundled that marks a script, with a script that it passes.
type subject struct {
	name   string
	rubric *rubric.Rubric
	model  string
}

// subjects returns every task, assignment and lesson that generates its mazes.
func subjects(t *testing.T) (all []subject) {
	models := map[string]string{"find": "find-path", "escape": "wall-follower"}
	for _, name := range append([]string{"find", "escape"}, scripts.Tasks.Names()...) {
		model, ok := scripts.Strategies.Read(name)
		if !ok {
			model, _ = scripts.Strategies.Read(models[name])
		}
		all = append(all, subject{name, must(rubric.ForTask(scripts.Assignments(), engine.Task(name))), string(model)})
	}
	for _, kind := range []struct {
		fsys          fs.FS
		rubric, model string
	}{{scripts.Assignments(), "rubric.toml", "model.lua"}, {scripts.Lessons(), "lesson.toml", "answer.lua"}} {
		for _, file := range must(fs.Glob(kind.fsys, "*/"+kind.rubric)) {
			dir := must(fs.Sub(kind.fsys, path.Dir(file)))
			r := must(rubric.Read(dir, kind.rubric))
			if _, generates := lastGenerated(t, r); generates {
				all = append(all, subject{path.Dir(file) + "-rubric", r, string(must(fs.ReadFile(dir, kind.model)))})
			}
		}
	}
	return all
}

// lastGenerated returns the check of the last part whose mazes are generated.
func lastGenerated(t *testing.T, r *rubric.Rubric) (judge.Options, bool) {
	for _, p := range slices.Backward(r.Parts) {
		if opts := p.Options(t.Context(), rubric.Conditions{}); opts.Setups == nil {
			return opts, true
		}
	}
	return judge.Options{}, false
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// TestNoMutantPassesThatAWiderHuntFails measures the cases by mutation testing. A
// mutant that gets full marks must also be right on many other and larger mazes.
// Without -mutants it tries a few of them.
func TestNoMutantPassesThatAWiderHuntFails(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes thousands of checks")
	}
	for _, s := range subjects(t) {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			c := rubric.Conditions{Workers: 1, Memo: new(judge.Memo), Limits: engine.Limits{Steps: 1_000_000}}
			wide := sync.OnceValue(func() []engine.Setup { return wideCases(t, s.rubric) })
			mutants, survivors := append(someOf(learnersSlips(s.model), 3), someOf(edits(s.model), 2)...), 0
			for _, m := range mutants {
				script := must(bindings.NewScript("mutant.lua", m.source))
				if script.SyntaxError() != nil || !passes(t, s.rubric, script, c) {
					continue
				}
				survivors++
				if failed := firstFailure(t, script, wide()); failed != nil {
					rows, cols := failed.Maze.Size()
					t.Errorf("%s: it gets full marks, but is wrong on a maze of %dx%d", m.change, rows, cols)
				}
			}
			t.Logf("%s: %d mutants, of which %d pass", s.name, len(mutants), survivors)
		})
	}
}

// passes leaves out the rules of style, so that only the cases can fail a mutant.
func passes(t *testing.T, r *rubric.Rubric, script *bindings.Script, c rubric.Conditions) bool {
	return !slices.ContainsFunc(r.Parts, func(p rubric.Part) bool {
		v, err := judge.Hunt(t.Context(), script, p.Options(t.Context(), c))
		return err != nil || !v.Passed
	})
}

// firstFailure passes over a maze on which the script runs out of steps.
func firstFailure(t *testing.T, script *bindings.Script, cases []engine.Setup) *engine.Setup {
	unfinished := 0
	for _, setup := range cases {
		a := judge.Try(t.Context(), script, setup, judge.Options{Memo: wideMemo})
		if stop := a.Record.Stop; stop != nil && stop.Cause == engine.StepLimit {
			if unfinished++; unfinished == 20 {
				break
			}
		} else if !a.Right {
			return &setup
		}
	}
	return nil
}

var wideMemo = new(judge.Memo)

// wideCases returns those of other seeds and, where the task has neither tiles nor
// a shape of its own, mazes that owe nothing to the judge's generator.
func wideCases(t *testing.T, r *rubric.Rubric) (cases []engine.Setup) {
	seeds, others := 1, 100
	if *allMutants {
		seeds, others = 4, 1000
	}
	last, _ := lastGenerated(t, r)
	last.Mazes = 0
	for seed := range int64(seeds) {
		last.Seed = 1000 * (seed + 1)
		cases = append(cases, must(judge.Cases(t.Context(), last, judge.DefaultMazes))...)
	}
	chance := rand.New(rand.NewPCG(1, 2))
	for range others {
		if setup, ok := otherCase(t, r.Rules, chance); ok {
			cases = append(cases, setup)
		}
	}
	cases = append(cases, must(judge.DeepCases(t.Context(), last))...)
	for i := range cases {
		rows, cols := cases[i].Maze.Size()
		cases[i].Limits.Steps = int64(200_000 + 300*rows*cols)
	}
	return cases
}

// otherCase returns a random grid or a generated maze of up to 30x30, if the task can answer it.
func otherCase(t *testing.T, rules engine.Rules, chance *rand.Rand) (engine.Setup, bool) {
	name := string(rules.Task)
	if rules.MayExit || rules.MayBuild || name == "farthest" {
		return engine.Setup{}, false
	}
	side := 2 + chance.IntN(29)
	rows, cols := 1+chance.IntN(side), 1+chance.IntN(side)
	tiles, input := []rune(strings.Repeat("#", 1+chance.IntN(8))+"      "), engine.Value{}
	randomText := func(from string, n int) (texts []engine.Value, joined string) {
		for range n {
			one := string(from[chance.IntN(len(from))])
			texts, joined = append(texts, engine.String(one)), joined+one
		}
		return texts, joined
	}
	switch name {
	case "blob":
		tiles = []rune(strings.ReplaceAll(string(tiles), "#", "o"))
		input = engine.Table(
			engine.Field{Key: engine.String("row"), Value: engine.Number(float64(chance.IntN(rows)))},
			engine.Field{Key: engine.String("col"), Value: engine.Number(float64(chance.IntN(cols)))})
	case "flood-it":
		moves, _ := randomText("bry", chance.IntN(12))
		tiles, input = []rune("bry"), engine.List(moves...)
	case "word-search":
		_, word := randomText("abc", 1+chance.IntN(12))
		tiles, input = []rune("abc"), engine.String(word)
	case "knights-tour":
		rows, cols = min(rows, 4), min(cols, 5)
	}
	grid := make([][]rune, rows)
	for i := range rows * cols {
		grid[i/cols] = append(grid[i/cols], tiles[chance.IntN(len(tiles))])
	}
	if name == "print-map" { // whose brief promises a wall all round
		for i, row := range grid {
			grid[i] = []rune("#" + string(row) + "#")
		}
		wall := [][]rune{[]rune(strings.Repeat("#", cols+2))}
		grid = slices.Concat(wall, grid, wall)
	}
	m := must(engine.MazeOfRows(grid)).WithInput(input)
	if input.IsNil() && name != "knights-tour" && chance.IntN(4) == 0 {
		m = must(generate.New(generate.Options{
			Rows: rows + 4, Cols: cols + 4, Loops: chance.IntN(4), Seed: chance.Int64(),
		}))
	}
	setup, err := rules.Place(m, engine.Placement{Random: true, Seed: chance.Int64()})
	if err != nil || rules.Exam == nil {
		return setup, err == nil
	}
	setup.Limits.Steps = 300_000
	if admits := rules.Exam.Admits; admits != nil {
		if fair, _ := admits(t.Context(), setup); !fair {
			return setup, false
		}
	}
	_, err = rules.Exam.Answer(t.Context(), setup)
	return setup, err == nil
}

type mutant struct{ change, source string }

// someOf returns all the mutants for -mutants, and otherwise a fixed few.
func someOf(mutants []mutant, few int) []mutant {
	if *allMutants {
		return mutants
	}
	chance := rand.New(rand.NewPCG(3, uint64(len(mutants[0].source))))
	chance.Shuffle(len(mutants), func(i, j int) { mutants[i], mutants[j] = mutants[j], mutants[i] })
	return mutants[:min(len(mutants), few)]
}

// replacements say what a token may become.
var replacements = map[string][]string{
	"+": {"-"}, "-": {"+"}, "*": {"+"}, "==": {"~=", ">=", "<="}, "~=": {"=="}, "<": {"<=", ">"}, ">": {">=", "<"},
	"<=": {"<"}, ">=": {">"}, "and": {"or"}, "or": {"and"}, "not": {""}, "local": {""}, "return": {""},
	"true": {"false", "nil"}, "false": {"true", "nil"}, "0": {"1", "90"}, "1": {"0", "2"}, "2": {"1", "3"},
	"90": {"180"}, "270": {"180"}, "1000": {"10", "1"}, `","`: {`""`}, "min": {"max"}, "max": {"min"},
	"row": {"col"}, "col": {"row"}, "rows": {"cols"}, "cols": {"rows"}, "next_row": {"row"}, "next_col": {"col"},
	"is_free": {"is_wall"}, "unmark": {"mark"}, "UP": {"DOWN"}, "DOWN": {"UP"}, "LEFT": {"RIGHT"}, "RIGHT": {"LEFT"},
}

// edits returns a model with each token changed, and without each line.
func edits(model string) (mutants []mutant) {
	lines := strings.Split(model, "\n")
	before := ""
	for _, token := range bindings.Highlight(model) {
		for _, other := range replacements[token] {
			source, line := before+other+model[len(before+token):], strings.Count(before, "\n")
			change := fmt.Sprintf("line %d as %q", line+1, strings.Split(source, "\n")[line])
			mutants = append(mutants, mutant{change, source})
		}
		before += token
	}
	for i, line := range lines {
		if line != "" && !strings.HasPrefix(strings.TrimSpace(line), "--") {
			source := strings.Join(slices.Delete(slices.Clone(lines), i, i+1), "\n")
			mutants = append(mutants, mutant{fmt.Sprintf("without %q", line), source})
		}
	}
	return mutants
}

// learnersSlips returns a model with each of the mistakes that no small edit makes.
// Most are a change to how it sees the maze, so that they suit any model.
func learnersSlips(model string) (mutants []mutant) {
	with := func(change, code string) {
		const opening = "local real, ROWS, COLS = maze, maze.size() local maze = setmetatable({}, { __index = real }) "
		if name := replacedFunction.FindStringSubmatch(code); name == nil || strings.Contains(model, name[1]) {
			mutants = append(mutants, mutant{change, opening + code + "\n" + model})
		}
	}
	for _, key := range []string{"r .. c", "r * 10 + c", "r * ROWS + c", "r + c * COLS", "r * 20 + c"} {
		with("its own marks, under "+key, strings.ReplaceAll(`local seen = {}
			function maze.is_free(r, c)
				return not real.is_outside(r, c) and not real.is_wall(r, c) and not seen[KEY]
			end
			function maze.mark(r, c, m) seen[KEY] = true real.mark(r, c, m) end
			function maze.unmark(r, c) seen[KEY] = nil real.unmark(r, c) end`, "KEY", key))
	}
	for _, test := range []string{"r > 0", "c > 0", "r < ROWS - 1", "c < COLS - 1", "c < ROWS", "r < COLS",
		"r < 20 and c < 20"} {
		with("it goes only where "+test, "function maze.is_free(r, c) return "+test+" and real.is_free(r, c) end")
	}
	with("it starts in the corner", "function maze.start() return 0, 0, 0 end")
	with("it ends in the corner", "function maze.is_goal(r, c) return r == ROWS - 1 and c == COLS - 1 end")
	with("it never unmarks", "function maze.unmark() end")
	with("it takes the maze for a square", "function maze.size() return math.min(ROWS, COLS), math.min(ROWS, COLS) end")
	with("it needs two rows", "if ROWS == 1 then return 0 end")
	with("it needs two columns", "if COLS == 1 then return 0 end")
	for _, angle := range []int{0, 90, 180, 270} {
		with(fmt.Sprint("it never heads ", angle), fmt.Sprintf(
			"function maze.neighbor(r, c, a) if a %% 360 == %d then return r, c end return real.neighbor(r, "+
				"c, a) end", angle))
	}
	for _, limit := range []int{30, 150, 2000} {
		const wrap = "$0\ndo local inner = $1 $1 = function(...) " +
			"DEPTH = DEPTH + 1 local result = inner(...) DEPTH = DEPTH - 1 return result end end"
		mutants = append(mutants, mutant{fmt.Sprint("it gives up at a depth of ", limit), fmt.Sprintf(
			"local real, DEPTH = maze, 0 local maze = setmetatable({}, { __index = real }) "+
				"function maze.is_free(r, c) return DEPTH <= %d and real.is_free(r, c) end\n%s",
			limit, topFunction.ReplaceAllString(model, wrap))})
	}
	return mutants
}

var (
	topFunction      = regexp.MustCompile(`(?ms)^(?:local )?function (\w+)\(.*?^end$`)
	replacedFunction = regexp.MustCompile(`function (maze\.\w+)`)
)
