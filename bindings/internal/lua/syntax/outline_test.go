package syntax

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestOutline(t *testing.T) {
	type row struct {
		text string
		want Statement
	}
	words := strings.Fields
	rows := []row{
		{`ORDER = { maze.UP, "--" }`, Statement{Line: 2, Defines: words("ORDER"), Uses: words("maze maze.UP")}},
		{`local a, b = size(), n`,
			Statement{Line: 2, Defines: words("a b"), Local: true, Uses: words("size n"), Calls: words("size")}},
		{"local function go(r)\n  local b = a\n  return go(r, b)\nend",
			Statement{Line: 4, Defines: words("go"), Local: true, IsFunction: true, Uses: words("a go"),
				NamesItself: true}},
		{`function M:step() self.n = b end`,
			Statement{Line: 7, Defines: words("M.step"), IsFunction: true, Uses: words("M b"), NamesItself: true}},
		{`M.f = function() end`, Statement{Line: 8, Defines: words("M.f"), IsFunction: true, Uses: words("M")}},
		{`t[i] = 1`, Statement{Line: 8, Changes: "t", Uses: words("t i")}},
		{`for i = 1, 2 do x = M:step(i) end`, Statement{Line: 9, Uses: words("M M.step"), Calls: words("M.step")}},
		{`return go(maze.start())`,
			Statement{Line: 10, IsReturn: true, Uses: words("go maze maze.start"), Calls: words("maze.start go")}},
	}
	gaps := []string{"#!/bin/lua\n", "; ", " -- é\n--[[ x = 1 ]]\n", " ", "\n", " ", "\n", "\n"}
	var source string
	var want []Statement
	for i, r := range rows {
		source += gaps[i]
		r.want.Start, r.want.End = len(source), len(source)+len(r.text)
		r.want.Bare = r.want.End - len(strings.TrimPrefix(r.text, "local "))
		r.want.Text = r.text
		source += r.text
		want = append(want, r.want)
	}
	got, err := Outline(source + "; -- done")
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("outline differs (-want +got):\n%s", diff)
	}
}

func TestOutlineReportsSyntaxErrors(t *testing.T) {
	if _, err := Outline("x = 1\nif x then"); err == nil || err.Line != 2 || !err.Incomplete {
		t.Errorf("got %+v, want an incomplete statement on line 2", err)
	}
}
