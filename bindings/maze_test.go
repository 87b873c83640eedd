package bindings_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/engine"
)

func TestMazeTable(t *testing.T) {
	source, err := os.ReadFile("testdata/maze.lua")
	if err != nil {
		t.Fatal(err)
	}
	const want = "(1,1)\nchange angle to -90\n(2,1)\nchange angle to -450\n(3,1)\nleft maze at (4,1)\n"
	// Naming _G keeps the functions from being resolved when it is compiled.
	for _, prefix := range []string{"", "local _ = _G "} {
		rec := engine.Run(t.Context(), compile(t, prefix+string(source)), small(t, engine.Escape))
		if rec.Stop != nil {
			t.Errorf("maze.lua:%d: %v", rec.Stop.Line, rec.Stop)
		} else if rec.Report() != want {
			t.Errorf("the trail is:\n%s", rec.Report())
		}
	}
}

func TestAScriptMayReplaceABuiltinInAnyWay(t *testing.T) {
	for _, replace := range []string{
		`maze.size = mine`,
		`function maze.size() return mine() end`,
		`maze = { size = mine }`,
		`local alias = maze alias.size = mine`,
		`local alias = maze local _ = alias.UP alias.size = mine`,
		`;(false or maze).size = mine`,
		`rawset(maze, "size", mine)`,
		`for _, t in ipairs({ maze }) do t.size = mine end`,
		`local function later() maze["si" .. "ze"] = mine end later()`,
		`_G["ma" .. "ze"].size = mine`,
		`getfenv().maze.size = mine`,
		`setfenv(1, { maze = { size = mine } })`,
		`loadstring("maze.size = mine")()`,
		`local maze = { size = mine }`,
	} {
		script := compile(t, "function mine() return 42 end "+replace+" return maze.size()")
		if rec := engine.Run(t.Context(), script, small(t, engine.Find)); rec.Answer != engine.Number(42) {
			t.Errorf("%s: got %v, %v", replace, rec.Answer, rec.Stop)
		}
	}
}

func TestWarnings(t *testing.T) {
	for source, want := range map[string]string{
		"return True":                      "1: Lua writes true and false in small letters",
		"local found = true\nreturn fuond": "2: fuond is never given a value, so it is nil.",
		"seen = {}\nreturn seem":           "2: seem is never given a value, so it is nil. Did you mean seen?",
		"f = print\nf(maze.ahead(), 1)": "2: maze.ahead(...) gives a row and a column, but Lua keeps only " +
			"the row",
		"if true and maze.is_goal then end":     "1: maze.is_goal is tested but not called",
		"return maze.heading == maze.UP":        "1: maze.heading is tested but not called",
		"free = free or maze.is_free":           "",
		"function f() g() end function g() end": "",
		"math.max((maze.size()), 1)":            "",
		"math.max(1, maze.size())":              "",
	} {
		got := ""
		for _, w := range compile(t, source).Warnings() {
			got += fmt.Sprintf("%d: %s", w.Line, w.Message)
		}
		if !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}

func TestLabelsAreShortAndCanBeUndone(t *testing.T) {
	for value, want := range map[string]string{
		"0": "0", "-2.5": "-2.5", "1/3": "0.33333", "2^40": "1.0995e+12", "1/0": "inf", "false": "false",
		"nil": "", "'ééé'": "ééé", "('é'):rep(99)": "ééééééééééé…", "'\\255'": "?",
	} {
		script := compile(t, "maze.label(1, 2, 'old') maze.label(1, 2, "+value+")")
		cursor, cell := engine.Trace(t.Context(), script, small(t, engine.Find)).Cursor(), engine.Cell{Row: 1, Col: 2}
		cursor.Seek(2)
		got := cursor.LabelAt(cell)
		cursor.Seek(1)
		if got != want || cursor.LabelAt(cell) != "old" {
			t.Errorf("%s is labelled %q and then undone to %q, want %q", value, got, cursor.LabelAt(cell), want)
		}
	}
}
