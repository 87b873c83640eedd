package export_test

import (
	"bytes"
	"testing"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/view/export"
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

func write(t testing.TB, kind export.Kind, rec *replay.Replay, opts export.Options) (file []byte, notes []string) {
	t.Helper()
	var out bytes.Buffer
	notes, err := export.Write(t.Context(), &out, kind, rec, opts)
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
