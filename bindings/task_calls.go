package bindings

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/engine"
)

// This file calls a task's functions. Each call runs the file afresh, in a
// state and on a walk of its own, so that neither a script nor an earlier case
// can affect it.

// ownSetup returns a setup as a task's function gets it: free to go anywhere,
// and with ten times the usual steps, or as many as the script has if those are more.
func ownSetup(setup engine.Setup) engine.Setup {
	setup.MayJump, setup.Limits = true, engine.Limits{Steps: max(10*engine.Limits{}.For(setup.Maze).Steps, setup.Limits.Steps)}
	return setup
}

// blankWalk returns a walk for code that has no case to look at.
func blankWalk(seed int64) *engine.Walk {
	m, _ := engine.MazeOfRows([][]rune{[]rune("GH")}) // it is a maze
	return engine.NewWalk(ownSetup(engine.Setup{Rules: engine.Explore.Rules(), Maze: m, Seed: seed}))
}

// call runs the file, and then the function of a key in the table that it
// returns. For no key, it returns that table.
func (t *taskFile) call(ctx context.Context, key string, w *engine.Walk, args ...engine.Value) (engine.Values, error) {
	h := newHost(nil)
	h.walk = w
	defer h.state.Recycle()
	results, stop := h.run(ctx, t.script.chunk)
	if stop == nil && key != "" {
		results, stop = h.callField(ctx, results, key, args)
	}
	values := make(engine.Values, len(results))
	for i := 0; i < len(results) && stop == nil; i++ {
		values[i], stop = h.answer(results[i])
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case stop != nil:
		return nil, t.failed(key, stop)
	}
	return values, nil
}

func (h *host) callField(ctx context.Context, returned []lua.Value, key string, args engine.Values) ([]lua.Value, *engine.Stop) {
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
		message = fmt.Sprintf("the task's %s does not finish. Is there a loop or a recursion that never ends, or a case that is too large for it?", key)
	case key != "":
		message = fmt.Sprintf("the task's %s fails: %s", key, message)
	case stop.Hint != "":
		message += ". " + stop.Hint
	}
	return &TaskError{t.script.name, stop.Line, message}
}

func (t *taskFile) make(ctx context.Context, rows, cols int, seed int64) (*engine.Maze, error) {
	made, err := t.call(ctx, "make", blankWalk(seed), engine.Number(float64(rows)), engine.Number(float64(cols)))
	if err != nil {
		return nil, err
	}
	made = append(made, engine.Value{}, engine.Value{})
	m, err := mazeOf(made[0], made[1])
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
	fair, err := t.call(ctx, "admits", engine.NewWalk(ownSetup(setup)))
	return fair.First().IsTrue(), err
}

func (t *taskFile) answer(ctx context.Context, setup engine.Setup) (engine.Value, error) {
	answer, err := t.call(ctx, "answer", engine.NewWalk(ownSetup(setup)))
	return answer.First(), err
}

func (t *taskFile) verify(ctx context.Context, run *engine.Record, want engine.Value) (ok bool, why string, err error) {
	ours := *run
	ours.Setup = ownSetup(run.Setup)
	said, err := t.call(ctx, "verify", ours.Resume(), run.Answer, want)
	if len(said) > 1 {
		why, _ = said[1].Text()
	}
	if verdict := said.First(); verdict.IsTrue() && verdict != engine.Bool(true) {
		// Lua would take it for a yes, but it is more likely a reason that has lost its "false".
		return false, "", t.mistake("verify", "verify returned %.40v: it must return true, or else false and why", verdict)
	}
	return said.First().IsTrue(), why, err
}

// freeze gives an exam the cases that the file lists, each with its answer. No other maze is fair.
func (t *taskFile) freeze(exam *engine.Exam) error {
	listed, err := t.call(context.Background(), "cases", blankWalk(0))
	cases, _ := listed.First().Fields()
	if err == nil && len(cases) == 0 {
		err = t.mistake("cases", "cases must return a list of tables, each with a maze and its answer")
	}
	answers := map[string]engine.Value{}
	key := func(m *engine.Maze) string {
		return fmt.Sprint(len(m.Rows()), "/", string(slices.Concat(m.Rows()...)), m.Input())
	}
	for i, c := range cases {
		m, err := mazeOf(c.Value.Field("maze"), c.Value.Field("input"))
		if err != nil {
			return t.mistake("cases", "case %d has no maze: %v", i+1, err)
		}
		exam.Cases, answers[key(m)] = append(exam.Cases, m), c.Value.Field("answer")
	}
	exam.Admits = func(_ context.Context, setup engine.Setup) (bool, error) {
		_, known := answers[key(setup.Maze)]
		return known, nil
	}
	if slices.ContainsFunc(cases, func(c engine.Field) bool { return !c.Value.Field("answer").IsNil() }) {
		exam.Answer = func(_ context.Context, setup engine.Setup) (engine.Value, error) {
			return answers[key(setup.Maze)], nil
		}
	}
	return err
}
