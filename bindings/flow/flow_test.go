package flow_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

// describe writes a value as an expression. A read is followed by the line of the write that it saw.
func describe(v *flow.Value) string {
	var operands []string
	for _, operand := range v.Operands {
		operands = append(operands, describe(operand))
	}
	switch {
	case v.Kind == flow.Operation:
		return v.Name + "(" + strings.Join(operands, " ") + ")"
	case v.Kind == flow.Write:
		return fmt.Sprintf("%s@%d", operands[0], v.Line)
	case operands != nil:
		return operands[0]
	}
	return v.Is.String()
}

func TestAValueIsFollowedToWhereItCameFrom(t *testing.T) {
	for source, want := range map[string]string{
		"local a, b = 1, 2 a, b = b, a return a - b":                               "-(2 1)",
		"x = 1\nx = 2\nreturn x * 3":                                               "*(2@2 3)",
		"local n = 1\nlocal function f() n = n + 4 end\nf() return n":              "+(1@2 4)@2",
		"local t = {}\nt[1] = 5\ntable.insert(t, 1, 5)\nreturn t[2]":               "5@2",
		"local t = {7}\nt[2] = 7\ntable.remove(t, 1) return table.remove(t)":       "7@2",
		"\n\nP = {x = 2} local t = setmetatable({}, {__index = P})\nreturn t.x":    "2@2",
		"local function f(...) return select(2, ...) end return f(1, math.abs(2))": "math.abs(2)",
		"local a = 1 return select(2, pcall(function(n) return n + n end, a))":     "+(1 1)",
		"maze.mark(1, 2, 'x')\nmaze.mark(1, 1)\nreturn maze.get(1, 2)":             "maze.get(maze.mark(x)@1)",

		"local co = coroutine.wrap(function() return -coroutine.yield() end)\nco() x = 3 return co(x)": "-(3@2)",
	} {
		script := scriptstest.Script(t, source)
		f := script.Flow(t.Context(), scriptstest.Setup(t, script, "fork"), 1000)
		if got := describe(f.Answer); got != want {
			t.Errorf("%s\ngot %s, want %s", source, got, want)
		}
	}
}

func TestACallIsAboutACellOnlyIfItsArgumentsAreUsedAsOne(t *testing.T) {
	// This is too long to follow on the maze of the test.
	const copies = "local rows, cols = maze.size() for _ = 1, (rows * cols - 20) ^ 3 do end "
	for source, want := range map[string]string{
		"function f(r, c) maze.is_free(r, c) end f(1, 2)":                                     "(1,2)",
		"function f(x, y) maze.is_free(y, x) end f(1, 2)":                                     "(2,1)",
		"function f(a, r, b, c) maze.mark(r, c) end f(1, 1, 1, 2)":                            "(1,2)",
		"function f(...) g(...) end function g(r, c) maze.tile(r, c) end f(1, 2)":             "(1,2)",
		copies + "function f(r, c) maze.is_free(r, c) end f(1, 2)":                            "(1,2)",
		"function f(n, k) maze.is_free(1, 2) end f(1, 2)":                                     "",
		"function f(r, c) maze.is_free(r, c + 1) end f(1, 2)":                                 "",
		"function f(r, c, a) maze.is_wall(maze.neighbor(r, c, a)) end f(1, 0, 0) f(1, 0, 90)": "",
	} {
		call := scriptstest.Trace(t, scriptstest.Script(t, source), "fork").Event(0)
		got := ""
		if call.Named {
			got = call.Cell.String()
		}
		if call.Kind != engine.Call || got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

func TestACallIsAboutACellOfAGridOfStrings(t *testing.T) {
	const search = `
		local rows, cols = maze.size()
		local map = {}
		for r = 1, rows do
		  local line = ""
		  for c = 1, cols do line = line .. maze.get(r - 1, c - 1) end
		  map[r] = line
		end
		function fill(r, c)
		  if map[r]:sub(c, c) ~= " " then return end
		  map[r] = map[r]:sub(1, c - 1) .. "." .. map[r]:sub(c + 1)
		  fill(r, c + 1) fill(r + 1, c) fill(r, c - 1) fill(r - 1, c)
		end
		local r, c = maze.start()
		fill(r + 1, c + 1)`
	if got := firstCells(t, search); got != "true (1,1) true (1,2) true (1,3)" {
		t.Errorf("got %s", got)
	}
}

func TestNumbersAreNoCellUnlessTheScriptLooksAtTheMaze(t *testing.T) {
	const count = `function count(a, b) if b < 5 then count(a, b + 1) end end count(1, 1)`
	if got := firstCells(t, count); strings.Contains(got, "true") {
		t.Errorf("got %s", got)
	}
}

func TestTheDistanceLeftIsNoCell(t *testing.T) {
	const countDown = `
		function count(down, right)
		  if right > 1 and not maze.is_wall(2 - down, 6 - right) then count(down, right - 1) end
		end
		count(1, 5)`
	if got := firstCells(t, countDown); strings.Contains(got, "true") {
		t.Errorf("got %s", got)
	}
}

// firstCells says, for the first three calls of a script, whether each names a cell, and which it is about.
func firstCells(t *testing.T, source string) string {
	t.Helper()
	var cells []string
	for _, call := range scriptstest.Trace(t, scriptstest.Script(t, source), "fork").Events(engine.Call) {
		cells = append(cells, fmt.Sprint(call.Named, call.Cell))
	}
	return strings.Join(cells[:3], " ")
}

func TestACallIsAboutACellOfItsScriptsOwnGrid(t *testing.T) {
	const search = `
		local rows, cols = maze.size()
		local grid = {}
		for r = 0, rows - 1 do
		  grid[r + BASE] = {}
		  for c = 0, cols - 1 do
		    if maze.is_wall(r, c) then grid[r + BASE][c + BASE] = 1 else grid[r + BASE][c + BASE] = 0 end
		  end
		end
		function fill(PARAMS)
		  if grid[r][c] ~= 0 then return end
		  grid[r][c] = 2
		  for _, way in ipairs{ { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } } do
		    local r, c = r + way[1], c + way[2]
		    fill(PARAMS)
		  end
		end
		local r, c = maze.start()
		r, c, depth = r + BASE, c + BASE, 2
		fill(PARAMS)`
	for _, base := range []string{"0", "1"} {
		for _, params := range []string{"r, c", "c, r", "depth, r, c", "r, depth, c"} {
			source := strings.NewReplacer("BASE", base, "PARAMS", params).Replace(search)
			if got := firstCells(t, source); got != "true (1,1) true (1,2) true (1,3)" {
				t.Errorf("from %s, with %s: got %s", base, params, got)
			}
		}
	}
}
