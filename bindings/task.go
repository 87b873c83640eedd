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

	"github.com/mazelab/mazelab/bindings/config"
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
	t, err := readTaskFile(name, file, r)
	if err != nil {
		return engine.Rules{}, err
	}
	return t.rules, nil
}

func readTaskFile(name engine.Task, file string, r io.Reader) (*taskFile, error) {
	script, err := ReadScript(file, r)
	if err != nil {
		return nil, &TaskError{File: file, Message: err.Error()}
	}
	t := &taskFile{script: script}
	if stop := script.SyntaxError(); stop != nil {
		return nil, t.failed("", stop)
	}
	t.File = &config.File{Lines: keyLines(script.source), List: `{ "a", "b" }`}
	if err := t.readKeys(); err != nil {
		return nil, err
	}
	t.vetFile = sync.OnceValue(func() error {
		return cmp.Or(t.findUnsetName(), t.findUnreadTiles(), t.findNoAcceptance())
	})
	t.rules = t.readRules(name)
	if t.Has("cases") && t.Mistake == nil {
		err = t.readCases(t.rules.Exam)
	}
	if err == nil && t.rules.Exam.Answer == nil && t.rules.Exam.Verify == nil {
		t.Refuse("",
			"nothing says what is right: add answer = function() ... end, or verify = function(answer) ... end")
	}
	if t.Mistake != nil {
		err = &TaskError{file, t.Mistake.Line, t.Mistake.Message}
	}
	return t, err
}

// A taskFile is a task that is written in Lua.
type taskFile struct {
	config.Table
	script *Script
	table  engine.Value // that the script returns
	rules  engine.Rules

	vetFile func() error // finds, once, the mistakes that are in no one case
}

var taskKeys = []string{
	"format", "title", "brief", "starter", "hints", "example", "like", "moves", "markers", "builds",
	"prints", "white_space", "families", "make", "admits", "cases", "answer", "want", "verify",
}

// keyLines returns the line of each key in the table that has a format.
func keyLines(source string) map[string]int {
	lines := map[string]int{}
	tree, _ := syntax.Parse(source) // it has compiled
	for c := range syntax.Nodes(tree.Stmts) {
		if table, ok := c.Node.(*ast.TableExpr); ok && lines["format"] == 0 {
			lines = map[string]int{"": table.Line()}
			for _, field := range table.Fields {
				if key, ok := field.Key.(*ast.StringExpr); ok {
					lines[key.Value] = key.Line()
				}
			}
		}
	}
	return lines
}

// mistake returns an error at the line of a key, or else of the table.
func (t *taskFile) mistake(key, format string, args ...any) error {
	return &TaskError{t.script.name, t.Line(key), fmt.Sprintf(format, args...)}
}

func (t *taskFile) readKeys() error {
	table, err := t.call(context.Background(), "", blankWalk(0, engine.Limits{}))
	if err != nil {
		return err
	}
	t.table = table.values.First()
	fields, isTable := t.table.Fields()
	if !isTable {
		return t.mistake("", "a task file must end by returning a table, as in: return { format = %d, answer = ... }",
			taskFormat)
	}
	t.Values = map[string]any{}
	for _, f := range fields {
		key, isText := f.Key.Text()
		if !isText {
			key = f.Key.String()
		}
		t.Values[key] = configValue(f.Value)
	}
	if format, ok := t.table.Field("format").Int(); !ok {
		return t.mistake("format", "the table needs the line: format = %d,", taskFormat)
	} else if format != taskFormat {
		return t.mistake("format", "this mazelab reads format %d, not %d", taskFormat, format)
	}
	t.Allow(taskKeys...)
	return nil
}

// configValue returns a string, a boolean or a list of strings as package config has it, and any other value as it is.
func configValue(v engine.Value) any {
	if text, ok := v.Text(); ok {
		return text
	}
	if texts, ok := stringsOf(v); ok {
		list := make([]any, len(texts))
		for i, text := range texts {
			list[i] = text
		}
		return list
	}
	if v == engine.Bool(v.IsTrue()) {
		return v.IsTrue()
	}
	return v
}

func (t *taskFile) readRules(name engine.Task) engine.Rules {
	rules := engine.Rules{WantsAnswer: true, MayBuild: t.Flag("builds")}
	rules.MayJump = config.Choice(t.Table, "moves", "any", "any", "walk") == "any"
	rules.NoStart = t.Values["markers"] != "start" && t.Has("markers") && !t.Flag("markers")
	rules.NoGoal = t.Values["markers"] == "start" || rules.NoStart
	if t.Has("like") {
		t.exclude("like", "moves", "markers", "builds")
		rules = config.Choice(t.Table, "like", engine.Find, engine.Find, engine.Escape).Rules()
	}
	if t.Flag("prints") {
		rules.Prints = true
		rules.IgnoresSpace = t.Has("white_space") && !t.Flag("white_space")
		rules.WantsAnswer = true
		rules.MayJump = rules.MayJump || t.Has("like")
	} else {
		t.Forbid("needs prints = true", "white_space")
	}
	rules.Task, rules.Exam = name, t.readExam(name)
	if rules.Exam.Make == nil && !t.Has("cases") {
		t.checkFamilies(rules)
	}
	return rules
}

func (t *taskFile) readExam(name engine.Task) *engine.Exam {
	exam := &engine.Exam{
		File: t.script.name, Source: t.script.source,
		Title: cmp.Or(t.Text("title"), strings.TrimSuffix(filepath.Base(string(name)), ".task.lua")),
		Brief: t.Text("brief"), Starter: t.Text("starter"), Hints: t.Texts("hints"), Families: t.Texts("families"),
		Vet: t.vet,
	}
	if t.Has("example") {
		example := t.table.Field("example")
		fields, _ := example.Fields()
		rows := slices.DeleteFunc(fields, func(f engine.Field) bool { return f.Key == engine.String("input") })
		var err error
		if exam.Example, err = mazeOf(engine.Table(rows...), example.Field("input")); err != nil {
			t.Refuse("example", "the example is no maze: %v", err)
		}
	}
	if t.function("make") {
		t.exclude("make", "families")
		exam.Make = t.make
	}
	if t.function("admits") {
		exam.Admits = t.admits
	}
	if t.function(t.answerKey()) {
		exam.Answer = t.answer
	}
	if t.Has("want") {
		t.exclude("want", "answer")
		if !t.Has("verify") {
			t.Refuse("want",
				"want is for verify to use: add verify = function(answer, want) ... end, or call it answer")
		}
	}
	if t.function("verify") {
		exam.Verify = t.verify
	}
	if t.function("cases") {
		t.exclude("cases", "families", "make", "admits", "answer", "want")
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
			t.Refuse("families", "this task can have no family %q: %s", name, plaintext.Suggest(name, names))
		}
	}
}

// exclude refuses the others, which cannot go with a key.
func (t *taskFile) exclude(key string, others ...string) {
	t.Forbid("cannot go with "+key+": leave one out", others...)
}

func (t *taskFile) function(key string) bool {
	if t.Has(key) && t.table.Field(key) != engine.Text("<function>") {
		t.Refuse(key, "%s must be a function, as in: %[1]s = function() ... end", key)
	}
	return t.Has(key)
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
