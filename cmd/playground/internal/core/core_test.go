package core

import (
	"encoding/json"
	"strings"
	"testing"
)

// started returns a core with the bundled course. The page's own tests, in ../../web/test, cover the rest.
func started(t *testing.T) (*Core, catalog) {
	t.Helper()
	c, err := New(Host{Progress: func(string, int, int) {}, Early: func([]byte) {}})
	if err != nil {
		t.Fatal(err)
	}
	cat, err := c.start(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return c, cat
}

func TestEveryStarterCanBeShownAndStored(t *testing.T) {
	c, cat := started(t)
	var works []work
	for _, e := range append(cat.Strategies, cat.Tasks...) {
		works = append(works, work{Name: e.Name + ".lua", Source: e.Source})
	}
	for _, l := range cat.Lessons {
		works = append(works, work{Name: l.Name, Source: l.Source, Board: l.Board},
			work{Name: "linked.lua", Source: l.Source})
	}
	other, _ := started(t)
	for _, w := range works {
		first, err := c.run(t.Context(), desk{Work: w})
		if err != nil {
			t.Errorf("%s: %v", w.Name, err)
			continue
		}
		w.Board = &first.Board
		request, _ := json.Marshal(desk{Work: w})
		want, _ := json.Marshal(first)
		if got, err := other.Answer(t.Context(), "run", request); string(got) != string(want) {
			t.Errorf("%s runs otherwise on its maze as that is stored (%v)", w.Name, err)
		}
	}
}

func TestABoardFromALinkIsRefusedClearly(t *testing.T) {
	c, _ := started(t)
	for text, want := range map[string]string{
		`{"rows": []}`:                                   "row",
		`{"rows": [""]}`:                                 "column",
		`{"rows": ["  ", " "]}`:                          "row",
		`{"rows": [" #"], "start": [0, 1]}`:              "wall",
		`{"rows": ["  "], "goal": [-9, 1000]}`:           "grid",
		`{"rows": ["  "], "angle": 45}`:                  "90",
		`{"rows": ["` + strings.Repeat(" ", 202) + `"]}`: "limit is 201",
	} {
		_, err := c.Answer(t.Context(), "run", []byte(`{"work": {"name": "a.lua", "board": `+text+"}}"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want an error with %q", text, err, want)
		}
	}
}
