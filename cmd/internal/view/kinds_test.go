package view_test

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/replay"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

var kinds = []kind{webPage, picture.SVG, picture.PNG, picture.GIF}

func TestWhatIsLeftOutIsNoted(t *testing.T) {
	long := trace(t, native.FindPath, scriptstest.Maze(t, "9x901 spiral"))
	talker := lua(t, "talker", `print(("x"):rep(2^20))`)
	for _, c := range []struct {
		kind kind
		rec  *replay.Replay
		want string
	}{
		{picture.GIF, long, "the GIF shows one in every"},
		{picture.PNG, long, "without arrows or marks"},
		{webPage, trace(t, talker, parse(t, fork)), "prints more than 1 MiB"},
	} {
		if _, notes := write(t, c.kind, c.rec, options{}); !strings.Contains(strings.Join(notes, "\n"), c.want) {
			t.Errorf("the notes of a .%s are %q, want %q", c.kind, notes, c.want)
		}
	}
}

func TestEveryKindOfRunExportsWhole(t *testing.T) {
	const lost = "function f(r, c) maze.mark(1, 1) maze.visit(r, c) end f(1, 1) f(-9, 99)"
	openRing := strings.Replace(ring, "#   #\n#####", "#   #\n# ###", 1)
	for name, rec := range map[string]*replay.Replay{
		"no events":    trace(t, lua(t, "idle", ""), parse(t, fork)),
		"no recursion": trace(t, native.Shortest, parse(t, fork)),
		"exit":         trace(t, native.WallFollower, parse(t, openRing)),
		"loop":         trace(t, native.WallFollower, parse(t, ring)),
		"syntax error": trace(t, lua(t, "typo", "if then"), parse(t, fork)),
		"off the grid": trace(t, lua(t, "lost", lost), parse(t, fork)),
		"broken rule":  trace(t, crasher(t), parse(t, fork)),
	} {
		for _, kind := range kinds {
			done, total := -1, 0
			file, notes := write(t, kind, rec, options{Progress: func(d, n int) { done, total = d, n }})
			if len(notes) > 0 || done != total {
				t.Errorf("%s as .%s: notes %q, progress %d of %d", name, kind, notes, done, total)
			}
			t.Run(name+"/"+string(kind), func(t *testing.T) { checkWhole(t, kind, file, rec) })
		}
	}
}

// checkWhole decodes a file, and looks in it for the end of the run or for its maze.
func checkWhole(t *testing.T, kind kind, file []byte, r *replay.Replay) {
	switch kind {
	case webPage:
		r.Seek(r.End())
		keyframes := walksOf(t, file)[0].Keyframes
		if last := keyframes[len(keyframes)-1]; last.Step != r.Steps() || last.Text != r.Story().Text {
			t.Errorf("the page ends with %+v, want step %d: %v", last, r.Steps(), r.Story())
		}
	case picture.SVG:
		svg := decodeSVG(t, file)
		if !strings.HasSuffix(svg.Title, r.Ending().Caption) || !slices.Contains(svg.Lines, "tried") {
			t.Errorf("the title is %q and the lines are %q, want the ending and a legend", svg.Title, svg.Lines)
		}
	default:
		colours := coloursOf(lastPicture(t, kind, file))
		broken := r.Record.Stop != nil && r.Record.Stop.Cell != nil
		for c, colour := range colours {
			if !broken && (colour == picture.Wall) != r.Record.Maze().IsWall(c) {
				t.Errorf("%v has colour %d", c, colour)
			}
		}
		if colours[engine.Cell{Row: 4, Col: 4}] != picture.Wall {
			t.Errorf("the maze is not all there: %d", colours)
		}
	}
}

func TestInterruption(t *testing.T) {
	rec := trace(t, native.FindPath, parse(t, fork))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, kind := range kinds {
		if _, err := writeTo(ctx, io.Discard, kind, rec, options{}); !errors.Is(err, context.Canceled) {
			t.Errorf(".%s: got %v, want it cancelled", kind, err)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	rec := trace(b, native.FindPath, scriptstest.Maze(b, "501x501 backtracker"))
	for _, kind := range kinds {
		b.Run(string(kind), func(b *testing.B) {
			for b.Loop() {
				file, _ := write(b, kind, rec, options{})
				b.ReportMetric(float64(len(file)), "file-bytes")
			}
		})
	}
}
