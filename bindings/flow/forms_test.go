package flow_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/scripts"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

// rewrites keep the meaning of a script.
var rewrites = map[string]func(string) string{
	"as it is":         func(s string) string { return s },
	"an alias of maze": func(s string) string { return "local m = maze " + strings.ReplaceAll(s, "maze.", "m.") },
	"globals":          strings.NewReplacer("\nlocal function", "\nfunction").Replace,
	"in a function":    func(s string) string { return "local function main() " + s + " end return main()" },
	"in a coroutine":   func(s string) string { return "return coroutine.wrap(function() " + s + " end)()" },
	"wrapped builtins": func(s string) string {
		return `local maze = setmetatable({}, { __index = function(_, name)
			local f = maze[name]
			return type(f) == "function" and function(...) return f(...) end or f
		end }) ` + s
	},
}

func TestForms(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/forms.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		name, want, _ := strings.Cut(file.Name, ":")
		t.Run(name, func(t *testing.T) {
			script := scriptstest.Script(t, string(file.Data))
			rules := rulesOf(t, script.Task())
			v, err := judge.Check(t.Context(), script, judge.Options{Rules: &rules, Mazes: 40})
			if err != nil || !v.Passed {
				t.Fatal(err, v.Faults)
			}
			for how, rewrite := range rewrites {
				flows := scriptstest.Script(t, rewrite(string(file.Data))).Flows(t.Context(), v.Cases, 6000)
				if slices.ContainsFunc(flows, func(f *flow.Flow) bool { return !f.IsWhole() }) {
					t.Errorf("%s: a run was not followed to its end", how)
				}
				forms := flow.FormsOf(flows...)
				if got := fmt.Sprint(forms.Names()); got != fmt.Sprint(strings.Fields(want)) {
					t.Errorf("%s: got %s. %s", how, got, forms)
				}
			}
		})
	}
}

func rulesOf(t *testing.T, task engine.Task) engine.Rules {
	text, isFile := scripts.Tasks.Read(string(task))
	if !isFile {
		return task.Rules()
	}
	rules, err := bindings.ReadTask(task, string(task), bytes.NewReader(text))
	scriptstest.Check(t, err)
	return rules
}
