package cause

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/scripts"
)

// changes returns those that some small runs of a script call for. It returns none if it does not compile.
func changes(t *testing.T, source string) []change {
	script, err := bindings.NewScript("script", source)
	if err != nil || script.SyntaxError() != nil {
		return nil
	}
	rules := engine.Find.Rules()
	if task, isFile := scripts.Tasks.Read(string(script.Task())); isFile {
		rules, _ = bindings.ReadTask(script.Task(), "task", bytes.NewReader(task))
	} else if script.Task() == engine.Escape {
		rules = engine.Escape.Rules()
	}
	cases, err := judge.Cases(t.Context(), judge.Options{Rules: &rules}, 6)
	if err != nil {
		t.Fatal(err)
	}
	var results []result
	for _, setup := range cases {
		setup.Limits = engine.Limits{Steps: 4000, Depth: 60}
		results = append(results, result{Record: engine.RunOnce(t.Context(), script, setup)})
	}
	observed := observe(t.Context(), script, results, 12_000)
	observed.findFacts()
	return proposeChanges(observed)
}

// FuzzChanges holds that every change has a question, keeps the lines' numbers, reports
// lines that exist, and can be tidied without harm. So do some of the changes of each change.
func FuzzChanges(f *testing.F) {
	paths, _ := filepath.Glob("../../testdata/learners/*/[a-f]*.lua")
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(source), uint(len(source)))
	}
	f.Fuzz(func(t *testing.T, source string, pick uint) {
		if len(source) > 4000 || strings.ContainsAny(source, "\v\f\r") {
			t.Skip()
		}
		for range 3 {
			all := changes(t, source)
			if len(all) == 0 {
				return
			}
			for i, change := range all {
				verify(t, source, change, i%16 == 0)
			}
			source = all[pick%uint(len(all))].apply(source)
		}
	})
}

func verify(t *testing.T, source string, change change, tidies bool) {
	lines, edited := strings.Count(source, "\n")+1, change.apply(source)
	isOff := func(site editSite) bool { return site.line < 1 || site.line > lines }
	if strings.Count(edited, "\n")+1 != lines || slices.ContainsFunc(change.sites, isOff) {
		t.Fatalf("%q at %+v moves the lines:\n%s", change.kind, change.sites, edited)
	}
	if change.kind.Question() == "" {
		t.Fatalf("%q has no question", change.kind)
	}
	if !tidies {
		return
	}
	if _, err := syntax.Parse(edited); err == nil {
		if _, err := syntax.Parse(tidy(edited)); err != nil {
			t.Fatalf("tidying breaks %q: %v", edited, err)
		}
	}
}
