package verb

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/engine"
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
		ending            string
		rows, cols, walks int
		memory            int64
		want              string // in the refusal; "" for none
	}{
		{".gif", 5, 5, 2, 0, "export an .html page"},
		{".html", 3, 5003, 1, 0, "limit is 1001 rows or columns"},
		{".svg", 3, 5003, 1, 0, "limit is 501 rows or columns"},
		{".png", 3, 5003, 1, 0, "limit is 5001 rows or columns"},
		{".gif", 3, 5003, 1, 0, "limit is 1001 rows or columns"},
		{".html", 1001, 1001, 1, 0, ""},
		{".html", 1001, 1001, 1, 64 << 20, ""},
		{".html", 1001, 1001, 2, 0, "--max-memory"},
		{".png", 301, 5001, 1, 0, "--max-memory"},
		{".png", 301, 5001, 1, 2 << 30, ""},
	} {
		room, err := engine.NewMaze(c.rows, c.cols, make([]bool, c.rows*c.cols))
		if err != nil {
			t.Fatal(err)
		}
		err = exportKinds[c.ending].check(room, c.walks, c.memory)
		if (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
