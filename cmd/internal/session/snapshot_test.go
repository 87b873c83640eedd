package session_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazelab/mazelab/cmd/internal/session"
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
	snap, err := session.ParseSnapshot(data)
	b.must(err)
	b.must(b.Restore(b.t.Context(), snap))
}

func TestASessionOfAnyTaskSurvivesBeingStored(t *testing.T) {
	for _, name := range session.StrategyNames() {
		t.Run(name, func(t *testing.T) {
			old, fresh := start(t, engine.Limits{}, nil), start(t, engine.Limits{}, nil)
			old.must(old.SetSource("-- caf\xe9, which is not UTF-8\nreturn 1"))
			old.must(old.Use(name))
			old.must(old.Place(session.Placing{Random: true, Seed: new(int64(1<<62 + 1))}))
			old.eval("function twice(n) return 2 * n end")
			fresh.restore(old.stored())
			if diff := cmp.Diff(string(old.stored()), string(fresh.stored())); diff != "" {
				t.Errorf("(-stored +restored):\n%s", diff)
			}
			want, err := old.Run(t.Context(), session.RunRequest{})
			old.must(err)
			got, err := fresh.Run(t.Context(), session.RunRequest{})
			if fresh.must(err); got.Report != want.Report || fresh.eval("twice(2)") != "4" {
				t.Errorf("the restored session reports\n%s\nand not\n%s", got.Report, want.Report)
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
	b.must(b.Load("rows-2", session.MazeOptions{}))
	if rows := b.eval("lab.rows()"); rows != `{"G  H"}` || !strings.Contains(replay.SourceOf(b.Current().Strategy), "ORDER = { 90 }") {
		t.Errorf("the earlier work is lost: the maze is %s", rows)
	}
}
