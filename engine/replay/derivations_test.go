package replay_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

func TestHowAResultCameAbout(t *testing.T) {
	const leaves = "if n < 2 then return n + 3 end "
	for name, c := range map[string]struct{ body, want string }{
		"a sum":         {leaves + "return f(n - 1) + f(n - 2)", "from 11 + 7"},
		"one more than": {leaves + "return 1 + f(n - 1)", "from 1 + 6"},
		"a minimum":     {leaves + "return 1 + math.min(f(n - 1), f(n - 2))", "from 1 + min(5, 4)"},
		"a maximum, by hand": {leaves + "local a, b = f(n - 2), f(n - 1) if a > b then return a end return b",
			"passed on, after getting 4, 4"},
		"-1 for no way": {"if n < 2 then return n - 1 end local a, b = f(n - 1), f(n - 2) return 1 + (b < 0 " +
			"and a or math.min(a, b))", "from 1 + min(1, 1)"},
		"a product": {leaves + "return f(n - 1) * f(n - 2)", "from 48 * 12"},
		"a sum only by luck": {"if n < 3 then return 2 end return f(n - 1) * f(n - 2) - (n - 3) * 3",
			"from 4 * 2 - (4 - 3) * 3"},
		"a sum or a maximum": {"if n < 1 then return 0 elseif n == 1 then return 5 end local a, b = f(n - 1), f(0) " +
			"return a > b and a or b", "passed on, after getting 5, 0"},
		"or":          {"if n < 2 then return n == 1 and 9 end return f(0) or f(n - 1)", "passed on"},
		"and":         {leaves + "return f(n - 1) and f(n - 2)", "passed on, after getting 4, 3"},
		"a tail call": {`if n == 0 then return "done" end return f(n - 1)`, "passed on"},
		"a list": {"if n == 0 then return {1, 2, 3, 4} end local t = f(n - 1) t[#t + 1] = n return t",
			"grown by 1"},
		"two lists": {"if n < 2 then return {n} end local t = f(n - 1) for _, v in ipairs(f(n - 2)) do " +
			"t[#t + 1] = v end return t", "grown by 2, after getting {1, 0, 1}, {1, 0}"},
		"a pair": {"if n == 0 then return {0, 0} end local t = f(n - 1) return {t[1] + n, n}",
			"after getting {6, 3}"},
		"a helper": {leaves + "local function mean(a, b) return (a + b) / 2 end return mean(f(n - 1), f(0))",
			"from (3.25 + 3) / 2"},
		"a string":           {`if n == 0 then return "" end return f(n - 1) .. n`, `from "123" .. 4`},
		"a difference":       {leaves + "return n - (f(n - 1) - -n) ^ 2 % 7", "from 4 - (1 - -4) ^ 2 % 7"},
		"an accumulator":     {"k = k or 1 if n == 0 then return k end return f(n - 1, k * n)", "handing on k = 1 * 4"},
		"too long to follow": {"for _ = 1, 400000 do end " + leaves + "return f(n - 1) * 2", "after getting 16"},
		"yes or no":          {"return n == 0 or n > 0 and (f(n - 3) or f(n - 2))", ""},
	} {
		t.Run(name, func(t *testing.T) {
			r := replay.New(scriptstest.TraceOn(t, fmt.Sprintf("function f(n, k) %s end return f(4)", c.body), "."))
			if got := r.Derivations().Of(0).How; got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestAMemoSavesTheCallsThatItIsSaidTo(t *testing.T) {
	const maze = "G    \n #   \n   # \n    H"
	plain := scriptstest.TraceOn(t, `function ways(row, col)
		if not maze.is_free(row, col) then return 0 elseif maze.is_goal(row, col) then return 1 end
		return ways(row, col + 1) + ways(row + 1, col)
	end return ways(0, 0)`, maze)
	memo := scriptstest.TraceOn(t, "lattice", maze)
	before, after := plain.Calls().Total, memo.Calls().Total
	if v := replay.New(plain).Derivations(); v.Repeats == 0 || v.Varies || v.Wasted != before-after {
		t.Errorf("a memo saves %d calls, but: %s", before-after, v.Summary())
	}
	if v := replay.New(memo).Derivations(); v.Summary() != "" {
		t.Errorf("with a memo: %s", v.Summary())
	}
	v := replay.New(scriptstest.TraceOn(t, "paths", maze)).Derivations()
	if !strings.Contains(v.Summary(), "would be wrong") {
		t.Errorf("where marks decide the result: %s", v.Summary())
	}
}

func TestAStraightWallIsOneStep(t *testing.T) {
	r := replay.New(scriptstest.TraceOn(t, `
		for _, c in ipairs({ {0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 0} }) do maze.build(c[1], c[2]) end
		maze.build(2, 1)
		for col = 1, 0, -1 do maze.carve(0, col) end`, "...\n...\n..."))
	var got []string
	for r.Step(1); !r.Ended(); r.Step(1) {
		got = append(got, r.Headline())
	}
	want := []string{
		"Builds a wall from (0,0) to (0,2)", "Builds a wall from (1,2) to (2,2)", "Builds a wall on (2,0)",
		"Builds a wall on (2,1)", "Carves a passage from (0,1) to (0,0)",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	r.Step(-2)
	if !r.Scene().IsWall(engine.Cell{}) {
		t.Error("stepping back did not put the wall back")
	}
}

func TestALongAnswerIsCutAfterAnItem(t *testing.T) {
	got := replay.New(scriptstest.Tasks(t)["no-cell"]).Ending().Caption
	if want := "Returned {{1, 1}, {2, 2}, …} (5000 items)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
