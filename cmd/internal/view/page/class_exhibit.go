package page

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/replay"
)

// An Exhibit is one run of a script, ready for the class's page. It is made where the
// script may safely run. A run too large to show leaves it empty.
type Exhibit struct {
	Cells   int    // in the maze
	Picture string // of how the run ended, in SVG
	Replay  []byte // a gzipped page that plays it, without the style and the script that all such pages share
}

// What keeps the page of a large class small.
const (
	mostCells     = 2500
	mostEvents    = 20_000
	longestReplay = 70 << 10 // bytes, gzipped
)

// NewExhibit shows a run, with its fault if that is not nil. Of a run that does
// not end, it shows the first few laps.
func NewExhibit(ctx context.Context, run *engine.Record, fault *judge.Fault) (e Exhibit, err error) {
	rows, cols := run.Maze().Size()
	e.Cells = rows * cols
	if e.Cells > mostCells {
		return e, nil
	}
	setup := run.Setup
	if run.Stop != nil && run.Stop.Cause.IsLimit() {
		limits := setup.Limits.For(setup.Maze)
		open := setup.Maze.OpenCells()
		setup.Limits.Depth = min(limits.Depth, 30+2*open)
		setup.Limits.Chain = setup.Limits.Depth
		setup.Limits.Steps = min(limits.Steps, 3000+100*int64(open))
	}
	strategy := run.Strategy
	if script, ok := strategy.(*bindings.Script); ok {
		if strategy, err = bindings.NewScript(script.Name(), bindings.WithoutComments(script.Source())); err != nil {
			return e, err
		}
	}
	r := replay.New(engine.Trace(ctx, strategy, setup))
	r.Name, r.Fault = "script.lua", fault // its file may have the student's name
	if r.Record.Len() > mostEvents {
		return e, nil
	}
	var svg, page strings.Builder
	if err := picture.Thumbnail(ctx, &svg, r); err != nil {
		return e, err
	}
	e.Picture = svg.String()
	name := fmt.Sprintf("a maze of %dx%d", rows, cols)
	d, err := NewDocument(ctx, Subject{Replay: r, MazeName: name, Progress: func(int, int) {}})
	if err != nil {
		return e, err
	}
	if err := d.write(&page, "", ""); err != nil {
		return e, err
	}
	if packed := compress(page.String()); len(packed) <= longestReplay {
		e.Replay = packed
	}
	return e, nil
}

func compress(text string) []byte {
	var packed bytes.Buffer
	z := gzip.NewWriter(&packed)
	_, _ = io.WriteString(z, text) // a Buffer cannot fail
	z.Close()
	return packed.Bytes()
}
