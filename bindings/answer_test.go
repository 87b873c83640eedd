package bindings_test

import (
	"strings"
	"testing"

	"github.com/mazelab/mazelab/engine"
)

func explore(t *testing.T, source string) *engine.Record {
	t.Helper()
	return engine.Run(t.Context(), compile(t, source), small(t, engine.Explore))
}

func TestAnAnswerIsKeptWhole(t *testing.T) {
	for want, sources := range map[string][]string{
		`{1, 2, 3, 4, 5, 6, a = "x", b = {true}}`: {
			`return { 1, 2, 3, 4, 5, 6, a = "x", b = { true } }`,
			"-- task: explore\nreturn { b = { true }, a = 'x', 1, 2, 3, 4, 5, 6 }",
		},
		`"` + strings.Repeat("x", 20_000) + `"`: {`return ("x"):rep(20000)`},
		`{{{{{{1}}}}}}`:                         {`return {{{{{{1}}}}}}`},
		`{{1}, {1}}`:                            {`return { { 1 }, { 1 } }`, `local t = { 1 } return { t, t }`},
		`{f = <function>}`:                      {`return { f = print }`, `return { f = function() end }`},
		`{[{"a"}] = true, [{"b"}] = true}`: {`return { [{ "a" }] = true, [{ "b" }] = true }`,
			`return { [{ "b" }] = true, [{ "a" }] = true }`},
		`{}`: {`return setmetatable({}, { __index = error, __tostring = error })`},
		`{{}, {}, a = {up = <table 1>}, b = {up = <table 1>}}`: {
			`local t, u = { {}, {} }, {} t.a, t.b, u.up = u, u, t return t`,
			`local e = {} local t, u = { e, e }, {} t.b = u t.a = u u.up = t return t`,
		},
	} {
		for _, source := range sources {
			rec := explore(t, source)
			if got := rec.Answer.String(); got != want || rec.Answer != explore(t, sources[0]).Answer {
				t.Errorf("%s came back as %.200s (%v)", source, got, rec.Stop)
			}
		}
	}
}

func TestAGraphIsAnAnswerOfItsOwnSize(t *testing.T) {
	rec := explore(t, `
		local nodes = {}
		for i = 1, 30 do nodes[i] = {} end
		for i = 1, 30 do for j = 1, 30 do nodes[i][j] = nodes[j] end end
		return nodes`)
	if got := strings.Count(rec.Answer.String(), "{"); got != 31 {
		t.Errorf("the answer has %d tables (%v), want 31", got, rec.Stop)
	}
}

func TestLinksLeaveTheItemsOfAListWhole(t *testing.T) {
	for _, links := range []string{"parent = list[i - 1]", "parent = list[i - 1], next = list[i + 1]", "all = list"} {
		rec := explore(t, `
			local list = {}
			for i = 1, 3000 do list[i] = { n = i } end
			for i = 1, 3000 do for key, link in pairs({ `+links+` }) do list[i][key] = link end end
			return list`)
		items, _ := rec.Answer.Fields()
		if len(items) != 3000 || items[2999].Value.Field("n") != engine.Number(3000) {
			t.Errorf("with %s: got %.200v (%v)", links, rec.Answer, rec.Stop)
		}
	}
}

var hugeAnswers = map[string]string{
	"long":     `return ("x"):rep(2 ^ 25)`,
	"deep":     `local t = {} for _ = 1, 1000 do t = { t } end return t`,
	"doubling": `local t = { ("x"):rep(1000) } for _ = 1, 100 do t = { t, t } end return t`,
}

func TestAHugeAnswerIsRefusedAndNotCut(t *testing.T) {
	for name, source := range hugeAnswers {
		stop := explore(t, source).Stop
		if stop == nil || stop.Cause != engine.FixedLimit || !strings.Contains(stop.Message, "answer") {
			t.Errorf("%s: got %+v, want the limit on answers", name, stop)
		}
	}
}

func TestASearchDoesNotFailForAHugeYes(t *testing.T) {
	for name, source := range hugeAnswers {
		rec := engine.Run(t.Context(), compile(t, "maze.visit(1, 2) maze.visit(1, 3) "+source), small(t, engine.Find))
		if rec.Stop != nil || rec.Outcome != engine.Found || !rec.Answer.IsTrue() {
			t.Errorf("%s: got %s with the answer %v and %+v", name, rec.Outcome, rec.Answer, rec.Stop)
		}
	}
}
