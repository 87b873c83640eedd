package bindings

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// This file finds the mistakes in a task file that raise no error, and would mark a class wrongly.

func (t *taskFile) vet(ctx context.Context, setup engine.Setup) error {
	if err := t.vetFile(); err != nil {
		return err
	}
	switch {
	case !t.Has("answer") || !setup.WantsAnswer || setup.MayBuild:
		return nil
	case t.Has("verify"):
		return t.vetVerify(ctx, setup)
	}
	return t.vetAnswer(ctx, setup)
}

// vetAnswer returns an error if the one answer that is right is picked by chance.
func (t *taskFile) vetAnswer(ctx context.Context, setup engine.Setup) error {
	w := engine.NewWalk(setup)
	one, err := t.call(ctx, "answer", w)
	if err != nil || !w.UsedSeed() {
		return err
	}
	setup.Seed++
	other, err := t.answer(ctx, setup)
	if err == nil && other.Answer != one.values.First() {
		err = t.mistake("answer", "answer gives %.40v or %.40v on one maze, by chance. If several answers are right, "+
			"add a verify that accepts them all", one.values.First(), other.Answer)
	}
	return err
}

// findNoAcceptance returns an error if every return of verify is of false or nil.
func (t *taskFile) findNoAcceptance() error {
	tree, _ := syntax.Parse(t.verifySource())
	isWritten, mayAccept := false, false // a builtin is not written here
	for c := range syntax.Nodes(tree.Stmts) {
		isWritten = isWritten || c.Stmt != nil && c.Function != nil
		if n, ok := c.Node.(*ast.ReturnStmt); ok && c.Function != nil && len(n.Exprs) > 0 {
			_, isFalse := n.Exprs[0].(*ast.FalseExpr)
			_, isNil := n.Exprs[0].(*ast.NilExpr)
			mayAccept = mayAccept || !isFalse && !isNil
		}
	}
	if !isWritten || mayAccept {
		return nil
	}
	return t.mistake("verify", "verify accepts nothing. It must end with: return true")
}

// findUnsetName returns an error for a global that the file reads and never sets.
func (t *taskFile) findUnsetName() error {
	tree, _ := syntax.Parse(t.script.source) // it has been run
	for _, w := range lua.Lint(tree, lua.Environment{Globals: globals()}) {
		return &TaskError{t.script.name, w.Line, w.Message}
	}
	return nil
}

// findUnreadTiles returns an error if make draws its walls as tiles, which the file never reads.
func (t *taskFile) findUnreadTiles() error {
	const samples, side = 30, 7
	for token := range syntax.Tokens(t.script.source) {
		if token.Text == "tile" {
			return nil
		}
	}
	tiles := map[string]bool{}
	for seed := int64(0); seed < samples && t.Has("make"); seed++ {
		m, err := t.make(context.Background(), side, side, seed, engine.Limits{})
		if err != nil {
			return nil // it is reported where the case is needed
		}
		for _, char := range slices.Concat(m.Rows()...) {
			tiles[fmt.Sprintf("%q", string(char))] = true
		}
	}
	delete(tiles, `"G"`)
	delete(tiles, `"H"`)
	if tiles[`"#"`] || len(tiles) < 2 {
		return nil
	}
	return t.mistake("make",
		`no case has a wall: make draws %s, which are all open cells, and nothing reads maze.tile. `+
			`Draw a wall as "#"`, strings.Join(slices.Sorted(maps.Keys(tiles)), " and "))
}

// vetVerify holds verify to what answer gives, wherever it judges only a value.
func (t *taskFile) vetVerify(ctx context.Context, setup engine.Setup) error {
	solution, err := t.answer(ctx, setup)
	if err != nil {
		return err
	}
	want := solution.Answer
	ask := func(g judge.Guess) (ruling, error) { return t.rule(ctx, engine.Run(ctx, g, setup), want) }
	clean, err := ask(judge.Guess{Answer: want})
	switch {
	case clean.readMarks || clean.OK && !clean.readFree:
		return nil
	case clean.OK:
		if marked, err := ask(judge.Guess{Answer: want, MarksAll: true}); marked.OK || marked.readMarks {
			return err
		}
		return t.mistake("verify",
			"verify rejects the right answer if the script has left marks, which maze.is_free sees. "+
				"Test for a wall with maze.is_wall, or for a mark with maze.get")
	case clean.readFree || !setup.Prints && takesAnotherType(want, ask):
		return nil
	case err != nil:
		return err
	}
	rows, cols := setup.Maze.Size()
	advice := "If answer gives only what verify needs to know, call it want instead"
	if len(clean.values) == 0 {
		advice = "It must end with: return true"
	}
	return t.mistake("verify", "verify rejects %.60v, which answer itself gives on a maze of %dx%d. %s",
		want, rows, cols, advice)
}

// takesAnotherType reports whether verify is looking for a value of another type than
// answer's, such as a route where answer says only that there is one. Then it accepts
// some such value, or takes more steps over one than over another.
func takesAnotherType(want engine.Value, ask func(judge.Guess) (ruling, error)) bool {
	for _, values := range valuesByType(want) {
		if values[0].Type() == want.Type() {
			continue
		}
		steps := map[int64]bool{}
		for _, value := range values {
			r, _ := ask(judge.Guess{Answer: value}) // to fail on it is to reject it
			steps[r.steps] = true
			if r.OK || r.readMarks || len(steps) > 1 {
				return true
			}
		}
	}
	return false
}

// valuesByType returns groups of values that are of one type, and as unlike as may be.
func valuesByType(want engine.Value) [][]engine.Value {
	size, _ := want.Int()
	size = min(max(size, 1), 10_000)
	origin := engine.List(engine.Number(0), engine.Number(0))
	listOf := func(n int) engine.Value { return engine.List(slices.Repeat([]engine.Value{origin}, n)...) }
	fields, _ := want.Fields()
	groups := [][]engine.Value{
		{listOf(0), listOf(1), listOf(size), listOf(size + 1)},
		{engine.String(""), engine.String(strings.Repeat("R", size)), engine.String(want.String())},
		{engine.Number(0), engine.Number(1), engine.Number(-1), engine.Number(float64(len(fields)))},
		{engine.Bool(true)}, {engine.Bool(false)}, {{}},
	}
	if len(fields) > 0 { // it may list the right answers
		groups = append(groups, []engine.Value{fields[0].Value}, []engine.Value{fields[0].Key})
	}
	return groups
}
