package bindings

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// A Handout is a task file that students may read. It has frozen cases in place
// of the code that makes and answers them, and none of the teacher's comments.
type Handout struct {
	Source string       // the text of the file
	Rules  engine.Rules // as ReadTask reads that text

	Cases   int  // how many a check tries
	Answers bool // whether they come with answers
	// GivesAway is set if the task has so few cases that most of those which grading uses are here too.
	GivesAway bool

	Kept     []string // verify, if the task has one, and all that it needs
	Searches []string // those of Kept that recurse or go over the maze, and so may give a solution away
}

// Freeze makes the handout of a task that [ReadTask] has read.
// The same file always gives the same cases, to which it adds any that are given.
// It refuses a task whose verify runs the search that its answer does, since
// that would hand out the model.
func Freeze(ctx context.Context, task engine.Rules, also ...*engine.Maze) (Handout, error) {
	t, err := readTaskFile(task.Task, task.Exam.File, strings.NewReader(task.Exam.Source))
	if err != nil {
		return Handout{}, err
	}
	if t.Has("cases") {
		return Handout{}, t.mistake("cases", "this is a handout already. Name the task file that it was made from")
	}
	verify, err := t.sliceVerify()
	if err != nil {
		return Handout{}, err
	}
	opts := judge.Options{Rules: &t.rules}
	if err := judge.Vet(ctx, opts); err != nil {
		return Handout{}, err
	}
	graded, err := judge.Cases(ctx, opts, judge.DefaultMazes)
	if err != nil {
		return Handout{}, err
	}
	// The smallest of those are no secret, and a script that fails on one must not pass here by chance.
	smallest := slices.DeleteFunc(mazesOf(graded), func(m *engine.Maze) bool { return bulk(m) > 12 })
	cases, err := t.freezeCases(ctx, slices.Concat(also, smallest))
	if err != nil {
		return Handout{}, err
	}
	h := Handout{
		Source: t.frozenSource(verify, cases), Answers: t.rules.Exam.Answer != nil,
		Kept: verify.names, Searches: verify.searches,
	}
	h.Rules, err = ReadTask(task.Task, task.Exam.File, strings.NewReader(h.Source))
	if err != nil || !verifiesAlike(ctx, t.rules, h.Rules, cases) {
		return Handout{}, cmp.Or(ctx.Err(), t.mistake("verify", "verify does not work once it is parted from the rest "+
			"of the file. Give what it needs its value in a plain statement, such as: local STEPS = steps()"))
	}
	h.Cases = len(h.Rules.Exam.Cases) + min(1, len(h.Rules.Exam.DeepCases))
	h.GivesAway = holdsMost(cases, graded)
	return h, nil
}

// A frozenCase is a case with its answer.
type frozenCase struct {
	setup  engine.Setup
	answer engine.Value
	text   string // as a line of the handout
}

// HandoutSeed picks a handout's cases. No rubric can name such a seed.
const HandoutSeed = 1 << 40

// freezeCases returns the cases of a handout. Frozen cases cannot be cut down,
// so the smallest come first. The deep ones come last.
func (t *taskFile) freezeCases(ctx context.Context, also []*engine.Maze) ([]frozenCase, error) {
	const room = syntax.MaxSource * 3 / 4
	opts := judge.Options{Rules: &t.rules, Seed: HandoutSeed}
	deep, err := judge.DeepCases(ctx, opts)
	if err != nil {
		return nil, err
	}
	drawn, err := judge.Cases(ctx, opts, judge.DefaultMazes-1)
	if err != nil {
		return nil, err
	}
	mazes := slices.Concat(mazesOf(deep), also, mazesOf(drawn))
	if example := t.rules.Exam.Example; example != nil {
		mazes = slices.Insert(mazes, len(deep), example)
	}
	var cases, deepCases []frozenCase
	size, taken := 0, map[string]bool{}
	for i, m := range mazes {
		c, isFair, err := t.freezeCase(ctx, m, i < len(deep))
		switch {
		case err != nil:
			return nil, err
		case !isFair || taken[c.text] || size+len(c.text) > room:
			continue
		case i < len(deep):
			deepCases = append(deepCases, c)
		default:
			cases = append(cases, c)
		}
		size += len(c.text)
		taken[c.text] = true
	}
	if len(cases) == 0 {
		return nil, t.mistake("answer", "no case fits in a handout, which holds %d KiB", room>>10)
	}
	slices.SortStableFunc(cases, func(a, b frozenCase) int { return bulk(a.setup.Maze) - bulk(b.setup.Maze) })
	return append(cases, deepCases...), nil
}

func mazesOf(setups []engine.Setup) (mazes []*engine.Maze) {
	for _, setup := range setups {
		mazes = append(mazes, setup.Maze)
	}
	return mazes
}

// bulk is how much there is to a maze, for one who must follow a run on it.
func bulk(m *engine.Maze) int {
	rows, cols := m.Size()
	return rows*cols + m.OpenCells()
}

// holdsMost reports whether most of the graded cases are among some frozen ones.
func holdsMost(cases []frozenCase, graded []engine.Setup) bool {
	held := map[string]bool{}
	for _, c := range cases {
		held[caseText(c.setup.Maze)] = true
	}
	others := slices.DeleteFunc(slices.Clone(graded), func(s engine.Setup) bool { return held[caseText(s.Maze)] })
	return 2*len(others) < len(graded)
}

// freezeCase answers a maze as it will be when it is read back, which is
// without any tile that lay under a marker.
func (t *taskFile) freezeCase(ctx context.Context, m *engine.Maze, isDeep bool) (c frozenCase, isFair bool, err error) {
	written, _ := engine.MazeOfRows(m.Rows()) // they are a maze's
	c.setup, err = t.rules.Place(written.WithInput(m.Input()), engine.Placement{})
	if err != nil || c.setup.Random {
		return c, false, nil
	}
	c.setup = judge.ForTask(c.setup)
	if t.Has("admits") {
		if isFair, err := t.admits(ctx, c.setup); !isFair {
			return c, false, err
		}
	}
	solution, err := judge.Solve(ctx, c.setup)
	c.answer, c.text = solution.Answer, caseText(c.setup.Maze)
	if answer, ok := c.answer.Literal(); !ok {
		return c, false, t.mistake("answer",
			"an answer must be fit to write down, and %.60v holds a function or itself", c.answer)
	} else if !c.answer.IsNil() {
		c.text += ", answer = " + answer
	}
	if isDeep {
		c.text += fmt.Sprint(", deep = true, steps = ", solution.Steps)
	}
	return c, true, err
}

// caseText returns the fields that stand for a maze in a list of cases.
func caseText(m *engine.Maze) string {
	var rows []engine.Value
	for _, row := range m.Rows() {
		rows = append(rows, engine.String(string(row)))
	}
	text, _ := engine.List(rows...).Literal()
	if input, _ := m.Input().Literal(); input != "nil" { // which is fit to save
		text += ", input = " + input
	}
	return "maze = " + text
}

// verifiesAlike reports whether two tasks say the same of some runs that do
// nothing but answer: rightly, as for another case, or not at all.
func verifiesAlike(ctx context.Context, original, frozen engine.Rules, cases []frozenCase) bool {
	const tries = 40
	if original.Exam.Verify == nil {
		return true
	}
	for i := 0; i < len(cases); i += 1 + len(cases)/tries {
		answers := []engine.Value{cases[i].answer, cases[i/2].answer, engine.Bool(true), engine.List(), {}}
		for _, answer := range answers {
			run := engine.Run(ctx, judge.Guess{Answer: answer}, cases[i].setup)
			said := func(rules engine.Rules) string {
				ruling, err := rules.Exam.Verify(ctx, run, cases[i].answer)
				return fmt.Sprint(ruling, err == nil)
			}
			if said(original) != said(frozen) {
				return false
			}
		}
	}
	return true
}

// handoutBanner opens every handout.
const handoutBanner = "-- Keep this file beside your script: it tells mazelab what the task is.\n" +
	"-- Changing it earns nothing, as your work is marked with another file.\n\n"

// IsHandout reports whether the text of a task file is one that [Freeze] or [Unjudged] wrote.
func IsHandout(text []byte) bool { return bytes.HasPrefix(text, []byte(handoutBanner)) }

// Unjudged returns the file of a task with none of its code. A script runs by the same
// rules under it, but no maze is a case of it, so no answer is judged.
func Unjudged(task engine.Rules) string {
	t, _ := readTaskFile(task.Task, task.Exam.File, strings.NewReader(task.Exam.Source)) // it has been read before
	return handoutBanner + "return {\n" + t.dataFields() +
		"  admits = function() return false end,\n  answer = function() end,\n}\n"
}

// dataFields returns the keys that are no code, and that say nothing of how cases are made.
func (t *taskFile) dataFields() (lines string) {
	for _, key := range taskKeys {
		if text, isData := t.table.Field(key).Literal(); isData && t.Has(key) && key != "families" {
			lines += fmt.Sprintf("  %s = %s,\n", key, text)
		}
	}
	return lines
}

func (t *taskFile) frozenSource(verify verifySlice, cases []frozenCase) string {
	var b strings.Builder
	b.WriteString(handoutBanner + verify.statements + "return {\n" + t.dataFields())
	if verify.value != "" {
		fmt.Fprintf(&b, "  verify = %s,\n", verify.value)
	}
	b.WriteString("  cases = function() return {\n")
	for _, c := range cases {
		fmt.Fprintf(&b, "    { %s },\n", c.text)
	}
	return b.String() + "  } end,\n}\n"
}
