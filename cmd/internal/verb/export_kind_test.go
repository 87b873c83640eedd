package verb

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/scripts/scriptstest"
)

func TestExportKindOf(t *testing.T) {
	for path, want := range map[string]string{
		"walk.html": "a page", "walk.htm": "a page", "a.b/WALK.SVG": "an SVG",
		"walk.png": "a PNG", "walk.gif": "a GIF", "walk.pdf": "", "gif": "",
	} {
		if got, err := exportKindOf(path); got.noun != want || (err != nil) != (want == "") {
			t.Errorf("exportKindOf(%q) = %v, %v; want %q", path, got, err, want)
		}
	}
}

func TestExportRefusesWhatItCannotShow(t *testing.T) {
	for _, c := range []struct {
		ending, maze string
		walks        int
		memory       int64
		want         string // in the refusal; "" for none
	}{
		{".gif", "fork", 2, 0, "export an .html page"},
		{".html", "3x5003 room", 1, 0, "limit is 1001 rows or columns"},
		{".svg", "3x5003 room", 1, 0, "limit is 501 rows or columns"},
		{".png", "3x5003 room", 1, 0, "limit is 5001 rows or columns"},
		{".gif", "3x5003 room", 1, 0, "limit is 1001 rows or columns"},
		{".html", "1001x1001 room", 1, 0, ""},
		{".html", "1001x1001 room", 1, 64 << 20, ""},
		{".html", "1001x1001 room", 2, 0, "--max-memory"},
		{".png", "301x5001 room", 1, 0, "--max-memory"},
		{".png", "301x5001 room", 1, 2 << 30, ""},
	} {
		err := exportKinds[c.ending].check(scriptstest.Maze(t, c.maze), c.walks, c.memory)
		if (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
