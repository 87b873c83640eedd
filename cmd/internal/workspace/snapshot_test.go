package workspace_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

func (b *bench) stored() []byte {
	b.t.Helper()
	data, err := json.Marshal(b.Snapshot())
	b.must(err)
	return data
}

func (b *bench) restore(data []byte) {
	b.t.Helper()
	snap, err := workspace.ParseSnapshot(data)
	b.must(err)
	b.must(b.Restore(b.t.Context(), snap))
}

func TestAWorkspaceOfAnyTaskSurvivesBeingStored(t *testing.T) {
	for _, name := range files.Strategy.Names() {
		t.Run(name, func(t *testing.T) {
			old, fresh := start(t, engine.Limits{}, nil), start(t, engine.Limits{}, nil)
			old.must(old.SetSource("-- caf\xe9, which is not UTF-8\nreturn 1"))
			old.must(old.Use(name))
			old.must(old.Place(workspace.Placing{Random: true, Seed: new(int64(1<<62 + 1))}))
			old.eval("function twice(n) return 2 * n end")
			fresh.restore(old.stored())
			if diff := cmp.Diff(string(old.stored()), string(fresh.stored())); diff != "" {
				t.Errorf("(-stored +restored):\n%s", diff)
			}
			want, got := old.eval("lab.run().report"), fresh.eval("lab.run().report")
			if got != want || fresh.eval("twice(2)") != "4" {
				t.Errorf("the restored workspace reports\n%s\nand not\n%s", got, want)
			}
		})
	}
}

func TestRestoringLosesNothingThatWasThere(t *testing.T) {
	old, b := start(t, engine.Limits{}, nil), start(t, engine.Limits{}, nil)
	old.eval("ORDER = { 0 }", `lab.load{ "GH" }`)
	b.eval("ORDER = { 90 }", `lab.load{ "G  H" }`)
	b.restore(old.stored())
	if got := b.eval("ORDER, lab.rows()"); got != `{0} {"GH"}` {
		t.Errorf("restored %s", got)
	}
	b.must(b.Undo(false))
	b.must(b.Load("rows-2", workspace.MazeOptions{}))
	if rows := b.eval("lab.rows()"); rows != `{"G  H"}` ||
		!strings.Contains(replay.SourceOf(b.Current().Strategy), "ORDER = { 90 }") {
		t.Errorf("the earlier work is lost: the maze is %s", rows)
	}
}

func TestFormat1OpensWhole(t *testing.T) {
	const one, two = `"cmV0dXJuIDE="`, `"cmV0dXJuIDI="` // return 1, return 2
	stored := `{"format":1,"strategies":[{"name":"mine.lua","has_file":true,"stored":` + one +
		`,"versions":[` + one + `,` + two + `],"overtaken":true,"breakpoints":["line 1"],"broken_in":` + two +
		`,"displays":["x"]}],"maze":{"name":"pasted","only":true,"text":"1 3\nG H\n","angle":90,"seed":"5"},` +
		`"other_mazes":[{"name":"rows","only":true,"text":"1 2\nGH\n","seed":"6"}],"typed":["TiA9IDM="]}`
	b := start(t, engine.Limits{}, map[string]string{"mine.lua": "return 1"})
	b.restore([]byte(stored))
	if diff := cmp.Diff(stored, string(b.stored())); diff != "" {
		t.Errorf("(-stored +restored):\n%s", diff)
	}
}

func TestASessionOfTheFirstReleaseOpens(t *testing.T) {
	stored, err := os.ReadFile("testdata/first-release.json")
	if err != nil {
		t.Fatal(err)
	}
	b := start(t, engine.Limits{}, nil)
	b.restore(stored)
	if got := b.eval("ORDER, twice(N), results"); got != "{0, 90} 6 {}" {
		t.Errorf("restored %s", got)
	}
}

func TestComputedDataComeBack(t *testing.T) {
	old, b := start(t, engine.Limits{}, nil), start(t, engine.Limits{}, nil)
	old.eval("results = {}", `for i = 1, 12000 do results[i] = { z = i / 7, a = "\255\0" .. i } end`,
		`odd = { unpack{ 1/0, -1/0, -0.1, false }, [0] = { [true] = 1e300, ["end"] = {} }, [1e9] = -0.1 }`,
		"mine = tonumber('1')")
	b.eval("mine = 2")
	b.restore(old.stored())
	for _, question := range []string{"#results, results[11999], results[11999].z == 11999 / 7", "odd"} {
		if want, got := old.eval(question), b.eval(question); got != want {
			t.Errorf("%s is %s, and was %s", question, got, want)
		}
	}
	if got := b.eval("mine"); got != "2" {
		t.Errorf("a variable that was there already is now %s", got)
	}
}

func TestAClearedBreakpointIsNotStored(t *testing.T) {
	b := start(t, engine.Limits{}, nil)
	b.must(b.replay().SetBreakpoints(t.Context(), []replay.Breakpoint{{Line: 9}}))
	b.must(b.Use("nearest-first"))
	b.must(b.Use("find-path"))
	b.must(b.replay().SetBreakpoints(t.Context(), nil))
	b.must(b.Use("nearest-first"))
	if stored := b.Snapshot().Strategies; len(stored) != 1 {
		t.Errorf("%s is stored with the breakpoints %q", stored[0].Name, stored[0].Breakpoints)
	}
}
