package page

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"
	"unique"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/lazy"
	"github.com/mazelab/mazelab/engine/replay"
)

// An Exhibit is one run of a script, ready for the page. It is made where the
// script may safely run. A run too large to show leaves it empty.
type Exhibit struct {
	Cells   int      // in the maze
	Picture string   // of how the run ended, in SVG
	Replay  []string // a page that plays it, in pieces that are gzipped and in base 64

	shared []unique.Handle[string]
}

// Compact makes the exhibit share its memory with others that have the same pieces.
func (e *Exhibit) Compact() {
	for i, piece := range e.Replay {
		handle := unique.Make(piece)
		e.Replay[i], e.shared = handle.Value(), append(e.shared, handle)
	}
}

// What keeps the page of a large class small.
const (
	mostCells     = 2500
	mostEvents    = 20_000
	longestReplay = 80 << 10 // bytes, once packed
)

// NewExhibit shows a run, with its fault if that is not nil. Of a run that does
// not end, it shows the first few laps.
func NewExhibit(ctx context.Context, run *engine.Record, fault *judge.Fault) (e Exhibit, err error) {
	rows, cols := run.Maze().Size()
	if e.Cells = rows * cols; e.Cells > mostCells {
		return e, nil
	}
	setup := run.Setup
	if run.Stop != nil && run.Stop.Cause.IsLimit() {
		limits, open := setup.Limits.For(setup.Maze), setup.Maze.OpenCells()
		setup.Limits.Depth, setup.Limits.Steps = min(limits.Depth, 30+2*open), min(limits.Steps, 3000+100*int64(open))
	}
	strategy := run.Strategy
	if script, ok := strategy.(*bindings.Script); ok {
		if strategy, err = bindings.NewScript(script.Name(), bindings.WithoutComments(script.Source())); err != nil {
			return e, err
		}
	}
	r := replay.New(engine.Trace(ctx, strategy, setup))
	r.Name, r.Fault = "script.lua", fault // its file may bear the student's name
	if r.Record.Len() > mostEvents {
		return e, nil
	}
	end := r.Playthrough()
	if err := end.Play(ctx, ignoreProgress, func(*engine.Event) {}); err != nil {
		return e, err
	}
	var text strings.Builder
	_, err = Write(ctx, &text, Subject{Replay: r, MazeName: fmt.Sprintf("a maze of %dx%d", rows, cols), Progress: ignoreProgress})
	e.Picture, e.Replay = exhibitSVG(end), pack(text.String())
	return e, err
}

func ignoreProgress(int, int) {}

// exhibitSVG draws the end of a run without words, so that it can be small, and
// frames the cell of its fault.
func exhibitSVG(end *replay.Playthrough) string {
	const unit = picture.Unit
	var svg strings.Builder
	draw := func(c engine.Cell, parts []picture.Shape) {
		for _, s := range parts {
			fmt.Fprintf(&svg, `<g transform="translate(%d %d)" fill="%s">`, c.Col*unit, c.Row*unit, s.Ink.Light())
			if s.Letter == "" {
				fmt.Fprintf(&svg, `<path d="%s"/></g>`, s.Outline)
			} else {
				fmt.Fprintf(&svg, `<text x="%d" y="%d" font-size="%d">%s</text></g>`, s.X, s.Y, s.Size, html.EscapeString(s.Letter))
			}
		}
	}
	rows, cols := end.Record.Maze().Size()
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="%d %[1]d %d %d" font-family="sans-serif" font-weight="bold" text-anchor="middle">`,
		-unit*3/2, (cols+2)*unit, (rows+2)*unit)
	for c := range end.Cells() {
		if c.Row >= 0 && c.Row < rows && c.Col >= 0 && c.Col < cols {
			fmt.Fprintf(&svg, `<rect x="%d" y="%d" width="%d" height="%[3]d" fill="%s" stroke="%s" stroke-width="2"/>`,
				c.Col*unit-unit/2, c.Row*unit-unit/2, unit, picture.LookAt(end, c).Ground().Light(), picture.Haze.Light())
		}
	}
	for c := range end.Cells() {
		draw(c, picture.LookAt(end, c).Shapes())
	}
	if f := end.Fault; f != nil && f.Cell != nil && end.Holds(*f.Cell) {
		fmt.Fprintf(&svg, `<rect x="%d" y="%d" width="%d" height="%[3]d" rx="12" fill="none" stroke="orange" stroke-width="16"/>`,
			f.Cell.Col*unit-unit/2, f.Cell.Row*unit-unit/2, unit)
	}
	return svg.String() + "</svg>"
}

// common is the style and the program of a replay, which are most of it and the same in all.
var common = lazy.Regexp(`(?s)<style>.*?</style>|<script type="module">.*?</script>`)

// pack returns the pieces of a replay, or nil if it is too long.
func pack(text string) (pieces []string) {
	done, size := 0, 0
	for _, cut := range append(slices.Concat(common().FindAllStringIndex(text, -1)...), len(text)) {
		var packed bytes.Buffer
		z := gzip.NewWriter(&packed)
		_, _ = io.WriteString(z, text[done:cut]) // a Buffer cannot fail
		z.Close()
		pieces, done, size = append(pieces, base64.StdEncoding.EncodeToString(packed.Bytes())), cut, size+packed.Len()
	}
	if size > longestReplay {
		return nil
	}
	return pieces
}
