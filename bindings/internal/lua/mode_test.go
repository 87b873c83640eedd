package lua_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// checkModes compares what source prints in every mode. Watching a run must not
// change its steps either, or it would meet a limit at another point.
func checkModes(t *testing.T, name, source string) {
	t.Helper()
	want, unwatched := prints(source), outcome{}
	for _, m := range modes {
		got := m.outcome(source)
		if !m.traced {
			unwatched = got
		}
		if diff := cmp.Diff(want, got.printed); diff != "" {
			t.Errorf("%s (-resolved +%s):\n%s", name, m.name, diff)
		}
		if got.steps != unwatched.steps {
			t.Errorf("%s, %s: took %d steps, and %d unwatched", name, m.name, got.steps, unwatched.steps)
		}
		if got.err == nil && got.open != 0 {
			t.Errorf("%s, %s: %d calls never returned", name, m.name, got.open)
		}
	}
}

func TestGeneratedProgramsRunAlikeInEveryMode(t *testing.T) {
	g, prelude := readGrammar(t), readFile(t, "testdata/prelude.lua")
	for i := range *programCount {
		checkModes(t, fmt.Sprint("seed ", *firstSeed+i), prelude+g.program(*firstSeed+i).String())
	}
}

func TestMeteredWorkRunsAlikeInEveryMode(t *testing.T) {
	checkModes(t, "long things", `
		local long, t = ("1"):rep(300), {}
		for _ = 1, 10 do t = setmetatable({}, { __index = t }) end
		local function pass(...) return ... end
		for i = 1, 2000 do
			x = math.floor(long) + math.max(pass(long:byte(1, 50))) + (t[long] or i) + math.fmod(1e300, 7)
		end
		print(x)`)
}
