package bindings

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file calls a task's functions. Each call runs the file afresh, in a
// state and on a walk of its own, so that neither a script nor an earlier case
// can affect it.

// blankWalk returns a walk for code that has no case to look at.
func blankWalk(seed int64, limits engine.Limits) *engine.Walk {
	m, _ := engine.MazeOfRows([][]rune{[]rune("GH")}) // it is a maze
	setup := judge.ForTask(engine.Setup{Rules: engine.Explore.Rules(), Maze: m, Seed: seed})
	setup.Limits = cmp.Or(limits, setup.Limits)
	return engine.NewWalk(setup)
}

// A taskCall is what one call of a task's code returned and did.
type taskCall struct {
	values              engine.Values
	steps               int64
	readMarks, readFree bool // as in host
}

// call runs the file, and then the function of a key in the table that it
// returns. For no key, it returns that table.
func (t *taskFile) call(ctx context.Context, key string, w *engine.Walk, args ...engine.Value) (taskCall, error) {
	h := newHost(nil)
	h.walk = w
	defer h.state.Recycle()
	results, stop := h.run(ctx, t.script.chunk)
	if stop == nil && key != "" {
		results, stop = h.callField(ctx, results, key, args)
	}
	made := taskCall{steps: h.state.Steps(), readMarks: h.readMarks, readFree: h.readFree}
	values := make(engine.Values, len(results))
	for i := 0; i < len(results) && stop == nil; i++ {
		values[i], stop = h.answer(results[i])
	}
	switch {
	case ctx.Err() != nil:
		return made, ctx.Err()
	case stop != nil:
		return made, t.failed(key, stop)
	}
	made.values = values
	if key == "answer" && w.Rules().Prints {
		return t.printedAnswer(made, w.Output())
	}
	return made, nil
}

// printedAnswer returns a call of answer with the text that it printed, or else returned, as its result.
func (t *taskFile) printedAnswer(made taskCall, text string) (taskCall, error) {
	switch result := made.values.First(); {
	case text != "":
	case result.Type() == "string":
		text, _ = result.Text()
	case result.Type() == "number":
		text = result.String()
	case result.Type() == "table":
		return made, t.mistake("answer", "with prints = true, answer must print the text, or return it as a string")
	}
	made.values = engine.Values{engine.String(plaintext.Tidy(text))}
	return made, nil
}

func (h *host) callField(
	ctx context.Context, returned []lua.Value, key string, args engine.Values,
) ([]lua.Value, *engine.Stop) {
	var table *lua.Table
	if len(returned) > 0 {
		table, _ = returned[0].(*lua.Table)
	}
	if table == nil {
		return nil, &engine.Stop{Cause: engine.ScriptError, Message: "this time the file returned no table"}
	}
	values := make([]lua.Value, len(args))
	if err := h.state.Continue(func() {
		for i, arg := range args {
			values[i] = luaValue(h.state, arg)
		}
	}); err != nil {
		return nil, h.stopFor(err)
	}
	results, err := h.state.Call(ctx, table.RawGetString(key), values...)
	return results, h.stopFor(err)
}

func (t *taskFile) failed(key string, stop *engine.Stop) error {
	message := stop.Message
	switch {
	case stop.Cause.IsLimit() && key != "":
		message = fmt.Sprintf("the task's %s does not finish. Is there a loop or a recursion that never ends, "+
			"or a case that is too large for it?", key)
	case key != "":
		message = fmt.Sprintf("the task's %s fails: %s", key, message)
	case stop.Hint != "":
		message += ". " + stop.Hint
	}
	return &TaskError{t.script.name, stop.Line, message}
}

func (t *taskFile) make(ctx context.Context, rows, cols int, seed int64, limits engine.Limits) (*engine.Maze, error) {
	made, err := t.call(ctx, "make", blankWalk(seed, limits), engine.Number(float64(rows)),
		engine.Number(float64(cols)))
	if err != nil {
		return nil, err
	}
	values := append(made.values, engine.Value{}, engine.Value{})
	m, err := mazeOf(values[0], values[1])
	if err != nil {
		return nil, t.mistake("make", "make(%d, %d) gave no maze: %v", rows, cols, err)
	}
	return m, nil
}

// mazeOf returns the maze that a list of strings draws.
func mazeOf(list, input engine.Value) (*engine.Maze, error) {
	texts, ok := stringsOf(list)
	if !ok || texts == nil {
		return nil, errors.New(`it must be a list with a string for each row, such as { "G #", "  H" }`)
	}
	if _, err := input.MarshalJSON(); err != nil {
		return nil, fmt.Errorf("its input must be fit to save with it, and %w", err)
	}
	rows := make([][]rune, len(texts))
	for i, text := range texts {
		rows[i] = []rune(text)
	}
	m, err := engine.MazeOfRows(rows)
	if err != nil {
		return nil, err
	}
	return m.WithInput(input), nil
}

func (t *taskFile) admits(ctx context.Context, setup engine.Setup) (bool, error) {
	fair, err := t.call(ctx, "admits", engine.NewWalk(setup))
	return fair.values.First().IsTrue(), err
}

// answerKey returns the key of the function that works out what is right.
func (t *taskFile) answerKey() string {
	if t.Has("want") {
		return "want"
	}
	return "answer"
}

func (t *taskFile) answer(ctx context.Context, setup engine.Setup) (engine.Solution, error) {
	answer, err := t.call(ctx, t.answerKey(), engine.NewWalk(setup))
	return engine.Solution{Answer: answer.values.First(), Steps: answer.steps}, err
}

// A ruling is what verify made of a run.
type ruling struct {
	taskCall
	engine.Ruling
}

func (t *taskFile) rule(ctx context.Context, run *engine.Record, want engine.Value) (ruling, error) {
	answer := run.Answer
	if run.Setup.Prints {
		answer = engine.String(plaintext.Tidy(run.Output))
	}
	said, err := t.call(ctx, "verify", run.Fork(run.Setup), answer, want)
	var results [4]engine.Value
	copy(results[:], said.values)
	verdict := results[0]
	r := ruling{said, engine.Ruling{OK: verdict == engine.Bool(true)}}
	r.Why, _ = results[1].Text()
	if line, ok := results[2].Int(); ok && run.Setup.Prints {
		column, _ := results[3].Int()
		r.At = plaintext.Place{Line: line, Column: max(column, 1)}
	}
	if verdict.IsTrue() && !r.OK {
		// Lua would take it for a yes, but it is more likely a reason that has lost its "false".
		return r, t.mistake("verify", "verify returned %.40v: it must return true, or else false and why", verdict)
	}
	return r, err
}

func (t *taskFile) verify(ctx context.Context, run *engine.Record, want engine.Value) (engine.Ruling, error) {
	r, err := t.rule(ctx, run, want)
	return r.Ruling, err
}

// readCases gives an exam the cases that the file lists, each with its answer. No other maze is fair.
func (t *taskFile) readCases(exam *engine.Exam) error {
	listed, err := t.call(context.Background(), "cases", blankWalk(0, engine.Limits{}))
	if err != nil {
		return err
	}
	cases, _ := listed.values.First().Fields()
	solutions, hasAnswers := map[string]engine.Solution{}, false
	key := func(m *engine.Maze) string {
		return fmt.Sprint(len(m.Rows()), "/", string(slices.Concat(m.Rows()...)), m.Input())
	}
	for i, c := range cases {
		m, err := mazeOf(c.Value.Field("maze"), c.Value.Field("input"))
		if err != nil {
			return t.mistake("cases", "case %d has no maze: %v", i+1, err)
		}
		if c.Value.Field("deep").IsTrue() {
			exam.DeepCases = append(exam.DeepCases, m)
		} else {
			exam.Cases = append(exam.Cases, m)
		}
		answer := c.Value.Field("answer")
		steps, _ := c.Value.Field("steps").Int()
		solutions[key(m)] = engine.Solution{Answer: answer, Steps: int64(steps)}
		hasAnswers = hasAnswers || !answer.IsNil()
	}
	if exam.Cases == nil {
		return t.mistake("cases", "cases must return a list of tables, each with a maze and its answer")
	}
	exam.Admits = func(_ context.Context, setup engine.Setup) (bool, error) {
		_, known := solutions[key(setup.Maze)]
		return known, nil
	}
	if hasAnswers {
		exam.Answer = func(_ context.Context, setup engine.Setup) (engine.Solution, error) {
			return solutions[key(setup.Maze)], nil
		}
	}
	return nil
}
