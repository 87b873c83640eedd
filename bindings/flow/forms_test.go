package flow_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine/judge"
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
		header, body, _ := strings.Cut(string(file.Data), "\n")
		for how, rewrite := range rewrites {
			t.Run(name+", "+how, func(t *testing.T) {
				script, _ := bindings.NewScript(name, header+"\n"+rewrite("\n"+body))
				rules := scriptstest.RulesOf(t, script)
				v, err := judge.Check(t.Context(), script, judge.Options{Rules: &rules, Mazes: 60})
				if err != nil || !v.Passed {
					t.Fatal(err, v.Faults)
				}
				forms := script.Forms(t.Context(), v.Cases)
				if got := fmt.Sprint(forms.Names()); got != fmt.Sprint(strings.Fields(want)) {
					t.Errorf("got %s, want%s. %s", got, want, forms.Sentence())
				}
			})
		}
	}
}
