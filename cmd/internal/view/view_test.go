// These tests write runs as pages and pictures, and compare the views with one another.
package view_test

import (
	"bytes"
	"context"
	"io"
	"testing"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/view/page"
	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/replay"
)

// fork has a dead end below the start, which find-path tries first.
const fork = `5 5
#####
#G H#
# ###
# ###
#####
`

// ring has an island, round which a wall follower circles.
const ring = `5 5
#####
#G  #
# # #
#   #
#####
`

// markup would run or break out if it were not kept as text.
const markup = `</script><img src=x onerror="document.title='ran'"><!-- & ]]>`

func parse(t testing.TB, text string) *engine.Maze {
	t.Helper()
	file, err := mazefile.Parse([]byte(text), mazefile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return file.Maze
}

func trace(t testing.TB, s engine.Strategy, maze *engine.Maze) *replay.Replay {
	t.Helper()
	setup, err := s.Task().Rules().Place(maze, engine.Placement{})
	if err != nil {
		t.Fatal(err)
	}
	return replay.New(engine.Trace(t.Context(), s, setup))
}

// diagnosed is like trace, and finds the run's fault.
func diagnosed(t testing.TB, s engine.Strategy, maze *engine.Maze) *replay.Replay {
	r := trace(t, s, maze)
	if faults := judge.Diagnose(t.Context(), r.Record).Faults; len(faults) > 0 {
		r.Fault = &faults[0]
	}
	return r
}

// A kind is the format of a picture, or webPage.
type kind = picture.Format

const webPage kind = "html"

// writeTo writes a run as a kind of file. The options may leave anything out.
func writeTo(ctx context.Context, w io.Writer, kind kind, r *replay.Replay, opts options) (notes []string, err error) {
	if opts.Progress == nil {
		opts.Progress = func(int, int) {}
	}
	if kind == webPage {
		opts.Replay, opts.Drawn = r, true
		return page.Write(ctx, w, opts)
	}
	subject := picture.Subject{Replay: r, Title: r.Title(opts.MazeName), Progress: opts.Progress}
	return picture.Write(ctx, w, kind, subject)
}

type options = page.Subject

func write(t testing.TB, kind kind, rec *replay.Replay, opts options) (file []byte, notes []string) {
	t.Helper()
	var out bytes.Buffer
	notes, err := writeTo(t.Context(), &out, kind, rec, opts)
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes(), notes
}

func lua(t testing.TB, name, source string) engine.Strategy {
	t.Helper()
	script, err := bindings.NewScript(name, source)
	if err != nil {
		t.Fatal(err)
	}
	return script
}

// crasher has markup in every text. It prints on line 2, and on line 3 walks into a wall.
func crasher(t testing.TB) engine.Strategy {
	return lua(t, markup, "function go(text) --[[ a\r\nb ]] print(text) maze.mark(1, 2, '&')\r\n"+
		"  maze.visit(0, 1)\r\nend\r\ngo([=["+markup+"]=])\r\n")
}
