package bindings

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// taskFormat is the version of the format of task files.
const taskFormat = 1

// A TaskError is a mistake in a task file. It is never the fault of a strategy.
type TaskError struct {
	File    string
	Line    int // 0 if unknown
	Message string
}

func (e *TaskError) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", e.File, e.Message)
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message)
}

// ReadTask reads a task file, which docs/tasks.md describes, and returns the
// rules of a task with this name. Its errors, and those of its [engine.Exam],
// are of type [*TaskError] and name the file.
func ReadTask(name engine.Task, file string, r io.Reader) (engine.Rules, error) {
	_, rules, err := readTaskFile(name, file, r)
	return rules, err
}

func readTaskFile(name engine.Task, file string, r io.Reader) (*taskFile, engine.Rules, error) {
	script, err := ReadScript(file, r)
	if err != nil {
		return nil, engine.Rules{}, &TaskError{File: file, Message: err.Error()}
	}
	t := &taskFile{script: script, lines: keyLines(script.source)}
	if stop := script.SyntaxError(); stop != nil {
		return nil, engine.Rules{}, t.failed("", stop)
	}
	if err := t.readKeys(); err != nil {
		return nil, engine.Rules{}, err
	}
	t.vetFile = sync.OnceValue(func() error {
		return cmp.Or(t.findUnsetName(), t.findUnreadTiles(), t.findNoAcceptance())
	})
	rules := t.rules(name)
	return t, rules, t.err
}

// A taskFile is a task that is written in Lua. While it is being read it keeps
// the first mistake, so that its reader need not test each value.
type taskFile struct {
	script *Script
	lines  map[string]int // of its keys
	keys   map[string]engine.Value
	err    error

	vetFile func() error // finds, once, the mistakes that are in no one case
}

var taskKeys = []string{
	"format", "title", "brief", "starter", "hints", "example", "like", "moves", "markers", "builds",
	"families", "make", "admits", "cases", "answer", "want", "verify",
}

// keyLines returns the line of each key in the table that has a format.
func keyLines(source string) map[string]int {
	lines := map[string]int{}
	tree, err := syntax.Parse(source)
	if err != nil {
		return lines
	}
	syntax.Walk(tree.Stmts, syntax.Visitor{Expr: func(expr ast.Expr, _ syntax.Scope) ast.Expr {
		if table, ok := expr.(*ast.TableExpr); ok && lines["format"] == 0 {
			lines = map[string]int{"": table.Line()}
			for _, field := range table.Fields {
				if key, ok := field.Key.(*ast.StringExpr); ok {
					lines[key.Value] = key.Line()
				}
			}
		}
		return expr
	}})
	return lines
}

func (t *taskFile) refuse(key, format string, args ...any) {
	if t.err == nil {
		t.err = t.mistake(key, format, args...)
	}
}

// mistake returns an error at the line of a key, or else of the table.
func (t *taskFile) mistake(key, format string, args ...any) error {
	return &TaskError{t.script.name, cmp.Or(t.lines[key], t.lines[""]), fmt.Sprintf(format, args...)}
}

func (t *taskFile) readKeys() error {
	table, err := t.call(context.Background(), "", blankWalk(0, engine.Limits{}))
	if err != nil {
		return err
	}
	fields, isTable := table.values.First().Fields()
	if !isTable {
		return t.mistake("", "a task file must end by returning a table, as in: return { format = %d, answer = ... }", taskFormat)
	}
	t.keys = map[string]engine.Value{}
	for _, f := range fields {
		key, _ := f.Key.Text()
		t.keys[key] = f.Value
	}
	if format, ok := t.keys["format"].Int(); !ok {
		return t.mistake("format", "the table needs the line: format = %d,", taskFormat)
	} else if format != taskFormat {
		return t.mistake("format", "this mazelab reads format %d, not %d", taskFormat, format)
	}
	for _, f := range fields {
		if key, _ := f.Key.Text(); !slices.Contains(taskKeys, key) {
			return t.mistake(key, "there is no key %v: %s", f.Key, plaintext.Suggest(key, taskKeys))
		}
	}
	return nil
}

func (t *taskFile) rules(name engine.Task) engine.Rules {
	rules := engine.Rules{WantsAnswer: true, MayJump: t.choice("moves", "any", "walk") == "any"}
	rules.MayBuild = t.flag("builds", false)
	if t.keys["markers"] == engine.String("start") {
		rules.NoGoal = true
	} else {
		rules.NoStart = !t.flag("markers", true)
		rules.NoGoal = rules.NoStart
	}
	if t.has("like") {
		t.forbid("like", "moves", "markers", "builds")
		rules = engine.Task(t.choice("like", string(engine.Find), string(engine.Escape))).Rules()
	}
	rules.Task, rules.Exam = name, t.exam(name)
	if rules.Exam.Make == nil && rules.Exam.Cases == nil {
		t.checkFamilies(rules)
	}
	return rules
}

func (t *taskFile) exam(name engine.Task) *engine.Exam {
	exam := &engine.Exam{
		Title: cmp.Or(t.text("title"), strings.TrimSuffix(filepath.Base(string(name)), ".task.lua")),
		Brief: t.text("brief"), Starter: t.text("starter"), Hints: t.texts("hints"), Families: t.texts("families"),
		Vet: t.vet,
	}
	if t.has("example") {
		fields, _ := t.keys["example"].Fields()
		rows := slices.DeleteFunc(fields, func(f engine.Field) bool { return f.Key == engine.String("input") })
		var err error
		if exam.Example, err = mazeOf(engine.Table(rows...), t.keys["example"].Field("input")); err != nil {
			t.refuse("example", "the example is no maze: %v", err)
		}
	}
	if t.function("make") {
		t.forbid("make", "families")
		exam.Make = t.make
	}
	if t.function("admits") {
		exam.Admits = t.admits
	}
	if t.function(t.answerKey()) {
		exam.Answer = t.answer
	}
	if t.has("want") {
		t.forbid("want", "answer")
		if !t.has("verify") {
			t.refuse("want", "want is for verify to use: add verify = function(answer, want) ... end, or call it answer")
		}
	}
	if t.function("verify") {
		exam.Verify = t.verify
	}
	if t.function("cases") {
		t.forbid("cases", "families", "make", "admits", "answer", "want")
		t.err = cmp.Or(t.err, t.readCases(exam))
	}
	if exam.Answer == nil && exam.Verify == nil {
		t.refuse("", "nothing says what is right: add answer = function() ... end, or verify = function(answer) ... end")
	}
	return exam
}

func (t *taskFile) checkFamilies(rules engine.Rules) {
	var names []string
	for _, family := range judge.FamiliesOf(rules) {
		names = append(names, string(family))
	}
	for _, name := range rules.Exam.Families {
		if !slices.Contains(names, name) {
			t.refuse("families", "this task can have no family %q: %s", name, plaintext.Suggest(name, names))
		}
	}
}

func (t *taskFile) has(key string) bool { return !t.keys[key].IsNil() }

// forbid refuses the others if the table has them as well as a key.
func (t *taskFile) forbid(key string, others ...string) {
	for _, other := range others {
		if t.has(other) {
			t.refuse(other, "%s cannot go with %s: leave one out", other, key)
		}
	}
}

func (t *taskFile) text(key string) string {
	text, ok := t.keys[key].Text()
	if !ok && t.has(key) {
		t.refuse(key, "%s must be a string", key)
	}
	return text
}

func (t *taskFile) texts(key string) []string {
	if one, ok := t.keys[key].Text(); ok {
		return []string{one}
	}
	texts, ok := stringsOf(t.keys[key])
	if !ok && t.has(key) {
		t.refuse(key, `%s must be a list of strings, such as { "a", "b" }`, key)
	}
	return texts
}

// choice returns one of the choices, by default the first.
func (t *taskFile) choice(key string, choices ...string) string {
	word := cmp.Or(t.text(key), choices[0])
	if !slices.Contains(choices, word) {
		t.refuse(key, "%s cannot be %q: %s", key, word, plaintext.Suggest(word, choices))
	}
	return word
}

func (t *taskFile) flag(key string, fallback bool) bool {
	if v := t.keys[key]; v == engine.Bool(!fallback) {
		return !fallback
	} else if t.has(key) && v != engine.Bool(fallback) {
		t.refuse(key, "%s must be true or false, without quotes", key)
	}
	return fallback
}

func (t *taskFile) function(key string) bool {
	if t.has(key) && t.keys[key] != engine.Text("<function>") {
		t.refuse(key, "%s must be a function, as in: %[1]s = function() ... end", key)
	}
	return t.has(key)
}

// stringsOf returns the items of a list of strings, and false for anything else.
func stringsOf(list engine.Value) (texts []string, ok bool) {
	fields, ok := list.Fields()
	for i, f := range fields {
		text, isText := f.Value.Text()
		if !isText || f.Key != engine.Number(float64(i+1)) {
			return nil, false
		}
		texts = append(texts, text)
	}
	return texts, ok
}
