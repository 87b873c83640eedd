package cause_test

import (
	"bytes"
	"context"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/cause"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/scripts"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func checkOf(script *bindings.Script) (opts judge.Options) {
	if task, ok := scripts.Tasks.Read(string(script.Task())); ok {
		opts.Rules = new(must(bindings.ReadTask(script.Task(), "task", bytes.NewReader(task))))
	}
	return opts
}

func find(tb testing.TB, script *bindings.Script, opts cause.Options) cause.Finding {
	tb.Helper()
	return must(cause.Find(tb.Context(), script, must(judge.Check(tb.Context(), script, opts.Check)), opts))
}

// spoilt returns a bundled strategy with some texts replaced.
func spoilt(name string, oldNew ...string) *bindings.Script {
	source, _ := scripts.Strategies.Read(name)
	return must(bindings.NewScript(name, strings.NewReplacer(oldNew...).Replace(string(source))))
}

func TestTheFindingIsTheSameForAnyWorkers(t *testing.T) {
	script := spoilt("find-path", "maze.DOWN, ", "", "maze.is_goal(row, col)", "maze.is_goal(col, row)")
	one := find(t, script, cause.Options{Check: judge.Options{Workers: 1}})
	many := find(t, script, cause.Options{Check: judge.Options{Workers: 7}})
	diff := cmp.Diff(one, many, cmp.AllowUnexported(cause.Suspect{}))
	if diff != "" || len(one.Suspects) != 2 || !one.Suspects[1].Proved {
		t.Errorf("got %+v\n%s", one, diff)
	}
}

func TestARepairDoesNotPassByDoingLess(t *testing.T) {
	for kept, script := range map[string]*bindings.Script{
		"maze.mark(row, col, angle)": spoilt("find-path", "mark(row, col, angle)", "mark(row, col, -angle)"),
		"return find_path(maze":      spoilt("find-path", "  return false\nend", "  return true\nend"),
		"if not memo[key] then":      spoilt("lattice", `row .. "," .. col`, "row .. col"),
	} {
		if found := find(t, script, cause.Options{Check: checkOf(script)}); !strings.Contains(found.Repair, kept) {
			t.Errorf("the repair lacks %q: %+v", kept, found)
		}
	}
}

func TestWhatIsNotAcceptedIsNotProved(t *testing.T) {
	found := find(t, spoilt("find-path", "then return true end\n  end", "then end\n  end"), cause.Options{
		Accept: func(context.Context, *bindings.Script) (bool, error) { return false, nil },
	})
	if found.Repair != "" || len(found.Suspects) == 0 || found.Suspects[0].Proved {
		t.Errorf("got %+v", found)
	}
}

func TestThereIsNoSuspectWithoutEvidence(t *testing.T) {
	for _, source := range []string{"", "-- to do", "if then", "print('hello')"} {
		if found := find(t, must(bindings.NewScript("blank", source)), cause.Options{}); found.Suspects != nil {
			t.Errorf("%q: got %+v", source, found)
		}
	}
}

// search returns a script whose function f has some body, after base cases for walls and for H.
func search(before, body string) *bindings.Script {
	return must(bindings.NewScript("search", before+`
function f(r, c)
  if not maze.is_free(r, c) then return false end
  maze.visit(r, c)
  if maze.is_goal(r, c) then return true end
  maze.mark(r, c, ".")
`+body+`
  return false
end
return f(maze.start())`))
}

func TestAMissingDirectionIsRepairedInAnyStyle(t *testing.T) {
	const try = " then return true end\n"
	for style, script := range map[string]*bindings.Script{
		"statements": search("", "if f(r + 1, c)"+try+"if f(r - 1, c)"+try+"if f(r, c + 1)"+try),
		"operands":   search("", "if f(r + 1, c) or f(r - 1, c) or f(r, c - 1)"+try),
		"guarded": search("", "if r > 0 and f(r - 1, c)"+try+"if c > 0 and f(r, c - 1)"+try+
			"if maze.is_free(r + 1, c) and f(r + 1, c)"+try),
		"pairs": search("D = {{1, 0}, {0, 1}, {0, -1}}",
			"for _, d in ipairs(D) do if f(r + d[1], c + d[2])"+try+"end"),
		"fields": search("D = {{dr = -1, dc = 0}, {dr = 0, dc = 1}, {dr = 0, dc = -1}}",
			"for _, d in ipairs(D) do if f(r + d.dr, c + d.dc)"+try+"end"),
		"two lists": search("DR, DC = {1, -1, 0}, {0, 0, 1}", "for i = 1, #DR do if f(r + DR[i], c + DC[i])"+try+"end"),
		"cells": search("",
			"for _, p in ipairs({{r + 1, c}, {r - 1, c}, {r, c + 1}}) do if f(p[1], p[2])"+try+"end"),
		"names":  spoilt("find-path", "maze.DOWN, ", ""),
		"angles": search("", "for a = 0, 180, 90 do if f(maze.neighbor(r, c, a))"+try+"end"),
		"arrows": spoilt("print-map", `, { 0, -1, "<" }`, ""),
	} {
		found := find(t, script, cause.Options{Check: checkOf(script)})
		if len(found.Suspects) != 1 || found.Repair == "" || found.Suspects[0].Kind != cause.WrongDirection {
			t.Errorf("%s: got %+v", style, found)
		}
	}
}

func TestWhatWasSeenIsToldInTheScriptsOwnWords(t *testing.T) {
	for want, script := range map[string]*bindings.Script{
		"Line 15 tests grid[row][col], but find_path has stored nothing there by then": spoilt("print-map",
			"grid[row][col] = way[3]", "", `grid[row][col] = "."`, "", "grid[row] and grid[row][col]",
			`grid[row] ~= nil and grid[row][col]`),
		"is a new table, so as a key it never finds":        spoilt("lattice", `row .. "," .. col`, "{ row, col }"),
		"11 and 0 give the key \"110\", and so do 1 and 10": spoilt("lattice", `row .. "," .. col`, "row .. col"),
		"area(1, 0) returns nil here":                       spoilt("area", "return 0", "return nil"),
		"ends it just as it ends a call on a wall": spoilt("find-path",
			"not maze.is_free(row, col)", `maze.get(row, col) ~= " "`,
			"if maze.is_goal(row, col) then return true end", ""),
		"Nothing changes n, which stays 0. What has to change": must(bindings.NewScript("loop",
			"local n = 0 while n < maze.size() do maze.visit(maze.start()) end")),
		"g[0] and g[1] are the very same table": must(bindings.NewScript("rows", `-- task: area
			local g, row = {}, {} for r = -1, 99 do g[r + 1] = row end
			function f(r, c)
				if not maze.is_free(r, c) or g[r][c] then return 0 end
				g[r][c] = true
				return 1 + f(r + 1, c) + f(r - 1, c) + f(r, c + 1) + f(r, c - 1)
			end
			return f(maze.start())`)),
		"no call of dig makes a second recursive call": must(bindings.NewScript("trail", `-- task: build
			local rows, cols = maze.size()
			function dig(r, c)
				maze.carve(r, c)
				local d = ({ { 0, 1 }, { 1, 0 } })[math.random(2)]
				if r + d[1] < rows - 1 and c + d[2] < cols - 1 then dig(r + d[1], c + d[2]) end
			end
			for r = 1, rows - 2 do for c = 1, cols - 2 do maze.build(r, c) end end
			dig(1, 1)`)),
		"no call of f goes up or left": must(bindings.NewScript("two", `-- task: route
			function f(r, c)
				if not maze.is_free(r, c) then return nil end
				if maze.is_goal(r, c) then return {} end
				return f(r + 1, c) or f(r, c + 1)
			end
			return f(maze.start())`)),
		"returned true here, and nothing uses that result": search("",
			"for a = 0, 270, 90 do local found = f(maze.neighbor(r, c, a)) end"),
		"but search stores nothing": spoilt("wall-follower", "  for _, turn",
			"  if not maze.is_free(row, col) then return false end\n  for _, turn"),
		"f has no base case": must(bindings.NewScript("endless",
			"function f(r, c) if r > c then f(r - 1, c) else f(r, c - 1) end end f(maze.start())")),
		"takes its left hand off the wall": spoilt("wall-follower", "90, 0, -90", "90, -90, 0"),
	} {
		check := checkOf(script)
		check.Anywhere = strings.Contains(want, "stores nothing")
		check.Efficient = script.Task() == "lattice" && strings.Contains(want, "new table")
		found := find(t, script, cause.Options{Check: check})
		if len(found.Suspects) == 0 || !strings.Contains(found.Suspects[0].Message, want) {
			t.Errorf("want %q, got %+v", want, found.Suspects)
		}
	}
}

func TestTwoFunctionsThatTakeTurnsAreNotSaidToLackDirections(t *testing.T) {
	half := func(name, other string) string {
		return strings.NewReplacer("NAME", name, "OTHER", other).Replace(`
function NAME(r, c)
  if not maze.is_free(r, c) then return 0 end
  maze.mark(r, c)
  return 1 + OTHER(r + 1, c) + OTHER(r - 1, c) + OTHER(r, c + 1) + OTHER(r, c - 1)
end`)
	}
	source := "-- task: area" + half("even", "odd") + strings.Replace(half("odd", "even"), "1 +", "2 +", 1)
	script := must(bindings.NewScript("turns", source+"\nreturn even(maze.start())"))
	found := find(t, script, cause.Options{Check: checkOf(script)})
	if !strings.Contains(found.Repair, "return 1 + even") || found.Suspects[0].Kind == cause.WrongDirection {
		t.Errorf("got %+v", found)
	}
}

func TestWhatWasSeenOnAnotherMazeSaysSo(t *testing.T) {
	// On the maze that is shown, the calls go round a lap before any leaves the grid.
	found := find(t, must(bindings.NewScript("lap", `function f(r, c)
		if maze.is_wall(r, c) then return false end
		if maze.is_goal(r, c) then return true end
		maze.mark(r, c)
		return f(r + 1, c) or f(r - 1, c) or f(r, c + 1) or f(r, c - 1)
	end
	return f(maze.start())`)), cause.Options{})
	for i, want := range []string{"On another maze: f(1, 2) is off the grid", "f(1, 2) is called again"} {
		if i >= len(found.Suspects) || !strings.HasPrefix(found.Suspects[i].Saw, want) {
			t.Errorf("suspect %d does not begin with %q: %+v", i, want, found.Suspects)
		}
	}
}
