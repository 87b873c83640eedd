package rubric_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

// area counts the cells that can be reached, with more code before the function, in it, and after it.
func area(before, body, after string) string {
	return fmt.Sprintf(`%s
		function area(r, c, ...)
			if not maze.is_free(r, c) then return 0 end
			maze.mark(r, c)
			%s
		end
		local r, c = maze.start()
		%s`, before, body, after)
}

const (
	areaPart = exploring + "count = 40\nreference = 'flood-fill'\n"
	sum      = "return 1 + area(r + 1, c) + area(r - 1, c) + area(r, c + 1) + area(r, c - 1)"
	spread   = " for a = 0, 270, 90 do local r, c = maze.neighbor(r, c, a) area(r, c, ...) end"
)

func TestACounterIsWhatTheAnswerIsMadeOf(t *testing.T) {
	for name, c := range map[string]struct{ source, counter string }{
		"a global":   {area("n = 0", "n = n + 1"+spread, "area(r, c) return n"), "n"},
		"an upvalue": {area("local n", "n = 1 + (n or 0)"+spread, "area(r, c) return n"), "n"},
		"a field":    {area("t = { n = 0 }", "t.n = t.n + 1"+spread, "area(r, c) return t.n"), "t.n"},
		"an item":    {area("t = { 0 }", "local old = t[1] t[1] = old + 1"+spread, "area(r, c) return t[1]"), "t[1]"},
		"in a helper": {
			area("local n = 0 function tick() n = n + 1 end", "tick()"+spread, "area(r, c) return n"), "n"},
		"in an argument": {
			area("", "local t = ... t.n = t.n + 1"+spread, "t = { n = 0 } area(r, c, t) return t.n"),
			"an entry of a table"},
		"only printed": {area("n = 0", "n = n + 1 "+sum, "local a = area(r, c) print(n) return a"), ""},
		"only a limit": {area("n = 0", "n = n + 1 assert(n < 1e9) "+sum, "return area(r, c)"), ""},
		"a local": {area("", "local n = 1 for a = 0, 270, 90 do n = n + area(maze.neighbor(r, c, a)) end return n",
			"return area(r, c)"), ""},
		"a local that a closure adds to": {area("function each(f) for a = 0, 270, 90 do f(a) end end",
			"local n = 1 each(function(a) n = n + area(maze.neighbor(r, c, a)) end) return n",
			"return area(r, c)"), ""},
		"a global set afresh": {area("", "n = area(r + 1, c) + area(r - 1, c) + area(r, c + 1) + area(r, c - 1) "+
			"n = n + 1 return n", "return area(r, c)"), ""},
	} {
		got := apply(t, areaPart+"counters = false", c.source)
		namesIt := !got.Passed && strings.Contains(got.Faults[0].Message, "in "+c.counter+",")
		if c.counter == "" && !got.Passed || c.counter != "" && !namesIt {
			t.Errorf("%s: got %+v, want the counter %q", name, got.Faults, c.counter)
		}
	}
}

func TestARecursionMustHaveEachForm(t *testing.T) {
	const decoy = `function even(n) return n == 0 or odd(n - 1) end function odd(n) return n > 0 and even(n - 1) end
		even(9)`
	const threaded = `function fill(r, c, n)
		if not maze.is_free(r, c) then return n end
		maze.mark(r, c)
		return fill(r + 1, c, fill(r - 1, c, fill(r, c + 1, fill(r, c - 1, n + 1))))
	end local r, c = maze.start() return fill(r, c, 0)`
	const inAHelper = `function append(a, b, i)
		if i > #b then return a end
		a[#a + 1] = b[i]
		return append(a, b, i + 1)
	end
	function go(todo)
		local p = table.remove(todo)
		if not p then return count end
		local r, c = p[1], p[2]
		if not maze.is_free(r, c) then return go(todo) end
		maze.mark(r, c)
		count = count + 1
		return go(append(todo, { { r + 1, c }, { r - 1, c }, { r, c + 1 }, { r, c - 1 } }, 1))
	end count = 0 return go({ { maze.start() } })`
	plain := area(decoy, sum, "return area(r, c)")
	for _, c := range []struct{ forms, source, want string }{
		{`"tree"`, plain, ""},
		{`["tree", "accumulator"]`, threaded, ""},
		{`["tree", "accumulator"]`, plain, "wrong-form:0"},
		{`"tail"`, threaded, "wrong-form:4"},
		{`"tail"`, inAHelper, ""},
		{`"accumulator"`, inAHelper, "wrong-form:0"},
		{`"mutual"`, plain, "wrong-form:0"},
	} {
		got := ""
		for _, fault := range apply(t, areaPart+"recursion = "+c.forms, c.source).Faults {
			got += fmt.Sprintf("%s:%d", fault.Code, fault.Line)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q, for %s", c.forms, got, c.want, c.source)
		}
	}
}

func TestAFormThatNothingCanHaveIsRefused(t *testing.T) {
	for forms, want := range map[string]string{
		`"tale"`: "choose from", `["linear", "tree"]`: "both linear and tree", `3`: "a list of forms", `[]`: "empty",
	} {
		if _, err := read(areaPart + "recursion = " + forms); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", forms, err, want)
		}
	}
}

func TestARecursionThatHalvesIsNotFailedForSmallMazes(t *testing.T) {
	r, err := rubric.Read(fstest.MapFS{"r.toml": {Data: []byte(
		"format = 1\ntask = 'build'\n[[part]]\nname = 'a'\ncount = 60\nrecursion = true")}}, "r.toml")
	scriptstest.Check(t, err)
	got, err := r.Check(t.Context(), scriptstest.Script(t, "build"), rubric.Conditions{})
	if err != nil || !got.Passed {
		t.Error(err, got.Faults)
	}
}

func TestARunTooLongToFollowIsNotSaidToLackRecursion(t *testing.T) {
	source := area("for _ = 1, 400000 do end", sum, "return area(r, c)")
	if got := apply(t, exploring+"mazes = 'forest'\nreference = 'flood-fill'\nrecursion = true", source); !got.Passed {
		t.Error(got.Faults)
	}
}
